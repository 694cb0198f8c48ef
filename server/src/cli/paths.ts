import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { FileType } from "../analysis/file-type";
import { complain, ConfigurationError, EXIT_FAILURE } from "./failure";
import { STANDARD_INPUT } from "./input";

async function filesOf(path: string, types: readonly FileType[]): Promise<string[]> {
  if (path === STANDARD_INPUT || !(await stat(path)).isDirectory()) return [path];
  // Loaded only now, which spares a run on one file some milliseconds.
  const { glob } = await import("tinyglobby");
  const found = await glob(
    types.map((type) => `**/*.${type}`),
    { cwd: path, caseSensitiveMatch: false, dot: true, ignore: ["**/.git/**", "**/node_modules/**"] },
  );
  return found.sort().map((name) => join(path, name));
}

/** Visits each file, and those of these types below each folder. False if any failed; the others still get their turn. */
export async function forEachFile(
  paths: string[],
  types: readonly FileType[],
  visit: (path: string) => Promise<void>,
): Promise<boolean> {
  let isWell = true;
  let mayGoOn = true;
  const failed =
    (path: string) =>
    (error: unknown): string[] => {
      mayGoOn = !(error instanceof ConfigurationError);
      complain(error, mayGoOn ? path : undefined);
      isWell = false;
      // Set at once, in case the reader closes the pipe before the end.
      process.exitCode = EXIT_FAILURE;
      return [];
    };
  const seen = new Set<string>();
  for (const path of paths.length > 0 ? paths : ["."]) {
    for (const file of await filesOf(path, types).catch(failed(path))) {
      if (!mayGoOn || seen.has(resolve(file))) continue;
      seen.add(resolve(file));
      await visit(file).catch(failed(file));
    }
    if (!mayGoOn) break;
  }
  return isWell;
}
