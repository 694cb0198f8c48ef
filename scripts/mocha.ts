import { spawnSync } from "node:child_process";

/** Runs mocha with `args` and the script's own arguments, and takes over its exit status. */
export function runMocha(args: string[], env = process.env): void {
  const all = [require.resolve("mocha/bin/mocha.js"), ...args, ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, all, { stdio: "inherit", env }).status ?? 1;
}
