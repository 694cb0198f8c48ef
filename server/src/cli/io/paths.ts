import { realpathSync, statSync } from "node:fs";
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
        const isFolder = path !== STANDARD_INPUT && statSync(path).isDirectory();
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

export function realPathOf(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    // A pipe has none.
    return file;
  }
}

/** A file's place in line. */
export interface Turn {
  /** The earlier files are done. It fails if one of them ended the run. Nothing may be printed or written before it. */
  begins: Promise<void>;
  /** Lets the visit of the next file start before this one is over. */
  letNextStart(): void;
}

/** Visits each file, and those of these types below each folder. False if any failed; the others still get their turn. */
export async function forEachFile(
  paths: string[],
  types: readonly FileType[],
  io: Io,
  visit: (path: string, turn: Turn) => Promise<void>,
): Promise<boolean> {
  let succeeded = true;
  let fatal: unknown;
  /** The visits so far are over, and their failures are named. */
  let earlier = Promise.resolve();
  const onFailure: OnFailure = (path, error) => {
    if (fatal) return;
    if (error instanceof ConfigurationError) fatal = error;
    io.complain(error, fatal ? undefined : path);
    succeeded = false;
    io.status = EXIT_FAILURE;
  };
  const failInTurn: OnFailure = (path, error) => void (earlier = earlier.then(() => onFailure(path, error)));
  const seen = new Set<string>();
  for await (const file of filesOf(paths, types, failInTurn)) {
    const real = realPathOf(file);
    if (seen.has(real)) continue;
    seen.add(real);
    const begins = earlier.then(() => (fatal ? Promise.reject(fatal) : undefined));
    await new Promise<void>((letNextStart) => {
      earlier = Promise.allSettled([visit(file, { begins, letNextStart }), begins]).then(([visited]) => {
        if (visited.status === "rejected") onFailure(file, visited.reason);
        letNextStart();
      });
    });
    if (fatal) break;
  }
  await earlier;
  return succeeded;
}
