// Whether a position is mate or stalemate, and whether a side has the men to mate.
import { Board } from "./board";
import { BISHOP, Color, EMPTY, KNIGHT, PAWN, QUEEN, roleOf, ROOK } from "./pieces";
import { leavesKingSafe } from "./proof";
import {
  backRankOf,
  between,
  bitOf,
  firstOf,
  forward,
  NO_SQUARE,
  pawnReach,
  reach,
  Square,
  Squares,
} from "./squares";

export const enum Ending {
  None,
  Checkmate,
  Stalemate,
  /** A castling of Chess960 may be the only move, or a move was refused. */
  Unproven,
}

function pawnTargets(board: Board, color: Color, from: Square): Squares {
  const captures = pawnReach(color, from) & board.menOf(color ^ 1);
  const step = from + forward(color);
  if (board.pieceOn(step) !== EMPTY) return captures;
  const leap = from >> 3 === 1 + 5 * color ? bitOf(step + forward(color)) & ~board.occupied : 0;
  return captures | bitOf(step) | leap;
}

function canMove(board: Board, color: Color, from: Square): bool {
  const role = roleOf(board.pieceOn(from));
  let targets = role === PAWN ? pawnTargets(board, color, from) : reach(role, from) & ~board.menOf(color);
  for (; targets !== 0; targets &= targets - 1) {
    const to = firstOf(targets);
    if ((between(from, to) & board.occupied) === 0 && leavesKingSafe(board, color, from, to, to)) return true;
  }
  return false;
}

export function endingOf(board: Board): Ending {
  const color = board.turn;
  if (board.leapingPawn !== NO_SQUARE) return Ending.None;
  for (let men = board.menOf(color); men !== 0; men &= men - 1)
    if (canMove(board, color, firstOf(men))) return Ending.None;
  if (board.inCheck) return Ending.Checkmate;
  return (board.rights & backRankOf(color)) !== 0 ? Ending.Unproven : Ending.Stalemate;
}

/** A pawn, a rook, a queen, or a bishop and a knight: with these, a side can mate whatever the other has. */
export function hasMatingMen(board: Board, color: Color): bool {
  return (
    (board.squaresOf(color, PAWN) | board.squaresOf(color, ROOK) | board.squaresOf(color, QUEEN)) !== 0 ||
    (board.squaresOf(color, BISHOP) !== 0 && board.squaresOf(color, KNIGHT) !== 0)
  );
}
