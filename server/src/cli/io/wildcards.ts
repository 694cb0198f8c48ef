import { type Dirent, existsSync, readdir } from "node:fs";
import { isAbsolute, normalize, sep } from "node:path";
import { codeOf, UserError } from "../failure";
import type { OnFailure } from "./folders";

/** The paths that * and ? stand for. The shells of Windows leave this to the program. */
export async function expandWildcards(path: string, onFailure: OnFailure): Promise<string[]> {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  // Loaded only now, which spares a run on one file some milliseconds.
  const { escapePath, glob } = await import("tinyglobby");
  const pattern = path.replaceAll(sep, "/").replace(/[^*?]+/g, (plain) => escapePath(plain));
  // The library passes over a folder that it cannot read.
  const readFolder = (
    folder: string,
    _options: unknown,
    done: (error: Error | null, entries: Dirent[]) => void,
  ): void =>
    readdir(folder, { withFileTypes: true }, (error, entries) => {
      if (error && !["ENOENT", "ENOTDIR"].includes(codeOf(error))) onFailure(folder, error);
      done(error, entries);
    });
  const found = await glob(pattern, {
    absolute: isAbsolute(path),
    caseSensitiveMatch: process.platform !== "win32",
    expandDirectories: false,
    onlyFiles: false,
    fs: { readdir: readFolder as typeof readdir },
  });
  if (found.length === 0) throw new UserError("no file or folder matches.");
  return found.sort().map(normalize);
}
