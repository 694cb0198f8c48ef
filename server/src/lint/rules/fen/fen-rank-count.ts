import { remove } from "../../../text/span";
import { countOf } from "../../../text/wording";
import { choice, type FenRule, SKIPPED } from "../../rule";

export const fenRankCount: FenRule = {
  name: "fen-rank-count",
  level: "error",
  passes: "The board has the right number of ranks",
  finds: "A board without eight ranks.",
  fix: "Choice, for a slash too many: remove it.",
  example: "4k3/8/8/8/8/8/8/4K3/ w - - 0 1",
  fixed: "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
  checkFen({ board, fields, variant }) {
    if (!board || !fields.board) return SKIPPED;
    const { ranks } = board;
    const expected = variant.geometry.rankCount;
    if (ranks.length === expected) return undefined;
    const empty = ranks.find((rank) => rank.text === "");
    if (!empty || ranks.length !== expected + 1) {
      return {
        at: fields.board,
        message: `The board has ${countOf(ranks.length, "rank")} instead of ${expected}. Slashes part the ranks.`,
      };
    }
    const at =
      empty === ranks[0]
        ? { start: empty.start, end: empty.start + 1 }
        : { start: empty.start - 1, end: empty.start };
    return {
      at,
      message: `This slash starts a rank too many. The board has ${expected}.`,
      fixes: () => [choice("Remove the slash", remove(at))],
    };
  },
};
