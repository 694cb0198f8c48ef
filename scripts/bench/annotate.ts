import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { NODE_ENGINES } from "../../server/src/cli/io/engines";
import { time } from "./command";
import { gamesIn, median } from "./games";
import { printRow } from "./table";

const GAMES = 6;
/** A tenth of the default, where our own share is ten times as large. */
const NODES = 20_000;
const ROUNDS = 3;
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
  const annotate = (...args: string[]): number =>
    time(
      process.execPath,
      "dist/cli.js",
      "annotate",
      "--engine",
      path,
      "--nodes",
      String(NODES),
      ...args,
      file,
    );
  annotate("--threads", "1", "--engine-option", `Debug Log File=${log}`);
  const commands = ["uci", ...(readFileSync(log, "utf8").match(/(?<=^>> ).*/gm) ?? [])];
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push([await replay(path, commands), annotate("--threads", "1"), annotate()]);
  const [alone, single, all] = [0, 1, 2].map((column) => median(rounds.map((round) => round[column])));
  printRow("`annotate --threads 1`, against the engine alone", single, alone, "s", "1.1");
  printRow("`annotate`, with one engine a core", all, alone, "s");
}
