import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { findProgram } from "./programs";

/** Outside the checkout, so that every clone shares one download. */
export const cacheOf = (name: string): string => join(homedir(), ".cache", "pgn-arbiter", name);

/** Installs a conda-forge package, if micromamba is there to do it. */
export function installInCache(name: string, version: string): void {
  const micromamba = findProgram("micromamba");
  if (!micromamba) return;
  console.log(`Installing ${name} ${version} in ${cacheOf(name)}`);
  const args = ["create", "-y", "-q", "-p", cacheOf(name), "-c", "conda-forge", `${name}=${version}`];
  spawnSync(micromamba, args, { stdio: "inherit" });
}
