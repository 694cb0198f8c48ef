import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin, transform } from "esbuild";
import { buildLibrary } from "./library";
import { writeLicenses } from "./licenses";
import { writeOpeningTable } from "./opening-table";
import { writePieceArt } from "./piece-art";

/** markdown-it's block parser uses none of these, and their tables would add 70 kB to the .vsix. */
const blocksOnly: Plugin = {
  name: "blocks-only",
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:entities|mdurl|uc\.micro)$/ }, ({ path }) => ({
      path,
      namespace: "unused",
    }));
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
  },
};

const common: BuildOptions = {
  plugins: [blocksOnly],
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

/** All builds in the .vsix share one copy of the table of openings, and get it from `source` on first use. */
const sharedOpenings = (source: string): Plugin => ({
  name: "shared-openings",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/openings\.js$/ }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /table\.generated\.ts$/ }, () => ({
      contents: `for (const name of ["PACKED_KEYS", "PACKED_NAMES", "PACKED_ROOTS"])
        Object.defineProperty(exports, name, { enumerable: true, get: () => ${source}[name] });`,
    }));
  },
});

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
  {
    entryPoints: { "web/extension": "client/web-main.cjs" },
    // Written as escapes, the tables of encodings are twice as large.
    charset: "utf8",
    format: "cjs",
    external: ["vscode"],
    // client/src/browser-main.ts gives it to the server's worker.
    plugins: [sharedOpenings("self.openings.exports"), blocksOnly],
  },
  { entryPoints: ["client/src/webview/markdown.css"], outdir: "dist/webview", target: "chrome110" },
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
    entryPoints: {
      cli: "server/src/cli-main.ts",
      server: "server/src/node-main.ts",
      markdown: "server/src/markdown-main.ts",
    },
    platform: "node",
    plugins: [sharedOpenings('require("./openings.js")'), blocksOnly],
    format: "esm",
    splitting: true,
    chunkNames: "core-[hash]",
    minifyIdentifiers: false,
    sourcemap: "inline",
    write: false,
    metafile: true,
  });
  for (const { path, text } of outputFiles) {
    const { code, map } = await transform(text, {
      format: "cjs",
      platform: "node",
      minifyWhitespace: true,
      // Most of it is the protocol's library.
      minifyIdentifiers: basename(path) === "server.js",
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

// What an earlier build left would be packaged too.
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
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
