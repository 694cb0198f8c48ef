// An edit that replaces many lines at once sends a cursor among them to its end, out of sight and into another game.
import {
  Disposable,
  Selection,
  type TextDocumentChangeEvent,
  type TextDocument,
  type TextEdit,
  TextEditorRevealType,
  window,
  workspace,
} from "vscode";
import { isChessDocument } from "./languages";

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

/**
 * Puts the cursor back on its line if the next change of the document is all these edits in one. VS Code joins a
 * thousand or more, and a format of a database has that many.
 */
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

/** Whether a change writes whole lines anew, and as many as there were. */
function rewritesLines({ contentChanges }: TextDocumentChangeEvent): boolean {
  const [{ range, text }] = contentChanges;
  const hasSameLines = text.split("\n").length - 1 === range.end.line - range.start.line;
  return contentChanges.length === 1 && range.start.character === 0 && !range.isEmpty && hasSameLines;
}

/**
 * Keeps the cursors when a file is reopened in another encoding, by the extension or by the user. VS Code then replaces
 * everything from the first line that differs to the last.
 */
export function keepPlaceOnReopening(): Disposable {
  const encodings = new WeakMap<TextDocument, string>();
  const note = (document: TextDocument): unknown => encodings.set(document, document.encoding);
  workspace.textDocuments.forEach(note);
  return Disposable.from(
    workspace.onDidOpenTextDocument(note),
    workspace.onDidSaveTextDocument(note),
    workspace.onDidChangeTextDocument((event) => {
      const { document, contentChanges } = event;
      if (contentChanges.length === 0) return;
      const isReopened = encodings.get(document) !== document.encoding && rewritesLines(event);
      note(document);
      if (!isReopened || !isChessDocument(document)) return;
      // The change is told before the cursors' move, so these are still the old ones.
      for (const editor of window.visibleTextEditors)
        if (editor.document === document) editor.selections = [...editor.selections];
    }),
  );
}
