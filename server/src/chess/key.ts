// What makes two positions the same. A FEN does not: its counters and its en passant field depend on the move order.
import { type Geometry, NO_SQUARE, type Square } from "./geometry";
import { EN_PASSANT, kindOf } from "./move";
import { isLegal, someMove } from "./movegen";
import { BLACK, COLORS, EMPTY, PAWN, type Piece, pieceOf, ROLES } from "./piece";
import type { Position } from "./position";
import type { Variant } from "./variant";
import { chess960 } from "./variants/chess960";
import { standard } from "./variants/standard";

/**
 * A Zobrist hash of 53 bits, which is what a number holds. Among ten million positions, a search has a
 * one-in-a-billion chance of returning a wrong position.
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

export function canTakeEnPassant(position: Position): boolean {
  if (position.leapingPawn === NO_SQUARE) return false;
  const { board, turn, variant } = position;
  // Looking for a pawn that stands ready spares nearly every search of the moves.
  const isAttacked = (square: Square): boolean =>
    variant.pawns.captures[turn].some((step) => board[square - step] === pieceOf(turn, PAWN));
  return (
    position.enPassantSquares().some(isAttacked) &&
    someMove(position, (move) => kindOf(move) === EN_PASSANT && isLegal(position, move))
  );
}

const numberOfVariant = (variant: Variant): number =>
  [...variant.name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) & 0xffffff, 0);

const pieceWords = new Map<Geometry, Int32Array>();

/** By a square's place in the geometry's list, then by piece and half. An empty square adds nothing. */
function pieceWordsOf(geometry: Geometry): Int32Array {
  let words = pieceWords.get(geometry);
  if (words) return words;
  words = new Int32Array(geometry.squares.length << 6);
  for (const piece of COLORS.flatMap((color) => ROLES.map((role) => pieceOf(color, role))))
    for (let index = 0; index < geometry.squares.length; index++) {
      const at = (index << 6) | (piece << 1);
      words[at] = wordOf(piece, geometry.squares[index], 0);
      words[at + 1] = wordOf(piece, geometry.squares[index], 1);
    }
  pieceWords.set(geometry, words);
  return words;
}

/** All that counts besides the pieces, as pairs of a feature and its square or value. */
function featuresOf(position: Position): number[] {
  const { board, geometry, variant, marks, pockets, checksGiven } = position;
  const features: number[] = [];
  if (position.turn === BLACK) features.push(Feature.BlackToMove, 0);
  for (const rook of position.castlingRooks)
    if (rook !== NO_SQUARE) features.push(Feature.CastlingRook, rook);
  if (canTakeEnPassant(position)) features.push(Feature.EnPassantPawn, position.leapingPawn);
  // Chess960 is standard chess from other starts.
  if (variant === standard || variant === chess960) return features;
  features.push(
    Feature.Variant,
    numberOfVariant(variant),
    Feature.Checks,
    256 * checksGiven[0] + checksGiven[1],
  );
  pockets?.forEach((count, piece) => count > 0 && features.push(Feature.Pocket, 256 * piece + count));
  for (const square of marks ? geometry.squares : [])
    if (marks?.[square] && board[square] !== EMPTY) features.push(Feature.Marked, square);
  return features;
}

/** The same for the same position, however it was reached. */
export function keyOf(position: Position): Key {
  const { board, geometry } = position;
  const { squares } = geometry;
  const words = pieceWordsOf(geometry);
  let low = 0;
  let high = 0;
  for (let index = 0; index < squares.length; index++) {
    const at = (index << 6) | (board[squares[index]] << 1);
    low ^= words[at];
    high ^= words[at + 1];
  }
  const extras = featuresOf(position);
  for (let at = 0; at < extras.length; at += 2) {
    low ^= wordOf(extras[at], extras[at + 1], 0);
    high ^= wordOf(extras[at], extras[at + 1], 1);
  }
  return joinKey(low, high);
}
