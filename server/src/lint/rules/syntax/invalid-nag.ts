import { HIGHEST_NAG, nagOf } from "../../../pgn/annotations/glyphs";
import { textOf } from "../../../text/span";
import type { Rule } from "../../rule";

export const invalidNag: Rule = {
  name: "invalid-nag",
  level: "warning",
  finds: `A numeric annotation glyph above \`$${HIGHEST_NAG}\`.`,
  example: "1. e4 $300 *",
  checkFlaws({ syntax: { text, rareTokens } }, report) {
    for (const at of rareTokens) {
      if (at.kind !== "nag" || (nagOf(textOf(text, at)) ?? 0) <= HIGHEST_NAG) continue;
      report({ at, message: `Annotation glyphs run from $0 to $${HIGHEST_NAG}.` });
    }
  },
};
