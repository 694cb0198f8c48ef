import { NO_SQUARE, type Square } from "./geometry";
import {
  BISHOP,
  type Color,
  colorBit,
  colorOf,
  EMPTY,
  KING,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  roleOf,
  ROOK,
  slides,
} from "./piece";
import type { Position } from "./position";

/** The first square from `from` along the step that is not empty. It may be off the board. */
export function firstOccupied(board: Uint8Array, from: Square, step: number): Square {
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
  const { board } = position;
  const { steps } = position.geometry;
  const queen = pieceOf(by, QUEEN);
  const king = pieceOf(by, KING);
  for (let role = BISHOP; role <= ROOK; role++) {
    for (const step of steps[role]) {
      if (board[square + step] === king) return true;
      const piece = board[firstOccupied(board, square, step)];
      if (piece === queen || piece === pieceOf(by, role)) return true;
    }
  }
  for (const step of steps[KNIGHT]) if (board[square + step] === pieceOf(by, KNIGHT)) return true;
  for (const step of steps[QUEEN]) {
    const from = square + step;
    if (board[from] === pieceOf(by, PAWN) && pawnAttacks(position, by, from, square)) return true;
  }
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
