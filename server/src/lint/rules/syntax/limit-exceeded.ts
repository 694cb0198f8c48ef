import { LIMITS } from "../../../pgn/limits";
import { countOf } from "../../../text/wording";
import type { Rule } from "../../rule";

export const limitExceeded: Rule = {
  name: "limit-exceeded",
  level: "error",
  finds:
    `A game with variations nested over ${LIMITS.nesting} deep, over ${countOf(LIMITS.gameLength, "character")}, ` +
    `a line of over ${countOf(LIMITS.lineLength, "half-move")}, or one word, tag or comment of over ` +
    `${countOf(LIMITS.tokenLength, "character")}. Nothing else in that game is checked; the other games are.`,
  example: `1. e4 ${"(".repeat(LIMITS.nesting + 1)}`,
  checkFlaws({ syntax: { overLimit } }, report) {
    if (overLimit) report({ at: overLimit, message: overLimit.message });
  },
};
