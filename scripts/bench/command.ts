import { spawnSync } from "node:child_process";
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULES } from "../../server/src/lint/registry";
import { corpusFile, median, repeatedToSize } from "./games";
import { printRow } from "./table";

/** On a shared machine, fewer leave the ratios to chance. */
export const ROUNDS = 15;
/** For long runs, and those with a wide margin. */
const FEW_ROUNDS = 5;
const BOOK_LINES = 400_000;
const OTHER_GAMES = {
  "annotated games": "annotated-linares.pgn",
  "games with clock times": "team-cup-clocks.pgn",
  "engine games": "engine-chessgui.pgn",
};
/** Debian keeps it among the games, off the usual path. */
export const PGN_EXTRACT = existsSync("/usr/games/pgn-extract") ? "/usr/games/pgn-extract" : "pgn-extract";

/** The whole process, in seconds. */
export function time(program: string, ...args: string[]): number {
  const started = performance.now();
  const { status, error } = spawnSync(program, args, { stdio: "ignore" });
  if (error || status !== 0)
    throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? `status ${status}`}`);
  return (performance.now() - started) / 1000;
}

const check = (...args: string[]): number => time(process.execPath, "dist/cli.js", "check", ...args);

const single = (...args: string[]): number => check("--threads", "1", ...args);
const extract = (...files: string[]): number => time(PGN_EXTRACT, "-s", "-r", "--quiet", ...files);

/** The median of each. They take turns, so that a busy moment costs them alike. */
function race(runs: (() => number)[], count = ROUNDS): number[] {
  const rounds = Array.from({ length: count }, () => runs.map((run) => run()));
  return runs.map((_, column) => median(rounds.map((round) => round[column])));
}

function benchTournamentRules(file: string): void {
  const off = RULES.flatMap(({ name, comparison }) => (comparison ? ["--rule", `${name}=off`] : []));
  const [withRules, without] = race([() => single(file), () => single(...off, file)], 4 * ROUNDS);
  printRow("With the tournament rules, against without", withRules, without, "s");
}

function benchOtherGames(file: string): void {
  for (const [kind, name] of Object.entries(OTHER_GAMES)) {
    const text = corpusFile(name);
    if (text === undefined) continue;
    writeFileSync(file, repeatedToSize(text));
    const [peer, own] = race([() => extract(file), () => single(file)]);
    printRow(`One thread on ${kind}`, own, peer, "s");
  }
}

function benchFolder(unit: string, folder: string): void {
  mkdirSync(folder);
  const files = Array.from({ length: 16 }, (_, index) => join(folder, `${index}.pgn`));
  for (const file of files) writeFileSync(file, unit);
  const [peer, own] = race([() => extract(...files), () => check("--threads", "2", folder)], FEW_ROUNDS);
  printRow("Two threads on a folder of sixteen files", own, peer, "s");
}

function benchBook(unit: string, games: string, book: string): void {
  const convert = [
    "dist/cli.js",
    "convert",
    "--to",
    "epd",
    "--ply",
    "all",
    "--unique",
    "--output",
    book,
    "-",
  ];
  spawnSync(process.execPath, convert, { input: unit });
  const lines = readFileSync(book, "utf8").split(/(?<=\n)/);
  writeFileSync(book, Array.from({ length: BOOK_LINES }, (_, index) => lines[index % lines.length]).join(""));
  const [peer, own] = race([() => extract(games), () => single(book)], FEW_ROUNDS);
  printRow("One thread on 400,000 lines of EPD, against pgn-extract on the games", own, peer, "s");
}

function benchRewriting(file: string, copy: string): void {
  const fixAnew = (): number => {
    copyFileSync(file, copy);
    return single("--fix", copy);
  };
  const [plain, german, fixing, fixed] = race(
    [() => single(file), () => single("--piece-letters", "de", file), fixAnew, () => single("--fix", copy)],
    FEW_ROUNDS,
  );
  printRow("`--piece-letters de` on English games, against a plain check", german, plain, "s");
  printRow("`--fix`, against a plain check", fixing, plain, "s");
  printRow("`--fix` with nothing left to fix", fixed, plain, "s");

  const format = (...args: string[]): number =>
    time(process.execPath, "dist/cli.js", "format", ...args, copy);
  format();
  const [peer, own] = race(
    [() => time(PGN_EXTRACT, "-s", "--quiet", copy), () => format("--check")],
    FEW_ROUNDS,
  );
  printRow("`format --check`, against pgn-extract writing the games", own, peer, "s");
}

export function benchCommand(unit: string, folder: string): void {
  const [file, tenfold] = [join(folder, "games.pgn"), join(folder, "tenfold.pgn")];
  writeFileSync(file, repeatedToSize(unit));
  const [peer, one, double] = race([
    () => extract(file),
    () => single(file),
    () => check("--threads", "2", file),
  ]);
  printRow("`check --threads 1`, against pgn-extract", one, peer, "s");
  printRow("`check --threads 2`, against pgn-extract", double, peer, "s");
  printRow(
    "chessops, against pgn-extract",
    time(process.execPath, "scripts/bench/chessops-peer.mjs", file),
    peer,
    "s",
  );

  benchTournamentRules(file);
  benchOtherGames(join(folder, "other.pgn"));
  benchFolder(unit, join(folder, "many"));
  benchBook(unit, file, join(folder, "book.epd"));
  benchRewriting(file, join(folder, "copy.pgn"));

  const bounded = (path: string): number =>
    time(
      process.execPath,
      "--max-old-space-size=200",
      "dist/cli.js",
      "check",
      "--threads",
      "1",
      "--format",
      "json",
      path,
    );
  const once = median([bounded(file), bounded(file), bounded(file)]);
  // Written only now, since flushing it to disk takes a core from the runs above.
  for (let copy = 0; copy < 10; copy++) appendFileSync(tenfold, repeatedToSize(unit, copy));
  printRow("Ten times the games, as JSON in a 200 MB heap", bounded(tenfold), once, "s");
}
