import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printRow } from "./table";
import { PGN_EXTRACT, race, time, timeCommand } from "./timing";

const NAJDORF = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6";
/** Random games reach no deep position. */
const FIRST_MOVE = "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1";
/** Nor do they have players. */
const LONE_MATCH = '[Event "?"]\n[White "Caruana"]\n[Result "*"]\n[WhiteElo "2800"]\n\n1. e4 *\n';
const LARGER = 10;

/** The games of a file as pgn-extract writes them, so that both programs' finds can be compared. */
function normalized(file: string): string {
  const { stdout } = spawnSync(PGN_EXTRACT, ["-s", "--quiet", file], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  return stdout;
}

/** Both programs must first find the same games. */
function compare(file: string, ownFlags: string[], peerFlags: string[], against: string): void {
  const [ours, theirs] = ["ours", "theirs"].map((name) => `${file}.${name}.pgn`);
  const extract = (...args: string[]): number =>
    time(PGN_EXTRACT, ["-s", "--quiet", ...peerFlags, ...args, file]);
  const search = (...args: string[]): number => timeCommand("search", ...ownFlags, ...args, file);
  extract("-o", theirs);
  search("--output", ours);
  if (readFileSync(ours).length === 0 || normalized(ours) !== normalized(theirs))
    throw new Error(`search ${ownFlags[0]} and pgn-extract do not find the same games.`);
  const [peer, all, single] = race([extract, search, () => search("--threads", "1")]);
  printRow(`\`search ${ownFlags[0]}\`, against ${against}`, all, peer, "s");
  printRow(`\`search ${ownFlags[0]} --threads 1\`, against ${against}`, single, peer, "s");
}

export function benchSearch(text: string, isReal: boolean, folder: string): void {
  const fen = isReal ? NAJDORF : FIRST_MOVE;
  const [file, tags] = ["games.pgn", "tags.txt"].map((name) => join(folder, name));
  writeFileSync(file, text + (isReal ? "" : LONE_MATCH));
  writeFileSync(tags, 'White "Caruana"\nWhiteElo >= "2700"\n');
  compare(file, ["--fen", fen], [`-Tf${fen}`], "`pgn-extract -Tf`");
  const byTags = (size: string): void =>
    compare(file, ["--where", "white:caruana whiteelo>=2700"], ["-t", tags], `\`pgn-extract -t\`${size}`);
  byTags("");
  // pgn-extract plays no game whose tags fail, so on the small file much of our time is start-up.
  for (let copy = 1; copy < LARGER; copy++) appendFileSync(file, text, { flush: true });
  byTags(`, on ${LARGER} times the games`);
}
