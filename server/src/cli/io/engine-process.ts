// Runs an engine as a child process, with no shell.
import { type ChildProcess, spawn } from "node:child_process";
import { dirname } from "node:path";
import type { EngineProgram } from "../../engine/program";
import { reasonOf } from "../failure";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** No line of the protocol is near this. Only the start of a longer one is kept. */
const LONGEST_LINE = 16_000;

const running = new Set<ChildProcess>();
let isWatching = false;

function killAll(): void {
  for (const child of running) child.kill("SIGKILL");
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

/** `path` is absolute. A script, as the npm package has, is run by the Node that runs this. */
export function programAt(path: string): EngineProgram {
  const isScript = /\.[cm]?js$/.test(path);
  return {
    path,
    start(onLine, onExit) {
      watchOwnExit();
      const child = spawn(isScript ? process.execPath : path, isScript ? [path] : [], {
        // Engines load files from the current folder, which must not be a downloaded one.
        cwd: dirname(path),
        env: isScript ? { ...process.env, ELECTRON_RUN_AS_NODE: "1" } : process.env,
        stdio: ["pipe", "pipe", "ignore"],
        windowsHide: true,
      });
      running.add(child);
      let rest = "";
      child.stdout.setEncoding("utf8").on("data", (text: string) => {
        const lines = (rest + text).split(/[\r\n]+/);
        rest = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
        for (const line of lines) onLine(line.slice(0, LONGEST_LINE));
      });
      // A pipe breaks when the engine ends, which is reported below.
      child.stdin.on("error", () => undefined);
      child.on("error", (error) => onExit(`could not be started: ${reasonOf(error)}`));
      child.on("close", (status, signal) => {
        running.delete(child);
        onExit(status === 0 ? "ended unasked" : `crashed (${signal ?? `exit status ${status}`})`);
      });
      return {
        send: (line) => void child.stdin.write(`${line}\n`),
        kill() {
          // Behind a wrapper script, the engine itself ends with its input.
          child.stdin.end("quit\n");
          child.stdout.destroy();
          child.kill("SIGKILL");
        },
      };
    },
  };
}
