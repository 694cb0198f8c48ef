import { execFileSync } from "node:child_process";
import { dirname } from "node:path";

/** The ids of the language servers of one workbench. Its profile, beside its workspace, holds their script. */
export function serverProcesses(workspace: string): number[] {
  const extensions = `${dirname(workspace)}/extensions/`;
  return execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(extensions) && line.includes("/dist/server.js"))
    .map((line) => parseInt(line));
}
