// Programs write the same format from White's side or from the mover's, so each game decides for itself.
import type { ScoreFormat, WrittenScore } from "./engine-comments";

/** Nearer to level than this, two engines often disagree on who is better. */
const CLEAR_PAWNS = 0.5;
/** What it takes to overrule a writer's habit: a few blunders in a row also swing the score at every ply. */
const FEWEST_PAIRS = 4;
const MAJORITY = 0.8;
/** In a level game, the two sides' scores are compared by how they change over this many plies. */
const SPAN = 20;
const FEWEST_CHANGES = 20;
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
  const squashed = (at: number, side: number): number => Math.tanh(pairs[at][side] / 2);
  const [first, second] = [0, 1].map((side) =>
    pairs.slice(SPAN).map((_, at) => squashed(at + SPAN, side) - squashed(at, side)),
  );
  if (first.length < FEWEST_CHANGES) return 0;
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
  const correlation = correlationOf(pairs);
  if (Math.abs(correlation) >= LEAST_CORRELATION) return correlation < 0;
  return (
    format === "cutechess" || mainLine.some((score) => score?.format === format && score.followsPrediction)
  );
}

/** The formats that a game writes from the mover's side, given the score at each ply of its main line. */
export const moverFormats = (mainLine: (WrittenScore | undefined)[]): ScoreFormat[] =>
  (["eval-depth", "cutechess", "ev"] as const).filter((format) => isFromMover(mainLine, format));
