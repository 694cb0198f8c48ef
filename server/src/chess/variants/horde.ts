import { BLACK, colorBit, WHITE } from "../piece";
import { pawnRules, relativeRank, type Variant, WINS } from "../variant";
import { standard, STANDARD_PAWNS } from "./standard";

const { geometry } = standard;

export const horde: Variant = {
  ...standard,
  name: "Horde",
  aliases: [],
  startFen: "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
  pawns: pawnRules(geometry, {
    ...STANDARD_PAWNS,
    range: (color, square) =>
      color === WHITE && geometry.rankOf[square] === 0 ? 2 : STANDARD_PAWNS.range(color, square),
    risksEnPassant: (color, square) => relativeRank(geometry, color, square) === 1,
  }),
  castling: [undefined, standard.castling[BLACK]],
  ending: ({ board }) =>
    board.some((piece) => piece & colorBit(WHITE))
      ? undefined
      : { cause: "the capture of the whole horde", result: WINS[BLACK] },
};
