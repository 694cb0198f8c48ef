import { build, type BuildOptions, type Plugin } from "esbuild";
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
  // The command keeps its names, so that a stack trace or a profile can be read.
  {
    entryPoints: { cli: "server/src/cli-main.ts" },
    platform: "node",
    plugins: [sharedOpenings],
    minifyIdentifiers: false,
  },
  { entryPoints: { server: "server/src/node-main.ts" }, platform: "node", plugins: [sharedOpenings] },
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

writePieceArt();
writeOpeningTable();
Promise.all(bundles.map((bundle) => build({ ...common, ...bundle, metafile: true }))).then(
  (results) => writeLicenses(results.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  // esbuild has printed the errors.
  () => (process.exitCode = 1),
);
