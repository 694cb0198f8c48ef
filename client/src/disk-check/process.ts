import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { CancellationToken } from "vscode";

/** One element of `check --format json`. Lines and columns count from 1. */
export interface Finding {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  rule: string;
  severity: "error" | "warning";
  message: string;
}

export interface CheckJob {
  paths: string[];
  /** The editor's settings as JSON. A pgn-arbiter.json overrides them. */
  settings: string;
}

const MOST_COMPLAINT_CHARACTERS = 20_000;

/** The report has one finding a line, so it is never held whole. A killed process may leave half a line. */
function findingIn(line: string): Finding | undefined {
  try {
    return line.startsWith("{") ? (JSON.parse(line.replace(/,$/, "")) as Finding) : undefined;
  } catch {
    return undefined;
  }
}

/** Runs the bundled command, and resolves to whatever kept it from checking everything. */
export function runCheck(
  script: string,
  { paths, settings }: CheckJob,
  token: CancellationToken,
  onFinding: (finding: Finding) => void,
): Promise<string[]> {
  const args = [script, "check", "--format", "json", "--settings", settings, "--", ...paths];
  const child = spawn(process.execPath, args, {
    // On a desktop, execPath is the editor itself.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const cancellation = token.onCancellationRequested(() => child.kill());
  createInterface({ input: child.stdout }).on("line", (line) => {
    const finding = findingIn(line);
    if (finding) onFinding(finding);
  });
  let complaints = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    if (complaints.length < MOST_COMPLAINT_CHARACTERS) complaints += text;
  });

  return new Promise<string[]>((resolve) => {
    child.on("error", (error) => resolve([error.message]));
    child.on("close", (status, signal) => {
      const lines = complaints.split("\n").filter(Boolean);
      // Status 1 stands for findings, but Node also ends with it after a crash.
      const isWell = status === 0 || (status === 1 && lines.length === 0);
      if (isWell || token.isCancellationRequested) resolve([]);
      else if (lines.length > 0) resolve(lines.map((line) => line.replace(/^pgn-arbiter: /, "")));
      else resolve([`The check ended with ${signal ?? `status ${status}`}.`]);
    });
  }).finally(() => cancellation.dispose());
}
