import { realpath, stat } from "node:fs/promises";
import type { FileType } from "../../document/file-type";
import { ConfigurationError, EXIT_FAILURE } from "../failure";
import { filesBelow, type OnFailure } from "./folders";
import { STANDARD_INPUT } from "./input";
import type { Io } from "./io";
import { expandWildcards } from "./wildcards";

async function* filesOf(
  paths: string[],
  types: readonly FileType[],
  onFailure: OnFailure,
): AsyncIterable<string> {
  for (const written of paths.length > 0 ? paths : ["."]) {
    const matches = await expandWildcards(written, onFailure).catch((error) => onFailure(written, error));
    for (const path of matches ?? []) {
      try {
        const isFolder = path !== STANDARD_INPUT && (await stat(path)).isDirectory();
        yield* isFolder ? await filesBelow(path, types, onFailure) : [path];
      } catch (error) {
        onFailure(path, error);
      }
    }
  }
}

/** The files that `forEachFile` would visit. It reports nothing, and may name a file twice. */
export async function listFiles(paths: string[], types: readonly FileType[]): Promise<string[]> {
  const files: string[] = [];
  for await (const file of filesOf(paths, types, () => undefined)) files.push(file);
  return files;
}

/** Visits each file, and those of these types below each folder. False if any failed; the others still get their turn. */
export async function forEachFile(
  paths: string[],
  types: readonly FileType[],
  io: Io,
  visit: (path: string) => Promise<void>,
): Promise<boolean> {
  let succeeded = true;
  let mayGoOn = true;
  const onFailure: OnFailure = (path, error) => {
    mayGoOn = !(error instanceof ConfigurationError);
    io.complain(error, mayGoOn ? path : undefined);
    succeeded = false;
    io.status = EXIT_FAILURE;
  };
  const seen = new Set<string>();
  for await (const file of filesOf(paths, types, onFailure)) {
    // A pipe has no real path.
    const real = await realpath(file).catch(() => file);
    if (seen.has(real)) continue;
    seen.add(real);
    await visit(file).catch((error: unknown) => onFailure(file, error));
    if (!mayGoOn) break;
  }
  return succeeded;
}
