import { valueOf } from "../../../edit/tags";
import { tagNamed } from "../../../pgn/syntax";
import { quote } from "../../../text/wording";
import type { Rule } from "../../rule";

export const unknownVariant: Rule = {
  name: "unknown-variant",
  level: "warning",
  finds: "A variant whose rules are not known here. Its moves and FEN go unchecked.",
  example: '[Variant "Kriegspiel"]',
  reads: "form",
  checkHead({ syntax, variant }, report) {
    const tag = variant ? undefined : tagNamed(syntax, "Variant");
    if (!tag) return;
    report({
      at: valueOf(tag),
      message: `The rules of ${quote(tag.value)} are not known here, so this game's moves and FEN are not checked.`,
    });
  },
};
