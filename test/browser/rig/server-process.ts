import { execFileSync, spawnSync } from "node:child_process";
import { dirname } from "node:path";

/** The ids of the language servers of one workbench. Its profile, beside its workspace, holds their script. */
export function serverProcesses(workspace: string): number[] {
  const extensions = `${dirname(workspace)}/extensions/`;
  return execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(extensions) && line.includes("/dist/server.js"))
    .map((line) => parseInt(line));
}

const columnOf = (id: number, name: string): string =>
  spawnSync("ps", ["-o", `${name}=`, "-p", String(id)], { encoding: "utf8" }).stdout.trim();

/** Those of the latest window. After a reload, the editor may keep the old extension host and its server for minutes. */
export function latestServerProcesses(workspace: string): number[] {
  const servers = serverProcesses(workspace)
    .map((id) => ({ id, host: columnOf(id, "ppid"), age: Number(columnOf(id, "etime").replace(/\D/g, "")) }))
    .filter(({ host }) => host !== "")
    .sort((a, b) => a.age - b.age);
  return servers.filter(({ host }) => host === servers[0].host).map(({ id }) => id);
}
