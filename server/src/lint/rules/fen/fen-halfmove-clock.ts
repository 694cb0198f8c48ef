import { counterOf } from "../../../chess/fen/fen";
import { replace } from "../../../text/span";
import { quote } from "../../../text/wording";
import { choice, type FenRule, SKIPPED } from "../../rule";

export const fenHalfmoveClock: FenRule = {
  name: "fen-halfmove-clock",
  level: "error",
  passes: "The halfmove clock is a whole number from 0",
  finds: "A halfmove clock that is not a whole number from 0.",
  fix: "Choice: keep its digits, or set it to 0.",
  example: "4k3/8/8/8/8/8/8/4K3 w - - -1 1",
  fixed: "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
  checkFen({ fields: { clock } }) {
    if (!clock) return SKIPPED;
    if (counterOf(clock) !== undefined) return undefined;
    const digits = /^\+?(\d{1,9})[.,:]?$/.exec(clock.text)?.[1] ?? "0";
    return {
      at: clock,
      message: `The halfmove clock counts the half-moves since the last capture or pawn move. It cannot be ${quote(clock.text)}.`,
      fixes: () => [choice(`Set the halfmove clock to ${digits}`, replace(clock, digits))],
    };
  },
};
