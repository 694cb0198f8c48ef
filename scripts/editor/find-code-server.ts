import { existsSync } from "node:fs";
import { join } from "node:path";
import { cacheOf, installInCache } from "./conda";
import { findProgram } from "./programs";

/** `CODE_SERVER_PREFIX` names a conda environment with another version to test in. */
const CACHE = process.env.CODE_SERVER_PREFIX || cacheOf("code-server");

/** A program and its first arguments. */
export type Command = [string, ...string[]];

function findCodeServer(): Command | undefined {
  // conda's own wrapper takes whichever `node` is first on PATH.
  const entry = join(CACHE, "share", "code-server", "out", "node", "entry.js");
  if (existsSync(entry)) return [join(CACHE, "bin", "node"), entry];
  const program = findProgram("code-server");
  return program ? [program] : undefined;
}

export function findOrInstallCodeServer(): Command | undefined {
  const found = findCodeServer();
  if (found) return found;
  installInCache("code-server", "4.114.0");
  return findCodeServer();
}
