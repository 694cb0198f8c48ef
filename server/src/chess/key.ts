// What makes two positions the same. A FEN does not: its counters and its en passant field depend on the move order.
import { NO_SQUARE } from "./geometry";
import { EN_PASSANT, kindOf } from "./move";
import { isLegal, someMove } from "./movegen";
import { writeFen } from "./fen/fen";
import type { Position } from "./position";

export const canTakeEnPassant = (position: Position): boolean =>
  position.leapingPawn !== NO_SQUARE &&
  someMove(position, (move) => kindOf(move) === EN_PASSANT && isLegal(position, move));

/** The same text for the same position, however it was reached. */
export function identityOf(position: Position): string {
  const bare = Object.assign(position.clone(), { halfmoveClock: 0, moveNumber: 1 });
  if (!canTakeEnPassant(position)) bare.leapingPawn = NO_SQUARE;
  return `${position.variant.name} ${writeFen(bare)}`;
}
