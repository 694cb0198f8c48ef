import { rightOf } from "../../../chess/position";
import { replace } from "../../../text/span";
import { quote } from "../../../text/wording";
import { type FenRule, safeIf, SKIPPED } from "../../rule";

export const fenCastlingField: FenRule = {
  name: "fen-castling-field",
  level: "error",
  passes: "The castling field is - or its letters in order",
  finds: "A castling field that is not `-` or letters of `KQkq`, in that order and none twice.",
  fix: "Safe: put the letters in order. A choice if there are other characters, or a repeated letter may stand for a missing one: drop them.",
  example: "r3k2r/8/8/8/8/8/8/R3K2R w kqKQ - 0 1",
  fixed: "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1",
  checkFen({ fields: { castling }, rights, variant }) {
    if (!castling) return SKIPPED;
    const ordered = rights.toSorted((a, b) => rightOf(a.color, a.wing) - rightOf(b.color, b.wing));
    const proper = [...new Set(ordered.map((right) => right.text))].join("") || "-";
    // Programs differ on the order of file letters.
    const isShredder =
      /[^KQkq-]/.test(proper) && [...castling.text].sort().join("") === [...proper].sort().join("");
    if (castling.text === proper || isShredder) return undefined;
    const known = new Set(rights.map((right) => right.text));
    const strange = castling.text.split("").findIndex((letter) => letter !== "-" && !known.has(letter));
    // The second K of KKq may be a mistyped Q or k.
    const mayHideRight = known.size < rights.length && known.size < 4;
    const fix = safeIf(
      strange < 0 && !mayHideRight,
      proper === "-" ? "Clear the castling rights" : `Write the castling rights as ${proper}`,
      replace(castling, proper),
    );
    if (strange < 0)
      return {
        at: castling,
        message: `Castling rights are written ${proper}: in the order KQkq, each once, or - alone for none.`,
        fixes: () => [fix],
      };
    return {
      at: { start: castling.start + strange, end: castling.start + strange + 1 },
      message: `${/\p{Pd}/u.test(castling.text[strange]) ? "A long dash" : quote(castling.text[strange])} is not a castling right${variant.castling[0] ? ". They are K and Q for White, k and q for Black, or - for none" : ` in ${variant.name}`}.`,
      spoils: "castling",
      fixes: () => [fix],
    };
  },
};
