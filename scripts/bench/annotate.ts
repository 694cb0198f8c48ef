import { execFile, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { NODE_ENGINES } from "../../server/src/cli/io/engines";
import { DEFAULT_NODES } from "../../server/src/engine/pool";
import { gamesIn } from "./games";
import { printRow } from "./table";

const GAMES = 1;
const ANSWERS: Partial<Record<string, string>> = { uci: "uciok", isready: "readyok", go: "bestmove" };

/** The engine alone, in seconds: it gets each command as soon as it has answered the last. */
async function replay(path: string, commands: string[]): Promise<number> {
  const started = performance.now();
  const engine = spawn(path, { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  for (const command of commands) {
    engine.stdin.write(`${command}\n`);
    const answer = ANSWERS[command.split(" ")[0]];
    while (answer && !String((await lines.next()).value ?? answer).startsWith(answer));
  }
  engine.stdin.end();
  return (performance.now() - started) / 1000;
}

export async function benchAnnotate(text: string, folder: string): Promise<void> {
  const [{ path }] = NODE_ENGINES.find("stockfish");
  const [file, log] = [join(folder, "annotate.pgn"), join(folder, "engine.log")];
  writeFileSync(file, gamesIn(text.slice(0, 100_000)).slice(0, GAMES).join(""));
  const annotate = async (...args: string[]): Promise<number> => {
    const started = performance.now();
    await promisify(execFile)(process.execPath, [
      "dist/cli.js",
      "annotate",
      "--engine",
      path,
      "--nodes",
      String(DEFAULT_NODES),
      ...args,
      file,
    ]);
    return (performance.now() - started) / 1000;
  };
  await annotate("--threads", "1", "--engine-option", `Debug Log File=${log}`);
  const commands = ["uci", ...(readFileSync(log, "utf8").match(/(?<=^>> ).*/gm) ?? [])];
  // Side by side, since a shared machine changes its speed by more than is to be measured.
  const [alone, single] = await Promise.all([replay(path, commands), annotate("--threads", "1")]);
  printRow("`annotate --threads 1`, against the engine alone", single, alone, "s");
}
