import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../../../scripts/project";

export const LONE_PAGES = join(ROOT, "out", "ui");

/** Builds a page of this folder that holds one component alone. */
export const buildLonePage = (name) =>
  build({
    entryPoints: [join(__dirname, `${name}.tsx`)],
    outdir: LONE_PAGES,
    bundle: true,
    loader: { ".svg": "text" },
    jsx: "automatic",
    jsxImportSource: "preact",
  });
