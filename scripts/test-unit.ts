// Arguments go to mocha: npm run test:unit -- --grep castling
import { build, type BuildOptions } from "esbuild";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runMocha } from "./mocha";
import { ROOT, runScript } from "./project";

const UNIT = join(ROOT, "test", "unit");
const BUNDLE = join(ROOT, "out", "unit-tests.js");
const OTHERS = ["protocol", "command", "grammar"].map((folder) => `test/${folder}/**/*.test.ts`);
const OPTIONS: BuildOptions = { bundle: true, platform: "node", packages: "external", sourcemap: true };

runScript(async () => {
  const imports = readdirSync(UNIT, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.ts"))
    .sort()
    .map((name) => `import ${JSON.stringify(join(UNIT, name))};`);
  // Bundled like the product, since under tsx the chess core takes three times as long.
  await build({ ...OPTIONS, stdin: { contents: imports.join("\n"), resolveDir: UNIT }, outfile: BUNDLE });
  runMocha(["--enable-source-maps", BUNDLE, ...OTHERS]);
});
