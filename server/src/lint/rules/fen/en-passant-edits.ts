import { fieldOfLeap, possibleLeaps } from "../../../chess/fen/en-passant";
import type { Fen } from "../../../chess/fen/fen";
import type { Field } from "../../../chess/fen/fields";
import { replace } from "../../../text/span";
import { choice, type Fix } from "../../rule";

/** Corrects the square if a pawn on that file can just have stepped twice, or clears it. */
export function enPassantFixes({ position }: Fen, field: Field): Fix[] {
  const fixes = [choice("Clear the en passant square", replace(field, "-"))];
  if (!position) return fixes;
  const leap = possibleLeaps(position).find(
    ({ to }) => position.geometry.nameOf(to)[0] === field.text[0].toLowerCase(),
  );
  if (!leap) return fixes;
  const square = fieldOfLeap(position, leap);
  return square === field.text
    ? fixes
    : [choice(`Change the en passant square to ${square}`, replace(field, square)), ...fixes];
}
