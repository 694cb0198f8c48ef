// Injects seeded slips into real games, and counts how often a repair gives back the game as played.
// It is bundled as the product is, since tsx makes closures several times slower.
import { analyzeGame } from "../../server/src/game/game";
import { Linter } from "../../server/src/lint/linter";
import { repairsFor } from "../../server/src/repair/repairs";
import { applyEdits } from "../../server/src/text/span";
import { seeded } from "../../test/support/games";
import { median, percentile } from "./games";
import { failureIn, movesOf, percent, unseenGames } from "./sheets";
import { NUMBERED_GAPS, ONE_CHARACTER_SLIPS, OTHER_SLIPS, SCANNING_SLIP, type Slip, written } from "./slips";
import { benchWholeGames } from "./whole-game";

const [seed = 1, trialCount = 200] = process.argv.slice(2, 4).map(Number);
const linter = new Linter({});
const random = seeded(seed);
const games = unseenGames("twic.pgn");

interface Outcome {
  /** From 0, or -1 if the true repair is not offered. */
  rank: number;
  milliseconds: number;
  plies: number;
}

interface Conditions {
  /** Whether the slip must show only at a later move, or at once. */
  surfacesLater?: boolean;
  hasSecondSlip?: boolean;
}

function trial(slip: Slip, { surfacesLater, hasSecondSlip }: Conditions): Outcome | undefined {
  let truth = games[random(games.length)];
  const index = random(truth.length);
  let spoiled = slip(truth, index, random);
  const failedAt = spoiled && failureIn(spoiled);
  if (
    !spoiled ||
    failedAt === undefined ||
    (surfacesLater !== undefined && surfacesLater !== failedAt > index)
  )
    return undefined;
  if (hasSecondSlip) {
    const second = failedAt + 6 + random(20);
    const word =
      second < truth.length ? ONE_CHARACTER_SLIPS["wrong rank"](truth, second, random)?.[second] : undefined;
    if (!word) return undefined;
    [truth, spoiled] = [truth.with(second, word), spoiled.with(second, word)];
  }
  const text = written(spoiled);
  const started = performance.now();
  const game = analyzeGame(text, {});
  const repairs = linter.lint(game).flatMap((finding) => repairsFor(game, finding));
  const milliseconds = performance.now() - started;
  return {
    rank: repairs.findIndex(({ edits }) => movesOf(applyEdits(text, edits)).join() === truth.join()),
    milliseconds,
    plies: truth.length,
  };
}

/** Some slips are too rare to meet some conditions often, so the tries are bounded. */
function trials(slip: Slip, count: number, conditions: Conditions = {}): Outcome[] {
  const outcomes: Outcome[] = [];
  for (let tries = 0; outcomes.length < count && tries < 400 * count; tries++)
    outcomes.push(...[trial(slip, conditions)].filter((outcome) => outcome !== undefined));
  return outcomes;
}

const halfLater = (slip: Slip, hasSecondSlip = false): Outcome[] =>
  [true, false].flatMap((surfacesLater) => trials(slip, trialCount / 2, { surfacesLater, hasSecondSlip }));

function printRow(name: string, outcomes: Outcome[]): void {
  const share = (most: number): string =>
    percent(outcomes.filter(({ rank }) => rank >= 0 && rank < most).length, outcomes.length);
  const times = outcomes.map(({ milliseconds }) => milliseconds);
  console.log(
    `| ${name} | ${outcomes.length} | ${share(1)} | ${share(3)} | ${median(times).toFixed(0)} | ${percentile(times, 0.95).toFixed(0)} |`,
  );
}

console.log(`${games.length} games, seed ${seed}\n`);
console.log("| Slip | Trials | First | In the first three | Median ms | 95th percentile ms |\n|-|-|-|-|-|-|");
const oneCharacter = Object.entries(ONE_CHARACTER_SLIPS).map(
  ([name, slip]) => [name, halfLater(slip)] as const,
);
const others = Object.entries({ "scanning slip": SCANNING_SLIP, ...OTHER_SLIPS, ...NUMBERED_GAPS }).map(
  ([name, slip]) => [name, trials(slip, trialCount)] as const,
);
for (const [name, outcomes] of oneCharacter) printRow(name, outcomes);
printRow(
  "**all one-character slips**",
  oneCharacter.flatMap(([, outcomes]) => outcomes),
);
printRow("wrong file, with a second slip later", halfLater(ONE_CHARACTER_SLIPS["wrong file"], true));
for (const [name, outcomes] of others) printRow(name, outcomes);
printRow(
  "any slip, in a game of 70 moves or more",
  [...oneCharacter, ...others].flatMap(([, outcomes]) => outcomes).filter(({ plies }) => plies >= 140),
);
console.log();
benchWholeGames(trialCount, random);
