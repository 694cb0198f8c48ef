import { Position } from "vscode";
import type { AnalyseResult, TextPosition } from "../../../server/src/protocol";
import { currentFocus, type Focus, focusInEditor } from "../focus";
import { writeEdits } from "../write-edits";

const positionOf = ({ line, character }: TextPosition): Position => new Position(line, character);

/** As `writeEdits`, and the cursor stays on its move. The editor would send it to the end of the edit. */
export async function writeInPlace(
  focus: Focus,
  { edits = [], landmarks = [], version }: AnalyseResult,
): Promise<boolean> {
  const editor = await focus.showText();
  // An analysis takes a while, in which the user may have gone on.
  const current = currentFocus();
  const { position, moveTo } = current?.document === focus.document ? current : focusInEditor(editor);
  const isCovered = edits.some(
    ({ range }) =>
      position.isAfterOrEqual(positionOf(range.start)) && position.isBeforeOrEqual(positionOf(range.end)),
  );
  const landmark = landmarks.findLast(({ from }) => position.isAfterOrEqual(positionOf(from)));
  if (!(await writeEdits(editor, version, edits))) return false;
  if (isCovered && landmark) {
    // A board that is at this place already would leave the editor's cursor where the edit put it.
    focusInEditor(editor).moveTo(landmark.to);
    moveTo(landmark.to);
  }
  return true;
}
