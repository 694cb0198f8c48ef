import { replace, textOf } from "../../../text/span";
import { type Rule, safeIf } from "../../rule";
import { hasFalseCapture, hasFalseCheck } from "./signs";

export const impreciseMove: Rule = {
  name: "imprecise-move",
  level: "hint",
  finds:
    "A missing `x`, `+` or `#`, a `+` on a mate, or a file or rank that is not needed to tell two pieces apart. It is a warning under the `strict` preset.",
  fix: "Safe: write the exact move. A choice in a game with an illegal move, whose positions may be wrong.",
  example: "1. Ngf3 *",
  fixed: "1. Nf3 *",
  needsExactMoves: true,
  checkMoveFlaws({ replay, isSpoiled }, report) {
    for (const misspelling of isSpoiled ? [] : replay.misspellings) {
      const { node, written, bare, checkSign, captures } = misspelling;
      if (
        !misspelling.isSan ||
        misspelling.isInDoubt ||
        hasFalseCapture(misspelling) ||
        hasFalseCheck(misspelling)
      )
        continue;
      let why = "names its piece more exactly than it needs to";
      if (checkSign !== written.checkSign) why = checkSign === "#" ? "ends the game" : "gives check";
      else if (captures && !written.captures) why = "captures";
      // The + of Bb5+= may be the check already.
      const isSafe =
        replay.failures.length === 0 &&
        replay.rivals.length === 0 &&
        !replay.mayBeEnglish &&
        !(checkSign && replay.text.startsWith("+=", node.end));
      report({
        at: node,
        message: `${textOf(replay.text, node)} ${why}, so it is written ${bare}${checkSign}.`,
        fixes: () => [safeIf(isSafe, `Write ${bare}${checkSign}`, replace(node, bare + checkSign))],
      });
    }
  },
};
