import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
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

  function expectWorking(command: string, installed: string): void {
    assert.equal(run(folder, command, "--version"), version);
    assert.match(run(folder, command, "--help"), /^Usage: pgn-arbiter/);
    const { status, stdout } = spawnSync(command, ["check", "game.pgn"], { cwd: folder, encoding: "utf8" });
    assert.match(stdout, /illegal-move/);
    assert.equal(status, 1);
    assert.match(run(folder, command, "board", "game.pgn", "--ply", "0", "--encoding", "cp866"), /a +b +c/);
    assert.ok(existsSync(join(installed, "docs", "rules.md")));
    const named = readdirSync(join(installed, "dist")).filter((name) => !/^core-\w+\.js$/.test(name));
    assert.deepEqual(named.sort(), ["LICENSES.txt", "cli.js", "code-pages.js", "openings.js", "server.js"]);
    assert.ok(!existsSync(join(installed, "server", "src")));
  }

  it("installs globally from `npm pack` in a fresh clone", () => {
    const tarball = run(clone, "npm", "pack", "--silent");
    const prefix = join(folder, "global");
    run(clone, "npm", "install", "--global", `--prefix=${prefix}`, `./${tarball}`);
    expectWorking(join(prefix, "bin", "pgn-arbiter"), join(prefix, "lib", "node_modules", "pgn-arbiter"));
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
