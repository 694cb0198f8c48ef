// Spoils real games, repairs each as a whole, and counts how often that gives back the game as played.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyzeGame } from "../../server/src/game/game";
import { repairGame } from "../../server/src/repair/whole-game";
import { finished } from "../../server/src/text/task";
import { gamesIn, median, percentile } from "./games";
import { failureIn, percent, unseenGames } from "./sheets";
import {
  ILLEGIBLE,
  NUMBERED_GAPS,
  ONE_CHARACTER_SLIPS,
  OTHER_SLIPS,
  type Random,
  SCANNING_SLIP,
  type Slip,
  written,
} from "./slips";

interface Outcome {
  isExact: boolean;
  isMarked: boolean;
  isRefused: boolean;
  milliseconds: number;
}

function playedIn(text: string): number[] {
  const { syntax, replay } = analyzeGame(text, {});
  return syntax.mainLine.moves.map(({ index }) => replay?.moves[index] ?? 0);
}

function outcomeOf(text: string, isRight: (moves: number[]) => boolean): Outcome {
  const started = performance.now();
  const repair = finished(repairGame(analyzeGame(text, {}), {}, "\n"));
  const milliseconds = performance.now() - started;
  if ("reason" in repair) return { isExact: false, isMarked: false, isRefused: true, milliseconds };
  return {
    isExact: isRight(playedIn(repair.text)),
    isMarked: repair.text.includes("[%doubt"),
    isRefused: false,
    milliseconds,
  };
}

/** Each of the slips would alone be an error. */
function spoil(truth: string[], slips: Slip[], count: number, random: Random): string[] | undefined {
  const changed = new Map<number, string>();
  for (let tries = 0; changed.size < count && tries < 200; tries++) {
    const index = random(truth.length);
    const cells = slips[random(slips.length)](truth, index, random);
    if (!cells || failureIn(cells) === undefined) continue;
    if (count === 1) return cells;
    changed.set(index, cells[index]);
  }
  return changed.size === count ? truth.map((move, index) => changed.get(index) ?? move) : undefined;
}

function printRow(name: string, outcomes: Outcome[]): void {
  const share = (test: (outcome: Outcome) => boolean): string =>
    percent(outcomes.filter(test).length, outcomes.length);
  const times = outcomes.map(({ milliseconds }) => milliseconds);
  const cells = [
    share(({ isExact }) => isExact),
    share(({ isExact, isMarked, isRefused }) => !isExact && !isMarked && !isRefused),
    share(({ isMarked }) => isMarked),
    median(times).toFixed(0),
    percentile(times, 0.95).toFixed(0),
  ];
  console.log(`| ${name} | ${outcomes.length} | ${cells.join(" | ")} |`);
}

/** The key was inferred from both players' sheets, and may go on where one sheet ends. */
function realSheets(corpus: string): Outcome[] {
  const [sheets, keys] = ["written.pgn", "inferred.pgn"].map((name) =>
    gamesIn(readFileSync(join(corpus, "scoresheets", name), "utf8")),
  );
  return sheets.map((text, index) =>
    outcomeOf(text, (moves) => moves.join() === playedIn(keys[index]).slice(0, moves.length).join()),
  );
}

export function benchWholeGames(trialCount: number, random: Random): void {
  const [masters, club] = ["twic.pgn", "lichess.pgn"].map(unseenGames);
  const oneCharacter = Object.values(ONE_CHARACTER_SLIPS);
  const row = (name: string, slips: Slip[], count = 1, games = masters, trials = trialCount): void => {
    const outcomes: Outcome[] = [];
    while (games.length > 0 && outcomes.length < trials) {
      const truth = games[random(games.length)];
      const cells = spoil(truth, slips, count, random);
      if (cells)
        outcomes.push(outcomeOf(written(cells), (moves) => moves.join() === playedIn(written(truth)).join()));
    }
    if (outcomes.length > 0) printRow(name, outcomes);
  };
  console.log(
    "| Slips in a game | Trials | Exact | Wrong with no mark | Marked | Median ms | 95th percentile ms |\n|-|-|-|-|-|-|-|",
  );
  const fewer = trialCount / 4;
  row("three of one character", oneCharacter, 3);
  row("the same, in online games", oneCharacter, 3, club);
  row(
    "the same, in games of 75 to 85 moves",
    oneCharacter,
    3,
    masters.filter(({ length }) => Math.abs(length - 160) <= 10),
    fewer,
  );
  row("one scanning slip", [SCANNING_SLIP]);
  row("one illegible move", [ILLEGIBLE], 1, masters, fewer);
  for (const [name, slip] of Object.entries(NUMBERED_GAPS)) row(name, [slip], 1, masters, fewer);
  for (const name of ["move left out", "pair left out"])
    row(`${name}, and renumbered`, [OTHER_SLIPS[name]], 1, masters, fewer);
  if (process.env.PGN_CORPUS) printRow("real sheets", realSheets(process.env.PGN_CORPUS));
}
