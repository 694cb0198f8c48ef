import {
  commands,
  Disposable,
  type Selection,
  type TextDocument,
  type TextEditor,
  window,
  workspace,
} from "vscode";

/**
 * The editor refuses a document with unsaved changes. It replaces the lines that differ as one edit, which would
 * push a cursor among them to their end, out of sight and into another game.
 */
export async function reopen(document: TextDocument, encoding: string): Promise<void> {
  const cursors = new Map<TextEditor, readonly Selection[]>();
  const note = (editor: TextEditor): unknown =>
    editor.document === document && cursors.set(editor, editor.selections);
  window.visibleTextEditors.forEach(note);
  const listeners = Disposable.from(
    window.onDidChangeVisibleTextEditors((editors) =>
      editors.filter((editor) => !cursors.has(editor)).forEach(note),
    ),
    // A move without a kind is not the user's.
    window.onDidChangeTextEditorSelection(({ textEditor, kind }) => kind !== undefined && note(textEditor)),
  );
  try {
    await workspace.openTextDocument(document.uri, { encoding });
  } finally {
    listeners.dispose();
  }
  for (const [editor, selections] of cursors)
    if (window.visibleTextEditors.includes(editor)) editor.selections = selections;
}

/** Runs one of the editor's commands that act on the file in front. */
export async function runOn(document: TextDocument, command: string): Promise<void> {
  await window.showTextDocument(
    document,
    window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn,
  );
  if (window.activeTextEditor?.document === document) await commands.executeCommand(command);
}

/** Drops unsaved changes, so it is only for when the user asks. */
export async function revertAndReopen(document: TextDocument, encoding: string): Promise<void> {
  await runOn(document, "workbench.action.files.revert");
  await reopen(document, encoding);
}
