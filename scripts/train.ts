// Fits the weights of repair/play to real games. It takes every second game, and the benchmark the others.
import { writeFileSync } from "node:fs";
import { analyzeGame } from "../server/src/game/game";
import { movesUpTo, walk } from "../server/src/game/walk";
import { FEATURE_COUNT, Features } from "../server/src/repair/play/features";
import {
  historyAfter,
  likelyLegalMoves,
  NO_HISTORY,
  WEIGHT_STEPS,
  WEIGHT_ZERO,
} from "../server/src/repair/play/plausibility";
import { corpusFile, gamesIn } from "./bench/games";

/** Masters, and club players at speed. */
const SOURCES = ["twic.pgn", "lichess.pgn"];
const EPOCHS = 3;
const RATE = 0.15;
/** It keeps the steps small for a feature that is seldom seen. */
const CAUTION = 4;
/** Printable characters. */
const [LOWEST, HIGHEST] = [35, 126];

const weights = new Float64Array(FEATURE_COUNT);
const squares = new Float64Array(FEATURE_COUNT).fill(CAUTION);
const gradient = new Map<number, number>();
const features = new Features();

/** Gives the cost of the game's moves, and their count. */
function pass(text: string, learns: boolean): [cost: number, count: number] {
  const { syntax, replay } = analyzeGame(text, {});
  if (!replay?.end) return [0, 0];
  let [history, cost] = [NO_HISTORY, 0];
  for (const { before, move } of walk(movesUpTo(replay, syntax.mainLine.moves.at(-1)))) {
    features.set(before, history);
    const moves = likelyLegalMoves(before);
    const seen = moves.map((candidate) => features.indices.slice(0, features.of(candidate)));
    const odds = seen.map((indices) => Math.exp(indices.reduce((sum, index) => sum + weights[index], 0)));
    const total = odds.reduce((sum, value) => sum + value, 0);
    cost -= Math.log(odds[moves.indexOf(move)] / total || 1);
    history = historyAfter(history, before, move);
    if (!learns) continue;
    gradient.clear();
    for (const [at, indices] of seen.entries())
      for (const index of indices)
        gradient.set(index, (gradient.get(index) ?? 0) + Number(moves[at] === move) - odds[at] / total);
    for (const [index, slope] of gradient)
      weights[index] += (RATE * slope) / Math.sqrt((squares[index] += slope * slope));
  }
  return [cost, syntax.mainLine.moves.length];
}

const files = SOURCES.map((name) => {
  const text = corpusFile(name);
  if (text === undefined) throw new Error(`PGN_CORPUS must name a folder with clean/${name}.`);
  return gamesIn(text);
});
for (let epoch = 0; epoch < EPOCHS; epoch++)
  for (let index = 0; files.some((games) => index < games.length); index += 2)
    for (const games of files) pass(games[index] ?? "", true);
for (const [at, games] of files.entries()) {
  const results = games.filter((_, index) => index % 10 === 1).map((text) => pass(text, false));
  const [cost, count] = [0, 1].map((column) => results.reduce((sum, result) => sum + result[column], 0));
  console.log(
    `${SOURCES[at]}: an unseen move is as uncertain as one of ${Math.exp(cost / count).toFixed(1)}`,
  );
}
const codes = [...weights].map((weight) =>
  Math.max(LOWEST, Math.min(HIGHEST, WEIGHT_ZERO + Math.round(weight * WEIGHT_STEPS))),
);
writeFileSync(
  "server/src/repair/play/weights.ts",
  `// Written by \`npm run train\`.\nexport const PACKED_WEIGHTS =\n  ${JSON.stringify(String.fromCharCode(...codes))};\n`,
);
