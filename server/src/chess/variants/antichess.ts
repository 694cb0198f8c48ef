import { pieceOn } from "../illegal/why-illegal";
import { fromOf, NO_MOVE, toOf } from "../move";
import { someMove } from "../movegen";
import { colorBit, EMPTY, KING } from "../piece";
import { type Variant, WINS } from "../variant";
import { standard } from "./standard";

export const antichess: Variant = {
  ...standard,
  name: "Antichess",
  aliases: ["anti", "losing"],
  startFen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
  hasRoyalKings: false,
  promotions: [...standard.promotions, KING],
  castling: [],

  forbids(position, move) {
    if (position.capturedBy(move) !== EMPTY) return undefined;
    let capture = NO_MOVE;
    if (!someMove(position, (other) => position.capturedBy((capture = other)) !== EMPTY)) return undefined;
    return `capturing is compulsory, and ${pieceOn(position, fromOf(capture))} can take on ${position.geometry.nameOf(toOf(capture))}`;
  },

  ending: ({ board, turn }) =>
    board.some((piece) => piece & colorBit(turn))
      ? undefined
      : { cause: "the loss of the last piece", result: WINS[turn] },
  stalemate: (turn) => WINS[turn],
};
