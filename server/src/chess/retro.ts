import { attacks } from "./attacks";
import { leapsOf } from "./fen/en-passant";
import { NO_SQUARE, type Square } from "./geometry";
import { NO_MOVE } from "./move";
import { pawnMove } from "./movegen";
import {
  colorBit,
  EMPTY,
  KNIGHT,
  NO_ROLE,
  opposite,
  PAWN,
  type Piece,
  pieceOf,
  QUEEN,
  roleOf,
} from "./piece";
import type { Position } from "./position";

/** The position with the last move taken back, for each thing that the move could have captured. */
function* takenBack(position: Position, from: Square, to: Square, mover: Piece): Generator<Position> {
  const victim = position.turn;
  const undo = (captured: Piece): Position => {
    const before = position.clone();
    before.turn = opposite(victim);
    before.board[from] = mover;
    before.board[to] = captured;
    before.leapingPawn = NO_SQUARE;
    return before;
  };
  yield undo(EMPTY);
  // Any piece serves: it only has to have stood there.
  yield undo(pieceOf(victim, KNIGHT));
  if (roleOf(mover) !== PAWN) return;
  for (const leap of leapsOf(position.variant, victim)) {
    if (
      !leap.crossed.includes(to) ||
      position.board[leap.to] !== EMPTY ||
      position.board[leap.from] !== EMPTY
    )
      continue;
    const before = Object.assign(undo(EMPTY), { leapingPawn: leap.to, leapOrigin: leap.from });
    before.board[leap.to] = pieceOf(victim, PAWN);
    if (!position.variant.pawns.pushes[before.turn].includes(to - from)) yield before;
  }
}

/** Whether some last move, castling aside, can have led here from a position where this king was not in check. */
export function canHaveBeenChecked(position: Position): boolean {
  const { board, geometry, variant } = position;
  const mover = opposite(position.turn);
  for (const to of geometry.squares.filter((square) => board[square] & colorBit(mover))) {
    const mayHavePromoted =
      variant.pawns.promotes[mover][to] && variant.promotions.includes(roleOf(board[to]));
    for (const piece of mayHavePromoted ? [board[to], pieceOf(mover, PAWN)] : [board[to]]) {
      const role = roleOf(piece) === PAWN ? QUEEN : roleOf(piece);
      if (position.leapingPawn !== NO_SQUARE && to !== position.leapingPawn) continue;
      for (const from of geometry.squares.filter(
        (square) => board[square] === EMPTY && geometry.reaches(role, square, to),
      )) {
        if (position.leapingPawn !== NO_SQUARE && from !== position.leapOrigin) continue;
        for (const before of takenBack(position, from, to, piece)) {
          const canMove =
            roleOf(piece) === PAWN
              ? pawnMove(before, from, to, NO_ROLE) !== NO_MOVE
              : attacks(before, from, to);
          if (canMove && !before.isChecked(position.turn)) return true;
        }
      }
    }
  }
  return false;
}
