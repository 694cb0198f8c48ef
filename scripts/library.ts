// Builds the library for `import` and `require`, with its types.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build, type BuildOptions } from "esbuild";
import ts from "typescript";
import { browser, main } from "../package.json";
import { inAscii } from "./ascii";

const FOLDER = "dist/library";
/** The public types refer to no others. */
const TYPED_FILES = ["server/src/export/plain.ts", "server/src/index.ts"];

function declarations(): string {
  const parts = TYPED_FILES.map((fileName) => {
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, "utf8"), {
      fileName,
    });
    if (diagnostics.length > 0)
      throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n"));
    return outputText.replace(/^(?:import|export) type \{.*\n/gm, "");
  });
  return parts.join("");
}

/**
 * VS Code finds the extension by the manifest's `main` and `browser`, and a tool that does not know `exports` looks there
 * for the library. So they have no ending: the .vsix has PATH.js, the extension, and the npm package has PATH/index.js.
 */
function writeFallbackEntries(): void {
  for (const folder of [main, browser]) {
    mkdirSync(folder, { recursive: true });
    const library = posix.relative(folder, `${FOLDER}/index.cjs`);
    writeFileSync(`${folder}/index.js`, `module.exports = require("${library}");\n`);
  }
}

export async function buildLibrary(common: BuildOptions): Promise<void> {
  const options: BuildOptions = {
    ...common,
    entryPoints: ["server/src/index.ts"],
    outdir: FOLDER,
    // Bundlers minify for themselves, and a stack trace should have names.
    minifyIdentifiers: false,
    sourcemap: false,
  };
  await Promise.all([
    build({ ...options, format: "esm", outExtension: { ".js": ".mjs" } }),
    build({ ...options, format: "cjs", outExtension: { ".js": ".cjs" } }),
  ]);
  for (const path of [`${FOLDER}/index.mjs`, `${FOLDER}/index.cjs`])
    writeFileSync(path, inAscii(readFileSync(path, "utf8")));
  const types = declarations();
  for (const ending of ["d.mts", "d.cts"]) writeFileSync(`${FOLDER}/index.${ending}`, types);
  writeFallbackEntries();
}
