import { type Color, WHITE } from "../chess/piece";
import { type Ending, WINS } from "../chess/variant";
import type { Evaluation } from "../pgn/annotations/commands";
import { writeEvaluation } from "../pgn/annotations/scores";

/** From White's side. */
export interface Score {
  /** Infinite where there is a mate, so that its sign always says who is better. */
  centipawns: number;
  /** In moves, and 0 for a win that is on the board. */
  mate?: number;
}

/** Engines give a tablebase win a huge score, which other programs could take for a mate. */
const MOST_CENTIPAWNS = 20_000;

export const signOf = (side: Color): number => (side === WHITE ? 1 : -1);
export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function scoreOfEngine(unit: "cp" | "mate", value: number, mover: Color): Score {
  if (unit === "cp")
    return { centipawns: signOf(mover) * clamp(value, -MOST_CENTIPAWNS, MOST_CENTIPAWNS) || 0 };
  return { centipawns: signOf(mover) * (value > 0 ? Infinity : -Infinity), mate: Math.abs(value) };
}

export function scoreOfEnding({ result }: Ending): Score {
  if (result !== WINS[0] && result !== WINS[1]) return { centipawns: 0 };
  return { centipawns: result === WINS[0] ? Infinity : -Infinity, mate: 0 };
}

export const evaluationOf = ({ centipawns, mate }: Score): Evaluation =>
  mate === undefined ? { pawns: centipawns / 100 } : { mate: Math.sign(centipawns) * mate };

export const scoreOfEvaluation = (evaluation: Evaluation): Score =>
  "mate" in evaluation
    ? { centipawns: evaluation.mate < 0 ? -Infinity : Infinity, mate: Math.abs(evaluation.mate) }
    : { centipawns: Math.round(100 * evaluation.pawns) };

/** For a reader, such as "+0.25" or "#−3". */
export const writeScore = (score: Score): string =>
  score.mate === 0 ? WINS[score.centipawns > 0 ? 0 : 1] : writeEvaluation(evaluationOf(score));
