// Builds the library for `import` and `require`, with its types.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import ts from "typescript";
import { browser, main } from "../package.json";
import { inAscii } from "./ascii";

const FOLDER = "dist/library";
/** The public types refer to no others. */
const TYPED_FILES = ["export/plain", "export/plain-position", "export/plain-stream", "index"].map(
  (name) => `server/src/${name}.ts`,
);

function declarations(): string {
  const parts = TYPED_FILES.map((fileName) => {
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, "utf8"), {
      fileName,
    });
    if (diagnostics.length > 0)
      throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n"));
    return outputText.replace(/^(?:import|export) type \{.*\n/gm, "");
  });
  // A project with an older target lacks the types of `for await`.
  return `/// <reference lib="es2018" />\n${parts.join("")}`;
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

async function buildFormat(common: BuildOptions, format: "esm" | "cjs", ending: string): Promise<void> {
  const entryPoints = { index: "server/src/index.ts", decoder: "server/src/encoding/stream-decoder.ts" };
  const decoderOnDemand: Plugin = {
    name: "decoder-on-demand",
    setup(bundler) {
      bundler.onResolve({ filter: /\/stream-decoder$/ }, () => ({
        path: `./decoder${ending}`,
        external: true,
      }));
    },
  };
  await build({
    ...common,
    entryPoints,
    format,
    outdir: FOLDER,
    outExtension: { ".js": ending },
    alias: { ...common.alias, "node:buffer": "./client/src/browser-buffer.ts" },
    plugins: [decoderOnDemand],
    // Test runners that load CommonJS themselves may not know `import()`.
    supported: { "dynamic-import": format === "esm" },
    // Bundlers minify for themselves, and a stack trace should have names.
    minifyIdentifiers: false,
    sourcemap: false,
  });
  for (const path of Object.keys(entryPoints).map((name) => `${FOLDER}/${name}${ending}`))
    writeFileSync(path, inAscii(readFileSync(path, "utf8")));
}

export async function buildLibrary(common: BuildOptions): Promise<void> {
  await Promise.all([buildFormat(common, "esm", ".mjs"), buildFormat(common, "cjs", ".cjs")]);
  const types = declarations();
  for (const ending of ["d.mts", "d.cts"]) writeFileSync(`${FOLDER}/index.${ending}`, types);
  writeFallbackEntries();
}
