import { attackersOf } from "../../../chess/attacks";
import type { Square } from "../../../chess/geometry";
import { type Color, KING, opposite, roleOf } from "../../../chess/piece";
import type { Position } from "../../../chess/position";

/** The pieces that check a side's king. Touching kings have a row of their own. */
export function checkersOf(position: Position, color: Color): Square[] {
  if (!position.isChecked(color)) return [];
  return attackersOf(position, position.kings[color], opposite(color)).filter(
    (square) => roleOf(position.board[square]) !== KING,
  );
}
