// A move in 15 bits, which says all that playing it needs.
import { Square } from "./squares";

export type Move = i32;
export const NO_MOVE: Move = 0;

/** The kinds from 2 to 5 are promotions, and are the new role. */
export const ORDINARY = 0;
/** A pawn's double step, after which it can legally be taken en passant. */
export const LEAP = 1;
export const EN_PASSANT = 6;
/** From the king to its rook. */
export const CASTLING = 7;

export function moveOf(from: Square, to: Square, kind: i32): Move {
  return from | (to << 6) | (kind << 12);
}

export function fromOf(move: Move): Square {
  return move & 63;
}

export function toOf(move: Move): Square {
  return (move >> 6) & 63;
}

export function kindOf(move: Move): i32 {
  return (move >> 12) & 7;
}
