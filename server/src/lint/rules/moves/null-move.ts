import type { Rule } from "../../rule";

export const nullMove: Rule = {
  name: "null-move",
  level: "warning",
  finds: "`--` or `Z0` in the main line. In a variation, where it shows a threat, it is fine.",
  example: "1. e4 -- 2. d4 *",
  checkMoveFlaws({ replay }, report) {
    for (const at of replay.nullMoves) {
      if (at.line.depth === 0)
        report({
          at,
          message:
            "A player cannot pass. Other programs may refuse a game with a null move in its main line.",
        });
    }
  },
};
