import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../package.json";
import { ROOT } from "../project";
import { vsixFiles } from "../vsix";

/** Copies the packaged files without the Node entry, so that VS Code must run them in a Web Worker. */
export async function stageWebExtension(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  for (const file of await vsixFiles()) {
    if (!/^dist\/[^/]+\.js$/.test(file)) cpSync(join(ROOT, file), join(folder, file));
  }
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, main: undefined }));
}
