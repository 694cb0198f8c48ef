import { counterOf } from "../../chess/fen";
import { replace } from "../../text/span";
import { quote } from "../../text/wording";
import { type FenRule, SKIPPED } from "../rule";

export const fenFullmoveNumber: FenRule = {
  name: "fen-fullmove-number",
  level: "warning",
  passes: "The move number is a whole number from 1",
  finds: "A move number that is not a whole number from 1.",
  fix: "Safe for 0, otherwise a choice: set it to 1, or in a FEN tag to the number of the first written move.",
  example: "4k3/8/8/8/8/8/8/4K3 w - - 0 0",
  checkFen({ fields: { moveNumber }, impliedMoveNumber }) {
    if (!moveNumber) return SKIPPED;
    const value = counterOf(moveNumber);
    if (value) return undefined;
    const edits = [replace(moveNumber, String(impliedMoveNumber))];
    return {
      at: moveNumber,
      message: `Moves are numbered from 1, so the move number cannot be ${quote(moveNumber.text)}.`,
      fixes: () => [{ title: `Set the move number to ${impliedMoveNumber}`, edits, isSafe: value === 0 }],
    };
  },
};
