import { replace } from "../../../text/span";
import { quote } from "../../../text/wording";
import { type FenRule, safe, SKIPPED } from "../../rule";
import { giveMove } from "./squares";

export const fenSideToMove: FenRule = {
  name: "fen-side-to-move",
  level: "error",
  passes: "The side to move is w or b",
  finds: "A side to move other than `w` or `b`.",
  fix: "Safe for `W` and `B`. Otherwise a choice.",
  example: "4k3/8/8/8/8/8/8/4K3 x - - 0 1",
  fixed: "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
  checkFen({ fields: { turn }, knowsTurn }) {
    if (!turn) return SKIPPED;
    if (turn.text === "w" || turn.text === "b") return undefined;
    const lower = turn.text.toLowerCase();
    return {
      at: turn,
      message: `The side to move is w for White or b for Black, not ${quote(turn.text)}.`,
      spoils: knowsTurn ? undefined : "all",
      fixes: () =>
        knowsTurn
          ? [safe(`Write the side to move as ${lower}`, replace(turn, lower))]
          : [giveMove(turn, "w"), giveMove(turn, "b")],
    };
  },
};
