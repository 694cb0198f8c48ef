import { NO_SQUARE, type Square } from "./geometry";
import {
  type Color,
  colorBit,
  colorOf,
  EMPTY,
  KNIGHT,
  PAWN,
  type Piece,
  QUEEN,
  roleOf,
  slides,
} from "./piece";
import type { Position } from "./position";

/** The first square from `from` along the step that is not empty. It may be off the board. */
export function firstOccupied(board: readonly Piece[], from: Square, step: number): Square {
  let square = from + step;
  while (board[square] === EMPTY) square += step;
  return square;
}

/** The first square in the way between two squares of one line, or NO_SQUARE. */
export function blockerBetween({ board, geometry }: Position, from: Square, to: Square): Square {
  const step = geometry.stepToward(from, to);
  for (let square = from + step; square !== to; square += step) if (board[square] !== EMPTY) return square;
  return NO_SQUARE;
}

export function pawnAttacks(position: Position, color: Color, from: Square, to: Square): boolean {
  const { captures, range } = position.variant.pawns;
  const steps = captures[color];
  return (
    to - from === steps[0] ||
    to - from === steps[1] ||
    (steps.length > 2 && to - from === steps[2] && range[color][from] > 1)
  );
}

/** Whether the piece on `from` attacks `to`. */
export function attacks(position: Position, from: Square, to: Square): boolean {
  const piece = position.board[from];
  const role = roleOf(piece);
  if (role === PAWN) return pawnAttacks(position, colorOf(piece), from, to);
  if (!position.geometry.reaches(role, from, to)) return false;
  return !slides(role) || blockerBetween(position, from, to) === NO_SQUARE;
}

export function isAttacked(position: Position, square: Square, by: Color): boolean {
  const { board, geometry } = position;
  const own = colorBit(by);
  const lines = geometry.steps[QUEEN];
  for (let index = 0; index < lines.length; index++) {
    const from = firstOccupied(board, square, lines[index]);
    if ((board[from] & own) === 0) continue;
    const role = roleOf(board[from]);
    if (role === PAWN ? pawnAttacks(position, by, from, square) : geometry.reaches(role, from, square))
      return true;
  }
  const leaps = geometry.steps[KNIGHT];
  for (let index = 0; index < leaps.length; index++)
    if (board[square + leaps[index]] === (own | KNIGHT)) return true;
  return false;
}

/** Slower than `isAttacked`, for messages and diagrams. */
export function attackersOf(position: Position, square: Square, by: Color): Square[] {
  return position.geometry.squares.filter(
    (from) => (position.board[from] & colorBit(by)) !== 0 && attacks(position, from, square),
  );
}

/** The piece of the given colour that attacks `king` through `square`, were that square empty; or NO_SQUARE. */
export function attackerThrough(position: Position, king: Square, square: Square, by: Color): Square {
  const { board, geometry } = position;
  const step = geometry.stepToward(king, square);
  if (step === 0 || blockerBetween(position, king, square) !== NO_SQUARE) return NO_SQUARE;
  const behind = firstOccupied(board, square, step);
  const piece = board[behind];
  if ((piece & colorBit(by)) === 0 || !slides(roleOf(piece))) return NO_SQUARE;
  return geometry.reaches(roleOf(piece), behind, king) ? behind : NO_SQUARE;
}
