import { type Key, keyOf } from "../../../chess/key";
import { type Span, spanOf } from "../../../text/span";
import { BY_POSITION, type Claim, type PlacedClaim } from "../../comparing/comparison";
import type { Rule } from "../../rule";

const claimOf = (key: Key, at: Span): Claim => ({ key, at: spanOf(at), value: 0, words: "" });
const describe = (where: string): string => `This position is already on ${where}.`;

export const duplicatePosition: Rule = {
  name: "duplicate-position",
  level: "hint",
  finds:
    "A position that an earlier line of a FEN or EPD file has. The counters do not count, nor does an en passant square where no capture is legal.",
  example: '4k3/8/8/8/8/8/4P3/4K3 w - - id "a";\n4k3/8/8/8/8/8/4P3/4K3 w - - id "b";',
  exampleSettings: { type: "epd" },
  comparison: {
    grouping: BY_POSITION,
    applies: (type) => type !== "pgn",
    claimsOf(subject) {
      if (subject.kind === "record" && "scanned" in subject)
        return [claimOf(subject.scanned.key, subject.scanned)];
      const { fen } = subject;
      return fen?.position && fen.knowsTurn ? [claimOf(keyOf(fen.position), fen.span)] : [];
    },
    start() {
      const firsts = new Map<Key, PlacedClaim>();
      return {
        add(claim: PlacedClaim, report) {
          const earlier = firsts.get(claim.key);
          if (earlier) report({ at: claim.at, earlier, describe });
          else firsts.set(claim.key, claim);
        },
      };
    },
    related: "The same position.",
  },
};
