import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { version } from "../../package.json";
import { ROOT } from "../../scripts/project";
import { ROSTER } from "../editor/roster";

const NOT_SOURCES = [".git", "node_modules", "dist", "out", ".vscode-test"];

// `npm test` describes this checkout in such variables, and a user's shell has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

// On Windows, npm and the installed command are scripts that need a shell.
(process.platform === "win32" ? describe.skip : describe)("the npm package", () => {
  let folder: string;
  let clone: string;

  // A repository of the working tree, so that uncommitted changes are tested too.
  before(() => {
    folder = mkdtempSync(join(tmpdir(), "pgn-arbiter-"));
    clone = join(folder, "clone");
    cpSync(ROOT, clone, { recursive: true, filter: (path) => !NOT_SOURCES.includes(relative(ROOT, path)) });
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
    run(clone, "git", "init");
    run(clone, "git", "add", ".");
    run(clone, "git", ...identity, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot");
    writeFileSync(join(folder, "game.pgn"), `${ROSTER}\n1. e5 *\n`);
  });

  after(() => rmSync(folder, { recursive: true, force: true }));

  let packed: string | undefined;
  const tarball = (): string => (packed ??= join(clone, run(clone, "npm", "pack", "--silent")));

  function expectWorking(command: string, installed: string): void {
    assert.equal(run(folder, command, "--version"), version);
    assert.match(run(folder, command, "--help"), /^Usage: pgn-arbiter/);
    const { status, stdout } = spawnSync(command, ["check", "game.pgn"], { cwd: folder, encoding: "utf8" });
    assert.match(stdout, /illegal-move/);
    assert.equal(status, 1);
    assert.match(run(folder, command, "board", "game.pgn", "--ply", "0", "--encoding", "cp866"), /a +b +c/);
    const input = Buffer.from('[White "\xca\xe0\xf0\xef\xee\xe2"]\n\n1. e4 *\n', "latin1");
    assert.match(spawnSync(command, ["merge", "-"], { input, encoding: "utf8" }).stdout, /Карпов/);
    assert.match(
      spawnSync(command, ["check", "--threads", "2", "game.pgn"], { cwd: folder, encoding: "utf8" }).stdout,
      /illegal-move/,
    );
    assert.ok(existsSync(join(installed, "docs", "rules.md")));
    const named = readdirSync(join(installed, "dist")).filter((name) => !/^core-\w+\.js$/.test(name));
    assert.deepEqual(named.sort(), [
      "LICENSES.txt",
      "cli.js",
      "code-pages.js",
      "extension",
      "indexer.js",
      "library",
      "openings.js",
      "package.json",
      "server.js",
      "web",
      "worker.js",
    ]);
    assert.ok(!existsSync(join(installed, "server", "src")));
    assert.doesNotMatch(
      readFileSync(join(installed, "dist", "library", "index.mjs"), "utf8"),
      /[\x80-\uffff]/,
    );
  }

  it("installs globally from `npm pack` in a fresh clone", () => {
    const prefix = join(folder, "global");
    run(clone, "npm", "install", "--global", `--prefix=${prefix}`, tarball());
    expectWorking(join(prefix, "bin", "pgn-arbiter"), join(prefix, "lib", "node_modules", "pgn-arbiter"));
  });

  describe("as a library, from its tarball", () => {
    const page = readFileSync(join(ROOT, "docs", "library.md"), "utf8");
    /** Each example prints what its `// →` comments say. */
    const examples = [...page.matchAll(/^```js\n([^]*?)^```/gm)].map(([, code]) => ({
      code,
      output: [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line).join("\n"),
    }));
    const needsNode = (code: string): boolean => code.includes('"node:');
    let project: string;
    const write = (name: string, code: string): string => (writeFileSync(join(project, name), code), name);

    before(() => {
      project = join(folder, "library");
      mkdirSync(project);
      write("package.json", "{}");
      run(project, "npm", "install", tarball());
      const game = (white, black) => `[White "${white}"]\n[Black "${black}"]\n\n1. e4 1-0\n\n`;
      write(
        "games.pgn",
        game("Botvinnik, Mikhail", "Tal, Mikhail") + game("Tal, Mikhail", "Botvinnik, Mikhail"),
      );
    });

    it("runs each example of its page by import, by require and in a browser bundle", async () => {
      assert.ok(examples.length >= 5);
      for (const { code, output } of examples) {
        assert.notEqual(output, "");
        assert.equal(run(project, process.execPath, write("a.mjs", code)), output);
        const required = code.replace(/import (\{.*\}) from (".*");/g, "const $1 = require($2);");
        assert.equal(run(project, process.execPath, write("a.cjs", required)), output);
        if (needsNode(code)) continue;
        const [bundle] = buildSync({
          entryPoints: [join(project, "a.mjs")],
          bundle: true,
          write: false,
        }).outputFiles;
        const lines: string[] = [];
        // Nothing of Node is there, only what every page has.
        const console = { log: (...values) => lines.push(values.join(" ")) };
        runInNewContext(bundle.text, { console, atob, Blob, TextDecoder, TextEncoder });
        for (let tries = 0; lines.length === 0 && tries < 1000; tries++) await setTimeout(10);
        assert.equal(bundle.text.includes("StreamDecoder"), code.includes("streamGames"));
        assert.equal(lines.join("\n"), output);
      }
    });

    it("is what `main` and `browser` lead to, for a tool that does not know `exports`", () => {
      // A package that is named by its folder is found without `exports`.
      const code = 'console.log(require("./node_modules/pgn-arbiter").check("1. e5 *").at(-1).rule);';
      const entry = write("folder.cjs", code);
      assert.equal(run(project, process.execPath, entry), "illegal-move");
      const { outputFiles, metafile } = buildSync({
        entryPoints: [join(project, entry)],
        mainFields: ["browser"],
        bundle: true,
        write: false,
        metafile: true,
      });
      const lines: string[] = [];
      const console = { log: (line) => lines.push(line) };
      runInNewContext(outputFiles[0].text, { console, atob, TextDecoder, TextEncoder });
      assert.deepEqual(lines, ["illegal-move"]);
      assert.ok(Object.keys(metafile.inputs).some((path) => path.includes("dist/web/")));
    });

    it("has types for both module systems", () => {
      const wrong = 'import { check } from "pgn-arbiter";\n// @ts-expect-error\ncheck("")[0].line.trim();\n';
      const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
      const nodeTypes = ["--typeRoots", join(ROOT, "node_modules", "@types"), "--types", "node"];
      for (const hasNode of [false, true]) {
        const files = [...examples.map(({ code }) => code), wrong]
          .filter((code) => needsNode(code) === hasNode)
          .flatMap((code, index) => ["mts", "cts"].map((ending) => write(`typed-${index}.${ending}`, code)));
        const flags = ["--strict", "--noEmit", "--module", "node16", ...(hasNode ? nodeTypes : [])];
        assert.equal(run(project, process.execPath, tsc, ...flags, ...files), "");
      }
    });

    it("still resolves the command's and the server's files", () => {
      const { resolve } = createRequire(join(project, "a.cjs"));
      for (const path of ["dist/server.js", "dist/cli", "server/games.schema.json", "package.json"])
        assert.ok(existsSync(resolve(`pgn-arbiter/${path}`)));
    });
  });

  it("installs in a project from a git URL", () => {
    const project = join(folder, "project");
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    run(project, "npm", "install", "--save-dev", `git+${pathToFileURL(clone)}`);
    const modules = join(project, "node_modules");
    expectWorking(join(modules, ".bin", "pgn-arbiter"), join(modules, "pgn-arbiter"));
  });
});
