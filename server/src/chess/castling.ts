import { NO_SQUARE, type Square } from "./geometry";
import { CASTLING, type Move, moveOf, NO_MOVE } from "./move";
import { EMPTY, opposite } from "./piece";
import { type Position } from "./position";
import type { Castling } from "./variant";

/** The first square from `from` to `to`, both included, that passes the test; or NO_SQUARE. */
function firstOnPath(
  position: Position,
  from: Square,
  to: Square,
  test: (square: Square) => boolean,
): Square {
  const step = position.geometry.stepToward(from, to);
  for (let square = from; ; square += step) {
    if (test(square)) return square;
    if (square === to) return NO_SQUARE;
  }
}

/** A piece in the way of the king or the rook. The right to castle must still be there. */
export function castlingBlocker(position: Position, { wing, kingTo, rookTo }: Castling): Square {
  const king = position.kings[position.turn];
  const rook = position.rookOn(wing);
  const blocks = (square: Square): boolean =>
    square !== king && square !== rook && position.board[square] !== EMPTY;
  return firstOnPath(position, king, kingTo, blocks) || firstOnPath(position, rook, rookTo, blocks);
}

/** An attacked square that the king would leave or cross. Where it lands is judged as for any move. */
export function attackedOnKingPath(position: Position, { kingTo }: Castling): Square {
  const king = position.kings[position.turn];
  if (position.inCheck) return king;
  const enemy = opposite(position.turn);
  // The king shields nothing behind it once it has left.
  const piece = position.board[king];
  position.board[king] = EMPTY;
  const attacked = firstOnPath(
    position,
    king,
    kingTo,
    (square) => square !== kingTo && position.isThreatened(square, enemy),
  );
  position.board[king] = piece;
  return attacked;
}

/** The castling as a move, if all allows it but perhaps the square where the king lands; or NO_MOVE. */
export function castlingMove(position: Position, index: number): Move {
  const castling = position.castlings[index];
  const king = position.kings[position.turn];
  if (king === NO_SQUARE || position.rookOn(castling.wing) === NO_SQUARE) return NO_MOVE;
  if (castlingBlocker(position, castling) || attackedOnKingPath(position, castling)) return NO_MOVE;
  return moveOf(king, castling.kingTo, index, CASTLING);
}
