import { inLanguage } from "../../../chess/notation/languages";
import { replace, textOf } from "../../../text/span";
import { excerpt, listOf } from "../../../text/wording";
import { choice, type Rule } from "../../rule";
import { hasFalseCapture, hasFalseCheck } from "./signs";

export const falseMoveMark: Rule = {
  name: "false-move-mark",
  level: "warning",
  finds:
    "An `x`, `+` or `#` that is untrue. It is often the first sign of an earlier slip. In a variant, `#` is true of any move that decides the game.",
  fix: "Choice: correct the mark.",
  example: "1. e4+ *",
  fixed: "1. e4 *",
  checkMoveFlaws({ replay, isSpoiled }, report) {
    for (const misspelling of isSpoiled ? [] : replay.misspellings) {
      const { node, bare, checkSign, isInDoubt } = misspelling;
      const faults = hasFalseCapture(misspelling) ? ["captures nothing"] : [];
      if (hasFalseCheck(misspelling))
        faults.push(checkSign === "+" ? "is check but not mate" : "gives no check");
      if (faults.length === 0 || isInDoubt) continue;
      const word = inLanguage(bare + checkSign, replay.language);
      report({
        at: node,
        message: `${excerpt(textOf(replay.text, node))} ${listOf(faults)}. If the mark is right, this move or an earlier one is written wrongly.`,
        fixes: () => [choice(`Write ${word}`, replace(node, word))],
      });
    }
  },
};
