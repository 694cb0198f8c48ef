import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Uri } from "vscode";

const folders: string[] = [];
after(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A folder of these files, which lasts until the suite ends. */
export function folderWith(files: Record<string, string | Uint8Array>): Uri {
  const folder = mkdtempSync(join(tmpdir(), "pgn-arbiter-"));
  folders.push(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return Uri.file(folder);
}
