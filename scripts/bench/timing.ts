import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { median } from "./games";

/** On a shared machine, fewer leave the ratios to chance. */
export const ROUNDS = 9;
/** For long runs, and those with a wide margin. */
export const FEW_ROUNDS = 3;

/** Debian keeps chess programs among the games, off the usual path. */
export const chessProgram = (name: string): string =>
  existsSync(`/usr/games/${name}`) ? `/usr/games/${name}` : name;

export const PGN_EXTRACT = chessProgram("pgn-extract");

/** The whole process, in seconds. */
export function time(program: string, args: string[], expectedStatus = 0): number {
  const started = performance.now();
  const { status, error } = spawnSync(program, args, { stdio: "ignore" });
  if (error || status !== expectedStatus)
    throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? `status ${status}`}`);
  return (performance.now() - started) / 1000;
}

export const timeCommand = (...args: string[]): number => time(process.execPath, ["dist/cli.js", ...args]);

export const timeOneThread = (...args: string[]): number => timeCommand("check", "--threads", "1", ...args);

/** pgn-extract only replays the games. */
export const timeExtract = (...files: string[]): number =>
  time(PGN_EXTRACT, ["-s", "-r", "--quiet", ...files]);

export const mediansOf = (rounds: number[][]): number[] =>
  rounds[0].map((_, column) => median(rounds.map((round) => round[column])));

/** The median of each. They take turns, so that a busy moment costs them alike. */
export const race = (runs: (() => number)[], count = ROUNDS): number[] =>
  mediansOf(Array.from({ length: count }, () => runs.map((run) => run())));
