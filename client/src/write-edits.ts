import type { TextEdit, TextEditor } from "vscode";

/**
 * Makes the edits as one undo step. False if the editor is read-only or its text has changed meanwhile.
 * A workspace edit would go through even then, and be lost on closing.
 */
export async function writeEdits(editor: TextEditor, edits: readonly TextEdit[]): Promise<boolean> {
  const { version } = editor.document;
  const isAccepted = await editor.edit((builder) => {
    for (const { range, newText } of edits) builder.replace(range, newText);
  });
  // A read-only editor accepts the edits and drops them.
  return isAccepted && editor.document.version !== version;
}
