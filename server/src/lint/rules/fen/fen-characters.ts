import { listOf, quote } from "../../../text/wording";
import { type FenRule, SKIPPED } from "../../rule";

export const fenCharacters: FenRule = {
  name: "fen-characters",
  level: "error",
  passes: "The board holds only piece letters and counts of empty squares",
  finds: "A character in the board other than `KQRBNPkqrbnp` and the digits 1 to 8.",
  example: "4k3/8/8/8/3X4/8/8/4K3 w - - 0 1",
  checkFen({ board, variant }) {
    if (!board) return SKIPPED;
    const [first] = board.strangeLetters;
    if (!first) return undefined;
    const letters = [...new Set(board.strangeLetters.map(({ text }) => text))].slice(0, 5).map(quote);
    const longest = Math.max(...variant.geometry.rows.map((row) => row.length));
    const legend = `Pieces are KQRBNP for White and kqrbnp for Black, and 1 to ${longest} count empty squares.`;
    return {
      at: first,
      message: `${listOf(letters)} ${letters.length > 1 ? "mean" : "means"} nothing on the board. ${legend}`,
    };
  },
};
