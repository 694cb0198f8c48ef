import type { LineTable, Range } from "../../text/lines";
import type { Edit } from "../../text/span";

export interface PlacedEdit {
  range: Range;
  newText: string;
}

export const placeEdits = (edits: readonly Edit[], lines: LineTable): PlacedEdit[] =>
  edits.map((edit) => ({ range: lines.rangeOf(edit), newText: edit.text }));
