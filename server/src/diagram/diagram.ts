import type { Square } from "../chess/geometry";
import { fromOf, type Move, toOf } from "../chess/move";
import type { Position } from "../chess/position";

export type Ink = "green" | "red" | "yellow" | "blue";

/** An arrow, or a circle if both ends are the same. */
export interface Drawing {
  from: Square;
  to: Square;
  ink: Ink;
}

/** A position with all that is drawn on it. It holds no text from a user's file. */
export interface Diagram {
  position: Position;
  lastMove?: Move;
  /** The squares at fault. */
  marked?: readonly Square[];
  drawings?: readonly Drawing[];
  isFlipped?: boolean;
}

export function lastMoveSquares({ lastMove = 0 }: Diagram): Square[] {
  return [...new Set([fromOf(lastMove), toOf(lastMove)])].filter(Boolean);
}
