import type { LineTable, Range } from "./lines";
import type { Edit } from "./span";

export interface PlacedEdit {
  range: Range;
  newText: string;
}

export const placeEdits = (edits: readonly Edit[], lines: LineTable): PlacedEdit[] =>
  edits.map((edit) => ({ range: lines.rangeOf(edit), newText: edit.text }));
