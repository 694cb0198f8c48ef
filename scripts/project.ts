import { resolve } from "node:path";
import { name, version } from "../package.json";

export const ROOT = resolve(__dirname, "..");
export const EXAMPLES = resolve(ROOT, "examples");
export const VSIX = resolve(ROOT, `${name}-${version}.vsix`);

/** Runs a script's body, which cannot await at the top level of a CommonJS module. */
export function runScript(body: () => Promise<void>): void {
  body().catch((error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  });
}
