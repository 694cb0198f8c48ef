import { digitSum } from "../../../chess/fen/board";
import { replace } from "../../../text/span";
import { capitalized, countOf, listOf } from "../../../text/wording";
import { type FenRule, safe, SKIPPED } from "../../rule";

export const fenRankLength: FenRule = {
  name: "fen-rank-length",
  level: "error",
  passes: "Every rank has the right number of squares",
  finds: "A rank that does not add up to eight squares, or has two digits side by side.",
  fix: "Safe for digits side by side: `44` becomes `8`.",
  example: "4k3/8/8/8/44/8/8/4K3 w - - 0 1",
  fixed: "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
  checkFen({ board, variant: { geometry } }) {
    const rows = board?.rows ?? geometry.rows;
    const nameOf = (index: number): string =>
      rows === geometry.rows ? `rank ${rows.length - index}` : `the ${geometry.files[index]}-file`;
    // With a rank too few or too many, there is no telling which is which.
    if (board?.ranks.length !== rows.length) return SKIPPED;
    const { ranks } = board;
    const wrong = [...ranks.keys()].filter(
      (at) => !ranks[at].hasStrangeLetter && ranks[at].length !== rows[at].length,
    );
    if (wrong.length > 0) {
      const first = ranks[wrong[0]];
      const counts = wrong.map(
        (at) => `${nameOf(at)} has ${countOf(ranks[at].length, "square")} instead of ${rows[at].length}`,
      );
      return {
        at: first.text === "" ? { start: first.start - 1, end: first.end + 1 } : first,
        message: `${capitalized(listOf(counts))}.`,
      };
    }
    const runs = ranks.flatMap((rank) => (rank.hasStrangeLetter ? [] : rank.splitRuns));
    if (runs.length === 0) return board.strangeLetters.length > 0 ? SKIPPED : undefined;
    return {
      at: runs[0],
      message: `Empty squares in a row are counted with one number: ${digitSum(runs[0].text)}, not ${runs[0].text}.`,
      fixes: () => [
        safe("Add up the digits", ...runs.map((run) => replace(run, String(digitSum(run.text))))),
      ],
    };
  },
};
