// Moves as engines write them: e2e4, e7e8q and N@f3.
import { CASTLING, DROP, fromOf, kindOf, type Move, newRoleOf, NO_MOVE, NULL_MOVE, toOf } from "../move";
import { isLegal, someMove } from "../movegen";
import { ROLE_LETTERS } from "../piece";
import { type Position } from "../position";

/** For a legal move. In Chess960 a castling king takes its own rook, since it may not move at all. */
export function writeUci(position: Position, move: Move): string {
  if (move === NULL_MOVE) return "0000";
  const { geometry, variant } = position;
  const to = geometry.nameOf(toOf(move));
  if (kindOf(move) === DROP) return `${ROLE_LETTERS[newRoleOf(move)]}@${to}`;
  // Two numbers would run together.
  const from = geometry.nameOf(fromOf(move)) + (geometry.hasNumberedCells ? "-" : "");
  if (kindOf(move) !== CASTLING) return from + to + ROLE_LETTERS[newRoleOf(move)].trim().toLowerCase();
  const rook = position.rookOn(position.castlingOf(move).wing);
  return from + (variant.castlesFromAnywhere ? geometry.nameOf(rook) : to);
}

/** NO_MOVE unless the word is a legal move. */
export function readUci(position: Position, word: string): Move {
  const wanted = word.toLowerCase();
  // A drop has no origin, and neither has its word.
  const from = position.geometry.squareNamed(wanted.slice(0, 2));
  let found = NO_MOVE;
  someMove(position, (move) => {
    if (fromOf(move) !== from) return false;
    if (writeUci(position, move).toLowerCase() === wanted && isLegal(position, move)) found = move;
    return found !== NO_MOVE;
  });
  return found;
}
