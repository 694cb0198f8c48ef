import { NO_SQUARE, type Square } from "./geometry";
import { DROP, type Move, moveOf, NO_MOVE } from "./move";
import { COLOR_NAMES, EMPTY, pieceOf, type Role, ROLE_NAMES } from "./piece";
import type { Position } from "./position";

/** Why the side to move cannot put this piece there, leaving aside its king and the variant's own limits. */
export function dropFault(position: Position, role: Role, to: Square): string | undefined {
  const { pockets, turn } = position;
  if (!pockets)
    return `pieces cannot be dropped in ${position.variant.name}. Does the game need another Variant tag?`;
  if (pockets[pieceOf(turn, role)] === 0) return `${COLOR_NAMES[turn]} has no ${ROLE_NAMES[role]} in hand`;
  return position.board[to] === EMPTY ? undefined : `${position.geometry.nameOf(to)} is not empty`;
}

export function dropMove(position: Position, role: Role, to: Square): Move {
  const canDrop = position.pockets?.[pieceOf(position.turn, role)] && position.board[to] === EMPTY;
  return canDrop ? moveOf(NO_SQUARE, to, role, DROP) : NO_MOVE;
}
