import { startPosition } from "../chess/fen/fen";
import { EMPTY, OFF_BOARD } from "../chess/piece";
import type { Position } from "../chess/position";
import { standard } from "../chess/variants/standard";

/** A piece on a square where it does not start, as one number. */
export type Placement = number;

export function placementsOf({ board, geometry }: Position): Placement[] {
  const start = startPosition(standard).board;
  const placements: Placement[] = [];
  for (const square of geometry.squares)
    if (board[square] !== EMPTY && board[square] !== start[square])
      placements.push(square * OFF_BOARD + board[square]);
  return placements;
}
