import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGN_EXTRACT, ROUNDS, time } from "./command";
import { median } from "./games";
import { printRow } from "./table";

const NAJDORF = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6";
/** Random games reach no deep position. */
const FIRST_MOVE = "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1";

/** The games of a file as pgn-extract writes them, so that both programs' finds can be compared. */
function normalized(file: string): string {
  const { stdout } = spawnSync(PGN_EXTRACT, ["-s", "--quiet", file], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  return stdout;
}

export function benchSearch(text: string, isReal: boolean, folder: string): void {
  const fen = isReal ? NAJDORF : FIRST_MOVE;
  const [file, ours, theirs] = ["games", "ours", "theirs"].map((name) => join(folder, `${name}.pgn`));
  writeFileSync(file, text);
  const extract = (...args: string[]): number =>
    time(PGN_EXTRACT, "-s", "--quiet", `-Tf${fen}`, ...args, file);
  const search = (...args: string[]): number =>
    time(process.execPath, "dist/cli.js", "search", "--fen", fen, ...args, file);
  extract("-o", theirs);
  search("--output", ours);
  if (readFileSync(ours).length === 0 || normalized(ours) !== normalized(theirs))
    throw new Error("search and pgn-extract do not find the same games.");
  // They take turns, so that a busy moment costs them alike.
  const rounds = Array.from({ length: ROUNDS }, () => [extract(), search(), search("--threads", "1")]);
  const [peer, all, single] = rounds[0].map((_, column) => median(rounds.map((round) => round[column])));
  printRow("`search --fen`, against `pgn-extract -Tf`", all, peer, "s");
  printRow("`search --fen --threads 1`, against `pgn-extract -Tf`", single, peer, "s");
}
