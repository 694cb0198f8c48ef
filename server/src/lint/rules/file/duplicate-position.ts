import { type Key, keyOf } from "../../../chess/key";
import { type Span, spanOf } from "../../../text/span";
import type { Claim, Rule } from "../../rule";

const claimOf = (key: Key, at: Span): Claim => ({ key, at: spanOf(at), value: 0, words: "" });

export const duplicatePosition: Rule = {
  name: "duplicate-position",
  level: "hint",
  finds:
    "A position that an earlier line of a FEN or EPD file has. The counters do not count, nor does an en passant square where no capture is legal.",
  example: '4k3/8/8/8/8/8/4P3/4K3 w - - id "a";\n4k3/8/8/8/8/8/4P3/4K3 w - - id "b";',
  exampleSettings: { type: "epd" },
  comparison: {
    applies: (type) => type !== "pgn",
    claimsOf(subject) {
      if (subject.kind === "record" && "skimmed" in subject)
        return [claimOf(subject.skimmed.key, subject.skimmed)];
      const { fen } = subject;
      return fen?.position && fen.knowsTurn ? [claimOf(keyOf(fen.position), fen.span)] : [];
    },
    clashes: () => true,
    describe: (_later, _first, where) => `This position is already on ${where}.`,
    related: "The same position.",
  },
};
