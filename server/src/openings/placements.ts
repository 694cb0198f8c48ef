import { startPosition } from "../chess/fen/fen";
import type { Square } from "../chess/geometry";
import { type Color, colorOf, EMPTY, OFF_BOARD, PAWN, type Piece, pieceOf, roleOf } from "../chess/piece";
import type { Position } from "../chess/position";
import { standard } from "../chess/variants/standard";

/** A piece on a square where it does not start, as one number. */
export type Placement = number;

const placementOf = (piece: Piece, square: Square): Placement => square * OFF_BOARD + piece;

export const pawnOn = (color: Color, square: string): Placement =>
  placementOf(pieceOf(color, PAWN), standard.geometry.squareNamed(square));

export function placementsOf({ board, geometry }: Position): Placement[] {
  const start = startPosition(standard).board;
  const placements: Placement[] = [];
  for (const square of geometry.squares)
    if (board[square] !== EMPTY && board[square] !== start[square])
      placements.push(placementOf(board[square], square));
  return placements;
}

const FILE_COUNT = 8;

/** Each file on which a side has no pawn left, as one number for the side and the file. Placements do not show captures. */
export function emptiedFilesOf({ board, geometry }: Position): number[] {
  const emptied = new Set(Array(2 * FILE_COUNT).keys());
  for (const square of geometry.squares)
    if (roleOf(board[square]) === PAWN)
      emptied.delete(colorOf(board[square]) * FILE_COUNT + geometry.fileOf[square]);
  return [...emptied];
}
