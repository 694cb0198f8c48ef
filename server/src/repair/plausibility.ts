import { attackersOf, isAttacked } from "../chess/attacks";
import type { Move } from "../chess/move";
import { colorBit, EMPTY, KING, opposite, roleOf } from "../chess/piece";
import type { Position } from "../chess/position";

/** By role, in pawns. */
const VALUES = [0, 1, 3, 3, 5, 9, 20];

/** Whether the side to move can win more than a pawn by a single capture. */
function canWinPiece(position: Position): boolean {
  const { board, geometry, turn } = position;
  return geometry.squares.some((square) => {
    const role = roleOf(board[square]);
    if (
      !(board[square] & colorBit(opposite(turn))) ||
      VALUES[role] < 3 ||
      role === KING ||
      !isAttacked(position, square, turn)
    )
      return false;
    if (!isAttacked(position, square, opposite(turn))) return true;
    return attackersOf(position, square, turn).some(
      (from) => VALUES[role] - VALUES[roleOf(board[from])] >= 2,
    );
  });
}

/** How often a piece hangs and the reply passes it by. Real games have few such moments, and wrong repairs many. */
export function oversightsIn(start: Position, moves: readonly Move[]): number {
  const position = start.clone();
  let count = 0;
  for (const move of moves) {
    const isMissed = !position.inCheck && position.capturedBy(move) === EMPTY && canWinPiece(position);
    position.play(move);
    if (isMissed && !position.inCheck) count++;
  }
  return count;
}
