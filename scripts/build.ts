import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin, transform } from "esbuild";
import { buildLibrary } from "./library";
import { writeLicenses } from "./licenses";
import { writeOpeningTable } from "./opening-table";
import { writePieceArt } from "./piece-art";

const common: BuildOptions = {
  bundle: true,
  outdir: "dist",
  target: "es2022",
  sourcemap: true,
  // This inlines some constants, which the hot paths gain from.
  minifySyntax: true,
  // These keep the .vsix small. The source maps give the names back.
  minifyWhitespace: true,
  minifyIdentifiers: true,
  lineLimit: 200,
  logLevel: "warning",
  // A library's ES module build passes this to createRequire.
  define: { "import.meta.url": "__filename" },
  // Its default build loads its parts in a way that no bundler can follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
};

/** The extension loads the command's copy of these libraries. A third copy would add 170 kB to the .vsix. */
const sharedCodePages: Plugin = {
  name: "shared-code-pages",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^(?:chardet|iconv-lite)$/ }, () => ({
      path: "./code-pages.js",
      external: true,
    })),
};

/** The command and the server share one copy of the table of openings, and load it on first use. */
const sharedOpenings: Plugin = {
  name: "shared-openings",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/openings\.js$/ }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /table\.generated\.ts$/ }, () => ({
      contents: `for (const name of ["PACKED_KEYS", "PACKED_NAMES", "PACKED_ROOTS"])
        Object.defineProperty(exports, name, { enumerable: true, get: () => require("./openings.js")[name] });`,
    }));
  },
};

const bundles: BuildOptions[] = [
  { entryPoints: { openings: "server/src/openings/table.generated.ts" }, platform: "node" },
  {
    entryPoints: { "code-pages": "server/src/cli/io/encoding/code-pages.ts" },
    platform: "node",
    charset: "utf8",
  },
  {
    entryPoints: { extension: "client/src/node-main.ts" },
    platform: "node",
    external: ["vscode"],
    plugins: [sharedCodePages],
  },
  { entryPoints: { "web/server": "server/src/browser-main.ts" } },
  {
    entryPoints: { "web/extension": "client/src/browser-main.ts" },
    // Written as escapes, the tables of encodings are twice as large.
    charset: "utf8",
    format: "cjs",
    external: ["vscode"],
  },
  {
    entryPoints: ["preview", "fen-panel", "standings"].flatMap((name) => [
      `client/src/webview/${name}.ts`,
      `client/src/webview/${name}.css`,
    ]),
    outdir: "dist/webview",
  },
];

/**
 * The command and the server share the files of their common code. esbuild splits only ES modules, so each part is then
 * turned into CommonJS. Names stay, so that a stack trace or a profile can be read.
 */
async function buildForNode(): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints: { cli: "server/src/cli-main.ts", server: "server/src/node-main.ts" },
    platform: "node",
    plugins: [sharedOpenings],
    format: "esm",
    splitting: true,
    chunkNames: "core-[hash]",
    minifyIdentifiers: false,
    sourcemap: "inline",
    write: false,
    metafile: true,
  });
  mkdirSync("dist", { recursive: true });
  for (const name of readdirSync("dist")) if (name.startsWith("core-")) rmSync(`dist/${name}`);
  for (const { path, text } of outputFiles) {
    const { code, map } = await transform(text, {
      format: "cjs",
      platform: "node",
      minifyWhitespace: true,
      lineLimit: common.lineLimit,
      sourcemap: true,
    });
    // esbuild exports through two getters, which a hot loop would call for each character.
    const plainExports = basename(path).startsWith("core-") ? "module.exports={...module.exports};\n" : "";
    writeFileSync(path, `${code}${plainExports}//# sourceMappingURL=${basename(path)}.map\n`, {
      mode: 0o755,
    });
    writeFileSync(`${path}.map`, map);
  }
  return metafile;
}

writePieceArt();
writeOpeningTable();
const builds = bundles.map(
  async (bundle) => (await build({ ...common, ...bundle, metafile: true })).metafile,
);
Promise.all([buildLibrary(common), buildForNode(), ...builds]).then(
  ([, ...metafiles]) => writeLicenses(metafiles.flatMap(({ inputs }) => Object.keys(inputs))),
  (error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  },
);
