import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULES } from "../../server/src/lint/registry";
import { corpusFile, median, repeatedToSize } from "./games";
import { printRow } from "./table";

/** On a shared machine, fewer leave the ratios to chance. */
export const ROUNDS = 15;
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

/** The medians of pgn-extract and of each thread count. They take turns, so that a busy moment costs them alike. */
function race(file: string, ...threadCounts: string[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => [
    time(PGN_EXTRACT, "-s", "-r", "--quiet", file),
    ...threadCounts.map((count) => check("--threads", count, file)),
  ]);
  return rounds[0].map((_, column) => median(rounds.map((round) => round[column])));
}

function benchTournamentRules(file: string): void {
  const off = RULES.flatMap(({ name, tournament }) => (tournament ? ["--rule", `${name}=off`] : []));
  const rounds = Array.from({ length: 2 * ROUNDS }, () => [
    check("--threads", "1", file),
    check("--threads", "1", ...off, file),
  ]);
  const [withRules, without] = [0, 1].map((column) => median(rounds.map((round) => round[column])));
  printRow("With the tournament rules, against without", withRules, without, "s", "1.1");
}

function benchOtherGames(file: string): void {
  for (const [kind, name] of Object.entries(OTHER_GAMES)) {
    const text = corpusFile(name);
    if (text === undefined) continue;
    writeFileSync(file, repeatedToSize(text));
    const [peer, single] = race(file, "1");
    printRow(`One thread on ${kind}`, single, peer, "s");
  }
}

export function benchCommand(unit: string, folder: string): void {
  const [file, tenfold] = [join(folder, "games.pgn"), join(folder, "tenfold.pgn")];
  writeFileSync(file, repeatedToSize(unit));
  const [peer, single, double] = race(file, "1", "2");
  printRow("`check --threads 1`, against pgn-extract", single, peer, "s", "1.0");
  printRow("`check --threads 2`, against pgn-extract", double, peer, "s", "0.7");
  printRow(
    "chessops, against pgn-extract",
    time(process.execPath, "scripts/bench/chessops-peer.mjs", file),
    peer,
    "s",
  );

  benchTournamentRules(file);
  benchOtherGames(join(folder, "other.pgn"));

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
  printRow("Ten times the games, as JSON in a 200 MB heap", bounded(tenfold), once, "s", "11");
}
