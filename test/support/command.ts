import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { Io } from "../../server/src/cli/io/io";
import { runProgram } from "../../server/src/cli/program";

export const COMMAND = resolve("dist/cli.js");
/** Standard input comes in blocks of this size, as from a pipe. */
const PIPE_SIZE = 64 * 1024;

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

async function runHere(args, { cwd = ".", input = "", env = {}, encoding = "utf8", isTTY = false }) {
  const bytes = Buffer.from(input);
  const blocks = Array.from({ length: Math.ceil(bytes.length / PIPE_SIZE) }, (_, index) =>
    bytes.subarray(index * PIPE_SIZE, (index + 1) * PIPE_SIZE),
  );
  const [stdout, stderr] = [Object.assign(new PassThrough(), { isTTY }), new PassThrough()];
  const outputs = Promise.all([stdout, stderr].map((stream) => stream.toArray()));
  const io = new Io({ stdin: Readable.from(blocks), stdout, stderr, env, exit: assert.fail });
  const home = process.cwd();
  process.chdir(cwd);
  const status = await runProgram(args, io, assert.fail).finally(() => process.chdir(home));
  stdout.end();
  stderr.end();
  const [out, err] = (await outputs)
    .map((chunks) => Buffer.concat(chunks))
    .map((all) => (encoding === "buffer" ? all : all.toString(encoding)));
  return { status, stdout: out, stderr: err };
}

let lastRun = Promise.resolve();

/** Runs the command in this process. Runs take turns, since they share its current folder. */
export function arbiter(args, options = {}) {
  assert.ok(!args.includes("--threads"), "Threads run the built file, so they need spawnArbiter.");
  const run = lastRun.then(() => runHere(args, options));
  lastRun = run.catch(() => undefined);
  return run;
}

export const findingsOf = async (args, options) =>
  JSON.parse((await arbiter(["check", "--format", "json", ...args], options)).stdout);

/** Runs the built command in a process of its own: for signals, pipes, threads and engines. */
export function spawnArbiter(args, { env = {}, ...options } = {}) {
  const plain = { ...process.env, NO_COLOR: "", FORCE_COLOR: "", ...env };
  return spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: plain,
    ...options,
  });
}

/** Spawns it with a script loaded first, in every thread. */
export function spawnArbiterAfter(script, args, options) {
  const path = join(folderWith({ "first.cjs": script }), "first.cjs");
  return spawnArbiter(args, { ...options, env: { NODE_OPTIONS: `--require ${JSON.stringify(path)}` } });
}
