import { keyOf } from "../../../chess/key";
import { spanOf } from "../../../text/span";
import type { Rule } from "../../rule";

export const duplicatePosition: Rule = {
  name: "duplicate-position",
  level: "hint",
  finds:
    "A position that an earlier line of a FEN or EPD file has. The counters do not count, nor does an en passant square where no capture is legal.",
  example: '4k3/8/8/8/8/8/4P3/4K3 w - - id "a";\n4k3/8/8/8/8/8/4P3/4K3 w - - id "b";',
  exampleSettings: { type: "epd" },
  comparison: {
    applies: (type) => type !== "pgn",
    claimsOf: ({ fen }) =>
      fen?.position && fen.knowsTurn
        ? [{ key: keyOf(fen.position), at: spanOf(fen.span), value: 0, words: "" }]
        : [],
    clashes: () => true,
    describe: (_later, _first, where) => `This position is already on ${where}.`,
    related: "The same position.",
  },
};
