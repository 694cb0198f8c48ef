import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findProgram } from "./programs";

const PACKAGE = "code-server=4.114.0";
const CACHE = join(homedir(), ".cache", "pgn-arbiter", "code-server");

/** A program and its first arguments. */
export type Command = [string, ...string[]];

export function findCodeServer(): Command | undefined {
  // conda's own wrapper takes whichever `node` is first on PATH.
  const entry = join(CACHE, "share", "code-server", "out", "node", "entry.js");
  if (existsSync(entry)) return [join(CACHE, "bin", "node"), entry];
  const program = findProgram("code-server");
  return program ? [program] : undefined;
}

export function findOrInstallCodeServer(): Command | undefined {
  const found = findCodeServer();
  const micromamba = findProgram("micromamba");
  if (found || !micromamba) return found;
  console.log(`Installing ${PACKAGE} in ${CACHE}`);
  spawnSync(micromamba, ["create", "-y", "-q", "-p", CACHE, "-c", "conda-forge", PACKAGE], {
    stdio: "inherit",
  });
  return findCodeServer();
}
