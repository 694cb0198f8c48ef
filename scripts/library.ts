// Builds the library for `import` and `require`, with its types.
import { readFileSync, writeFileSync } from "node:fs";
import { build, type BuildOptions } from "esbuild";
import ts from "typescript";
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
}
