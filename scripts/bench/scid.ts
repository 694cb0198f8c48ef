// Scid's own clock times its work, so starting it and its display does not count.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { median } from "./games";
import { chessProgram } from "./timing";

const SCID = chessProgram("tkscid");

export interface Timed {
  milliseconds: number;
  gameCount: number;
}

export interface ScidRun {
  importing: Timed;
  opening: Timed;
  /** For each FEN, the median time to find its games and count their moves. */
  trees: Timed[];
}

export const hasScid = (): boolean =>
  [SCID, "xvfb-run"].every((program) => spawnSync("which", [program]).status === 0);

/** Imports the file into a new database, opens that again, and asks for the positions in turn. */
export function runScid(file: string, fens: string[], rounds: number, folder: string): ScidRun {
  const home = mkdtempSync(join(folder, "scid-"));
  const args = [resolve("scripts/bench/scid.tcl"), file, join(home, "games"), String(rounds), ...fens];
  const output = execFileSync("xvfb-run", ["-a", SCID, ...args], {
    encoding: "utf8",
    env: { ...process.env, HOME: home },
  });
  rmSync(home, { recursive: true });
  const lines = output.split("\n").map((line) => line.split(" "));
  const timed = (name: string): Timed => {
    const own = lines.filter(([first]) => first === name);
    return { milliseconds: median(own.map(([, time]) => Number(time))), gameCount: Number(own[0][2]) };
  };
  return {
    importing: timed("import"),
    opening: timed("open"),
    trees: fens.map((_, index) => timed(`tree${index}`)),
  };
}
