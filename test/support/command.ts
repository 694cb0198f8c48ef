import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const COMMAND = resolve("dist/cli.js");

const isPosix = process.platform !== "win32";
/** For modes, links and signals. */
export const itOnPosix = isPosix ? it : it.skip;
/** For files of another owner. */
export const itAsRoot = process.getuid?.() === 0 ? it : it.skip;

const folders = [];
process.on("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pgn-arbiter-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function arbiter(args, { env = {}, ...options } = {}) {
  const plain = { ...process.env, NO_COLOR: "", FORCE_COLOR: "", ...env };
  return spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: plain,
    ...options,
  });
}

/** Runs the command with a script loaded first, in every thread. */
export function arbiterAfter(script, args, options) {
  const path = join(folderWith({ "first.cjs": script }), "first.cjs");
  return arbiter(args, { ...options, env: { NODE_OPTIONS: `--require ${JSON.stringify(path)}` } });
}

export const findingsOf = (args, options) =>
  JSON.parse(arbiter(["check", "--format", "json", ...args], options).stdout);
