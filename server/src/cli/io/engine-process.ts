// Runs an engine as a child process, with no shell.
import { type ChildProcess, type ChildProcessByStdio, spawn } from "node:child_process";
import { dirname } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { EngineProgram } from "../../engine/program";
import { reasonOf } from "../failure";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** No line of the protocol is near this. Only the start of a longer one is kept. */
const LONGEST_LINE = 16_000;

const HAS_GROUPS = process.platform !== "win32";

const running = new Set<ChildProcess>();
let isWatching = false;

/** With its group, since behind a wrapper script the engine is a process of its own. */
function kill(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}

function killAll(): void {
  for (const child of running) kill(child);
}

/** An engine that hangs would not notice that its input has closed. */
function watchOwnExit(): void {
  if (isWatching) return;
  isWatching = true;
  process.on("exit", killAll);
  for (const signal of SIGNALS)
    process.prependOnceListener(signal, () => {
      killAll();
      if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
    });
}

/** A script, as the npm package has, is run by the Node that runs this. */
function launch(path: string): ChildProcessByStdio<Writable, Readable, Readable> {
  const isScript = /\.[cm]?js$/.test(path);
  return spawn(isScript ? process.execPath : path, isScript ? [path] : [], {
    // Engines load files from the current folder, which must not be a downloaded one.
    cwd: dirname(path),
    env: isScript ? { ...process.env, ELECTRON_RUN_AS_NODE: "1" } : process.env,
    stdio: "pipe",
    detached: HAS_GROUPS,
    windowsHide: true,
  });
}

/** A stack trace or other chatter may follow the line that says what is wrong. */
function lastWordsIn(standardError: string): string | undefined {
  const lines = standardError.trimEnd().split(/[\r\n]+/);
  return lines.findLast((line) => /error\b/i.test(line)) ?? lines.at(-1);
}

/** `path` is absolute. */
export function programAt(path: string): EngineProgram {
  return {
    path,
    start(onLine, onExit) {
      watchOwnExit();
      const onError = (error: unknown): void => onExit(`could not be started: ${reasonOf(error)}`);
      let child: ReturnType<typeof launch>;
      try {
        child = launch(path);
      } catch (error) {
        // Node throws some failures at once, such as that of a batch file on Windows.
        queueMicrotask(() => onError(error));
        return { send: () => undefined, kill: () => undefined };
      }
      running.add(child);
      let rest = "";
      child.stdout.setEncoding("utf8").on("data", (text: string) => {
        const lines = (rest + text).split(/[\r\n]+/);
        rest = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
        for (const line of lines) onLine(line.slice(0, LONGEST_LINE));
      });
      // The system says here why a program cannot run, as when it lacks a library.
      let complaints = "";
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        complaints = (complaints + text).slice(-LONGEST_LINE);
      });
      // A pipe breaks when the engine ends, which is reported below.
      child.stdin.on("error", () => undefined);
      child.on("error", onError);
      child.on("close", (status, signal) => {
        running.delete(child);
        const clause = status === 0 ? "ended unasked" : `crashed (${signal ?? `exit status ${status}`})`;
        onExit(clause, lastWordsIn(complaints));
      });
      return {
        send: (line) => void child.stdin.write(`${line}\n`),
        kill() {
          // On Windows, an engine behind a wrapper ends only with its input.
          child.stdin.end("quit\n");
          child.stdout.destroy();
          child.stderr.destroy();
          kill(child);
        },
      };
    },
  };
}
