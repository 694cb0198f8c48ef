import type { Square } from "../chess/geometry";
import { fromOf, type Move, toOf } from "../chess/move";
import { type Color, type Piece, pieceOf, ROLES } from "../chess/piece";
import type { Position } from "../chess/position";

export type Ink = "green" | "red" | "yellow" | "blue";

/** An arrow, or a circle if both ends are the same. */
export interface Drawing {
  from: Square;
  to: Square;
  ink: Ink;
}

/** A board with all that is drawn on it. It holds no text from a user's file. */
export interface Picture {
  position: Pick<Position, "geometry" | "turn" | "kings" | "inCheck" | "pockets"> & {
    board: readonly Piece[];
  };
  /** By colour, the promotion zones to show. */
  zones?: readonly (readonly Square[])[];
  lastMove?: Move;
  /** The squares at fault. */
  faulty?: readonly Square[];
  drawings?: readonly Drawing[];
  isFlipped?: boolean;
}

/** A picture of a position in some game. */
export interface Diagram extends Picture {
  position: Position;
}

export function pocketOf({ pockets }: Picture["position"], color: Color): { piece: Piece; count: number }[] {
  const pieces = ROLES.map((role) => pieceOf(color, role));
  return pieces.map((piece) => ({ piece, count: pockets?.[piece] ?? 0 })).filter(({ count }) => count > 0);
}

export function lastMoveSquares({ lastMove = 0 }: Picture): Square[] {
  return [...new Set([fromOf(lastMove), toOf(lastMove)])].filter(Boolean);
}
