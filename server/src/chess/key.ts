// What makes two positions the same. A FEN does not: its counters and its en passant field depend on the move order.
import { NO_SQUARE, type Square } from "./geometry";
import { EN_PASSANT, kindOf } from "./move";
import { isLegal, someMove } from "./movegen";
import { BLACK, EMPTY, type Piece } from "./piece";
import type { Position } from "./position";
import type { Variant } from "./variant";
import { chess960 } from "./variants/chess960";
import { standard } from "./variants/standard";

/**
 * A Zobrist hash of 53 bits, which is what a number holds. Among ten million positions, a query meets a
 * stranger with its key once in a billion times.
 */
export type Key = number;

/** What can be true of a square besides the piece on it. They are numbered on from the pieces, which are below 32. */
export const enum Feature {
  CastlingRook = 32,
  EnPassantPawn,
  Marked,
  BlackToMove,
  Pocket,
  Checks,
  Variant,
}

/** One of the two words that stand for a piece or feature on a square. A key joins the XOR of each kind. */
export function wordOf(what: Piece | Feature, square: Square, half: 0 | 1): number {
  let word = Math.imul(((square << 7) | (what << 1) | half) + 1, 0x9e3779b1);
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

export const joinKey = (low: number, high: number): Key => (high >>> 11) * 2 ** 32 + (low >>> 0);

const canTakeEnPassant = (position: Position): boolean =>
  position.leapingPawn !== NO_SQUARE &&
  someMove(position, (move) => kindOf(move) === EN_PASSANT && isLegal(position, move));

const numberOfVariant = (variant: Variant): number =>
  [...variant.name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) & 0xffffff, 0);

/** The same for the same position, however it was reached. */
export function keyOf(position: Position): Key {
  const { board, geometry, variant, marks, pockets, checksGiven } = position;
  let [low, high] = [0, 0];
  const add = (what: Piece | Feature, square: Square): void => {
    low ^= wordOf(what, square, 0);
    high ^= wordOf(what, square, 1);
  };
  for (const square of geometry.squares) {
    if (board[square] === EMPTY) continue;
    add(board[square], square);
    if (marks?.[square]) add(Feature.Marked, square);
  }
  if (position.turn === BLACK) add(Feature.BlackToMove, 0);
  for (const rook of position.castlingRooks) if (rook !== NO_SQUARE) add(Feature.CastlingRook, rook);
  if (canTakeEnPassant(position)) add(Feature.EnPassantPawn, position.leapingPawn);
  // Chess960 is standard chess from other starts.
  if (variant === standard || variant === chess960) return joinKey(low, high);
  add(Feature.Variant, numberOfVariant(variant));
  add(Feature.Checks, 256 * checksGiven[0] + checksGiven[1]);
  pockets?.forEach((count, piece) => add(Feature.Pocket, 256 * piece + count));
  return joinKey(low, high);
}
