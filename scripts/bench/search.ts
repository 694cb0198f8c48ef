import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printRow } from "./table";
import { PGN_EXTRACT, race, time, timeCommand } from "./timing";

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
    time(PGN_EXTRACT, ["-s", "--quiet", `-Tf${fen}`, ...args, file]);
  const search = (...args: string[]): number => timeCommand("search", "--fen", fen, ...args, file);
  extract("-o", theirs);
  search("--output", ours);
  if (readFileSync(ours).length === 0 || normalized(ours) !== normalized(theirs))
    throw new Error("search and pgn-extract do not find the same games.");
  const [peer, all, single] = race([extract, search, () => search("--threads", "1")]);
  printRow("`search --fen`, against `pgn-extract -Tf`", all, peer, "s");
  printRow("`search --fen --threads 1`, against `pgn-extract -Tf`", single, peer, "s");
}
