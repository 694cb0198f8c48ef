// VS Code joins a thousand edits or more into one, which sends the cursor to its end. A format of a database has that many.
import { Selection, type TextDocument, type TextEdit, TextEditorRevealType, window, workspace } from "vscode";

/** Far longer than VS Code takes to apply the edits, if it does. */
const PATIENCE_MS = 60_000;

/** Where a line is after the edits. One that is rewritten keeps its distance from the start of the edit. */
function lineAfter(line: number, edits: readonly TextEdit[]): number {
  let moved = line;
  for (const { range, newText } of edits) {
    if (range.start.line >= line) continue;
    const added = newText.split("\n").length - 1;
    const passed = Math.min(line, range.end.line) - range.start.line;
    moved += (range.end.line <= line ? added : Math.min(added, passed)) - passed;
  }
  return moved;
}

/** Puts the cursor back on its line if the next change of the document is all these edits in one. */
export function keepPlace(document: TextDocument, edits: readonly TextEdit[]): void {
  const editor = window.activeTextEditor;
  if (editor?.document !== document || edits.length < 2) return;
  const line = lineAfter(editor.selection.active.line, edits);
  const [first, last] = [edits[0].range, edits[edits.length - 1].range];
  const listener = workspace.onDidChangeTextDocument(({ document: changed, contentChanges }) => {
    if (changed !== document || contentChanges.length === 0) return;
    listener.dispose();
    const [{ range }] = contentChanges;
    if (contentChanges.length > 1 || !range.intersection(first) || !range.intersection(last)) return;
    editor.selection = new Selection(line, 0, line, 0);
    editor.revealRange(editor.selection, TextEditorRevealType.InCenterIfOutsideViewport);
  });
  setTimeout(() => listener.dispose(), PATIENCE_MS);
}
