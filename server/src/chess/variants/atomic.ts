import { isAttacked } from "../attacks";
import { NO_SQUARE } from "../geometry";
import { fromOf, toOf } from "../move";
import { COLORS, EMPTY, KING, OFF_BOARD, opposite, PAWN, roleOf } from "../piece";
import { type Variant, WINS } from "../variant";
import { standard } from "./standard";

export const atomic: Variant = {
  ...standard,
  name: "Atomic",
  aliases: ["atom"],
  limits: { ...standard.limits, kingsExplode: true, mostCheckers: Infinity },

  afterMove(position, move, captured) {
    if (captured === EMPTY) return;
    const { board, geometry, kings, castlingRooks } = position;
    const center = toOf(move);
    board[center] = EMPTY;
    for (const step of geometry.steps[KING]) {
      if (board[center + step] !== OFF_BOARD && roleOf(board[center + step]) !== PAWN)
        board[center + step] = EMPTY;
    }
    for (const color of COLORS) if (board[kings[color]] === EMPTY) kings[color] = NO_SQUARE;
    position.castlingRooks = castlingRooks.map((rook, right) =>
      board[rook] === EMPTY || !kings[right >> 1] ? NO_SQUARE : rook,
    );
  },

  /** Next to the enemy king, a king cannot be taken: both would explode. */
  isThreatened(position, square, by) {
    const enemyKing = position.kings[by];
    return (
      enemyKing !== NO_SQUARE &&
      !position.geometry.reaches(KING, enemyKing, square) &&
      isAttacked(position, square, by)
    );
  },

  forbids(position, move) {
    const king = position.kings[position.turn];
    if (king === NO_SQUARE || position.capturedBy(move) === EMPTY) return undefined;
    if (fromOf(move) === king) return "a king cannot capture, since it would explode";
    return position.geometry.reaches(KING, king, toOf(move))
      ? "the explosion would destroy the player's own king"
      : undefined;
  },

  ending({ kings }) {
    const loser = COLORS.find((color) => kings[color] === NO_SQUARE && kings[opposite(color)] !== NO_SQUARE);
    return loser === undefined ? undefined : { cause: "a king's explosion", result: WINS[opposite(loser)] };
  },
};
