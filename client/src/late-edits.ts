// Edits that were worked out for a text that has changed since.
import type { PlacedEdit, TextPosition } from "../../server/src/protocol";

const isAtOrBefore = (a: TextPosition, b: TextPosition): boolean =>
  a.line < b.line || (a.line === b.line && a.character <= b.character);

/** For a place at or after the end of the change. */
function placeAfter(place: TextPosition, { range: { start, end }, newText }: PlacedEdit): TextPosition {
  const lines = newText.split(/\r\n|\r|\n/);
  const line = place.line - (end.line - start.line) + lines.length - 1;
  if (place.line > end.line) return { line, character: place.character };
  const newEnd = (lines.length === 1 ? start.character : 0) + lines[lines.length - 1].length;
  return { line, character: newEnd + place.character - end.character };
}

/** The same edits for the text after the changes, made one after another. None if a change rewrote their text. */
export function editsAfter(edits: PlacedEdit[], changes: PlacedEdit[]): PlacedEdit[] | undefined {
  const moved: PlacedEdit[] = [];
  for (const { range, newText } of edits) {
    let { start, end } = range;
    for (const change of changes) {
      if (isAtOrBefore(end, change.range.start)) continue;
      if (!isAtOrBefore(change.range.end, start)) return undefined;
      [start, end] = [placeAfter(start, change), placeAfter(end, change)];
    }
    moved.push({ range: { start, end }, newText });
  }
  return moved;
}
