import { counterOf, type Fen } from "../../../chess/fen/fen";
import type { Field } from "../../../chess/fen/fields";
import { replace } from "../../../text/span";
import { quote } from "../../../text/wording";
import { choice, type FenRule, type Fix, safe, SKIPPED } from "../../rule";

function fixesFor({ fields: { clock }, impliedMoveNumber }: Fen, field: Field): Fix[] {
  const digits = /^([1-9]\d{0,8})[.,:]$/.exec(field.text)?.[1];
  if (digits) return [safe(`Write the move number as ${digits}`, replace(field, digits))];
  const isZero = counterOf(field) === 0;
  const reset = choice(
    `Set the move number to ${impliedMoveNumber}`,
    replace(field, String(impliedMoveNumber)),
  );
  // The counters may be swapped, which matters only if that gives another move number.
  const swapped = counterOf(clock) || impliedMoveNumber;
  return isZero && clock && swapped !== impliedMoveNumber
    ? [reset, choice("Swap the two counters", replace(clock, field.text), replace(field, clock.text))]
    : [{ ...reset, isSafe: isZero }];
}

export const fenFullmoveNumber: FenRule = {
  name: "fen-fullmove-number",
  level: "warning",
  passes: "The move number is a whole number from 1",
  finds: "A move number that is not a whole number from 1.",
  fix: "Safe for `14.`: drop the stop. Safe for 0, unless the counters may be swapped, and otherwise a choice: set it to 1, or in a FEN tag to the number of the first written move.",
  example: "4k3/8/8/8/8/8/8/4K3 w - - 0 0",
  fixed: "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
  checkFen(fen) {
    const { moveNumber } = fen.fields;
    if (!moveNumber) return SKIPPED;
    if (counterOf(moveNumber)) return undefined;
    return {
      at: moveNumber,
      message: `Moves are numbered from 1${/^\d+$/.test(moveNumber.text) ? "" : " in digits alone"}, so the move number cannot be ${quote(moveNumber.text)}.`,
      fixes: () => fixesFor(fen, moveNumber),
    };
  },
};
