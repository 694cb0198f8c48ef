// Programs write the same format from White's side or from the mover's, so each game decides for itself.
import type { ScoreFormat, WrittenScore } from "./engine-comments";

/** Nearer to level than this, two engines often disagree on who is better. */
const CLEAR_PAWNS = 0.5;
/** What it takes to overrule a writer's habit: a few blunders in a row also swing the score at every ply. */
const FEWEST_PAIRS = 4;
const MAJORITY = 0.8;
/** What it takes in a level game, where the scores of two engines have much less in common. */
const FEWEST_LEVEL_PAIRS = 30;
const LEAST_CORRELATION = 0.3;

/** The scores of two plies in a row, in pawns: that of the side that moved first in the game, then the other's. */
type Pair = [number, number];

function pairsIn(mainLine: (WrittenScore | undefined)[], format: ScoreFormat): Pair[] {
  const pawns = mainLine.map((score) => {
    if (score?.format !== format) return undefined;
    return "mate" in score.evaluation ? 100 * Math.sign(score.evaluation.mate) : score.evaluation.pawns;
  });
  return pawns.flatMap((own, ply): Pair[] => {
    const last = pawns[ply - 1];
    return own === undefined || last === undefined ? [] : [ply % 2 ? [last, own] : [own, last]];
  });
}

/** 1 if the two sides' scores rise and fall together, -1 if against each other. An engine's optimism does not count. */
function correlationOf(pairs: Pair[]): number {
  const [first, second] = [0, 1].map((side) => {
    const squashed = pairs.map((pair) => Math.tanh(pair[side] / 2));
    const mean = squashed.reduce((sum, score) => sum + score, 0) / pairs.length;
    // Whole thousandths, lest rounding errors correlate where a score never changes.
    return squashed.map((score) => Math.round(1000 * (score - mean)));
  });
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  return dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second)) || 0;
}

/** From the mover's side a lasting advantage changes its sign at every ply, and from White's it keeps it. */
function isFromMover(mainLine: (WrittenScore | undefined)[], format: ScoreFormat): boolean {
  if (!mainLine.some((score) => score?.format === format)) return false;
  const pairs = pairsIn(mainLine, format);
  const clear = pairs.filter((pair) => pair.every((pawns) => Math.abs(pawns) >= CLEAR_PAWNS));
  const changed = clear.filter(([first, second]) => first * second < 0).length;
  const enough = Math.max(FEWEST_PAIRS, MAJORITY * clear.length);
  if (changed >= enough) return true;
  if (clear.length - changed >= enough) return false;
  const correlation = pairs.length >= FEWEST_LEVEL_PAIRS ? correlationOf(pairs) : 0;
  if (Math.abs(correlation) >= LEAST_CORRELATION) return correlation < 0;
  return (
    format === "cutechess" || mainLine.some((score) => score?.format === format && score.followsPrediction)
  );
}

/** The formats that a game writes from the mover's side, given the score at each ply of its main line. */
export const moverFormats = (mainLine: (WrittenScore | undefined)[]): ScoreFormat[] =>
  (["eval-depth", "cutechess", "ev"] as const).filter((format) => isFromMover(mainLine, format));
