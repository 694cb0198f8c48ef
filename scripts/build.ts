import { build, type BuildOptions } from "esbuild";
import { writePieceArt } from "./piece-art";

const common: BuildOptions = { bundle: true, outdir: "dist", target: "es2022", logLevel: "warning" };

const bundles: BuildOptions[] = [
  { entryPoints: { cli: "server/src/cli-main.ts", server: "server/src/node-main.ts" }, platform: "node" },
];

writePieceArt();
Promise.all(bundles.map((bundle) => build({ ...common, ...bundle }))).catch(() => {
  process.exitCode = 1;
});
