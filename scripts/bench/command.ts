// The less usual work of the command.
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULES } from "../../server/src/lint/registry";
import { benchCorpusFile } from "./check";
import { repeatedToSize, writeSeries } from "./games";
import { printRow } from "./table";
import {
  FEW_ROUNDS,
  PGN_EXTRACT,
  race,
  ROUNDS,
  time,
  timeCommand,
  timeExtract,
  timeOneThread,
} from "./timing";

const BOOK_LINES = 400_000;

function benchTournamentRules(file: string): void {
  const off = RULES.flatMap(({ name, comparison }) => (comparison ? ["--rule", `${name}=off`] : []));
  const [withRules, without] = race(
    [() => timeOneThread(file), () => timeOneThread(...off, file)],
    2 * ROUNDS,
  );
  printRow("With the tournament rules, against without", withRules, without, "s");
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
  const [peer, own] = race([() => timeExtract(games), () => timeOneThread(book)], FEW_ROUNDS);
  printRow("One thread on 400,000 lines of EPD, against pgn-extract on the games", own, peer, "s");
}

function benchRewriting(file: string, copy: string): void {
  const fixAnew = (): number => {
    copyFileSync(file, copy);
    return timeOneThread("--fix", copy);
  };
  const [plain, german, fixing, fixed] = race(
    [
      () => timeOneThread(file),
      () => timeOneThread("--piece-letters", "de", file),
      fixAnew,
      () => timeOneThread("--fix", copy),
    ],
    FEW_ROUNDS,
  );
  printRow("`--piece-letters de` on English games, against a plain check", german, plain, "s");
  printRow("`--fix`, against a plain check", fixing, plain, "s");
  printRow("`--fix` with nothing left to fix", fixed, plain, "s");

  const format = (...args: string[]): number => timeCommand("format", ...args, copy);
  format();
  const [peer, own] = race(
    [() => time(PGN_EXTRACT, ["-s", "--quiet", copy]), () => format("--check")],
    FEW_ROUNDS,
  );
  printRow("`format --check`, against pgn-extract writing the games", own, peer, "s");
}

function benchTenfold(unit: string, file: string, tenfold: string): void {
  const check = ["dist/cli.js", "check", "--threads", "1", "--format", "json"];
  const bounded = (path: string): number =>
    time(process.execPath, ["--max-old-space-size=200", ...check, path]);
  const [once] = race([() => bounded(file)], FEW_ROUNDS);
  writeSeries(tenfold, unit, 10);
  printRow("Ten times the games, as JSON in a 200 MB heap", bounded(tenfold), once, "s");
}

export function benchCommand(unit: string, folder: string): void {
  const file = join(folder, "games.pgn");
  writeFileSync(file, repeatedToSize(unit));
  const chessops = time(process.execPath, ["scripts/bench/chessops-peer.mjs", file]);
  printRow("chessops, against pgn-extract", chessops, timeExtract(file), "s");
  benchTournamentRules(file);
  benchCorpusFile("games with clock times", "team-cup-clocks.pgn", folder);
  benchCorpusFile("engine games", "engine-chessgui.pgn", folder);
  benchBook(unit, file, join(folder, "book.epd"));
  benchRewriting(file, join(folder, "copy.pgn"));
  benchTenfold(unit, file, join(folder, "tenfold.pgn"));
}
