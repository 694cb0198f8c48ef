import { stat } from "node:fs/promises";
import { join } from "node:path";
import { Uri } from "vscode";
import { foldersAbove, settingsFor } from "./targets";

/** Undefined for a file that is gone, and for a pipe, which cannot be read twice. */
async function versionOf(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found?.isFile() ? `${found.ino} ${found.size} ${found.mtimeMs} ${found.ctimeMs}` : undefined;
}

/** A stamp changes whenever a file's findings may: with the file, its pgn-arbiter.json or the settings. */
export class Stamper {
  /** Files share their folders, so each is looked at once. A later look needs a new Stamper. */
  private readonly configurations = new Map<string, Promise<string | undefined>>();

  async stampOf(path: string): Promise<string | undefined> {
    const settings = settingsFor(Uri.file(path));
    const [file, ...configurations] = await Promise.all([
      versionOf(path),
      ...foldersAbove(path).map((folder) => this.configurationIn(folder)),
    ]);
    return file && [file, configurations.find(Boolean), settings].join("\n");
  }

  private configurationIn(folder: string): Promise<string | undefined> {
    const version = this.configurations.get(folder) ?? versionOf(join(folder, "pgn-arbiter.json"));
    this.configurations.set(folder, version);
    return version;
  }
}
