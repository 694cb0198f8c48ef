// Runs the tests that need no editor. Further arguments go to mocha: npm run test:unit -- --grep castling
import { build } from "esbuild";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { runMocha } from "./mocha";
import { ROOT, runScript } from "./project";

const testsIn = (...folders: string[]): string[] =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, "test", folder))
      .filter((name) => name.endsWith(".test.ts"))
      .sort()
      .map((name) => join(ROOT, "test", folder, name)),
  );

const startsProcess = (path: string): boolean => path.endsWith(".process.test.ts");
const IN_PROCESS = testsIn("unit", "command", "grammar").filter((path) => !startsProcess(path));
const SPAWNING = [...testsIn("unit", "command").filter(startsProcess), ...testsIn("protocol")];

/** Deals the files into bundles, since under tsx the chess core takes three times as long. */
function bundle(name: string, paths: string[], count = 1): Promise<string[]> {
  return Promise.all(
    Array.from({ length: count }, async (_, part) => {
      const outfile = join(ROOT, "out", `${name}-tests-${part}.js`);
      const imports = paths.flatMap((path, at) =>
        at % count === part ? `import ${JSON.stringify(path)};` : [],
      );
      const stdin = { contents: imports.join("\n"), resolveDir: ROOT };
      await build({ stdin, outfile, bundle: true, platform: "node", packages: "external", sourcemap: true });
      return outfile;
    }),
  );
}

/** Each gives mocha's arguments. A suite of another stage has that stage's name in its title. */
const STAGES: Partial<Record<string, () => Promise<string[][]>>> = {
  async unit() {
    const count = Math.min(availableParallelism(), 8);
    return [["--parallel", `--jobs=${count}`, ...(await bundle("unit", IN_PROCESS, count))]];
  },
  // In one process, so that each file is read and parsed once.
  corpus: async () => [["--fgrep=[corpus]", ...(await bundle("corpus", [...IN_PROCESS, ...SPAWNING]))]],
  process: async () => [
    ["--fgrep=[process]", ...(await bundle("process", IN_PROCESS))],
    ["--fgrep=[corpus]", "--invert", ...SPAWNING],
  ],
};

runScript(async () => {
  const [stage] = process.argv.splice(2, 1);
  const runs = await STAGES[stage]?.();
  if (!runs) throw new Error(`The stage must be one of: ${Object.keys(STAGES).join(", ")}.`);
  for (const args of runs)
    if (!process.exitCode) runMocha(["--enable-source-maps", ...args], { ...process.env, PGN_STAGE: stage });
});
