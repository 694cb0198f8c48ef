// The editor cannot change the encoding of a text with unsaved changes. So the letters go into the text
// at once, which makes any save or backup harmless, and the file gets its encoding back after the save.
import { Range, type TextDocument, window, workspace, WorkspaceEdit } from "vscode";
import { bytesOf, canSave } from "./choice";
import { lostLetters, type Original, withLetters } from "./letters";

/** False if that cannot be done. An edit that typing overtakes is refused, and that change asks again. */
export async function mendText(document: TextDocument, original: Original): Promise<boolean> {
  const letters = lostLetters(document.getText(), original);
  if (!letters) return false;
  // Letters that this save would turn into "?" are left to `mendFile`.
  if (letters.length === 0 || !canSave(letters.map(({ text }) => text).join(""), document.encoding))
    return true;
  const edits = letters.map(({ start, end, text }): [Range, string] => [
    new Range(document.positionAt(start), document.positionAt(end)),
    text,
  ]);
  // A workspace edit can take seconds, and would seldom get in between two keys.
  const editor = window.visibleTextEditors.find((visible) => visible.document === document);
  if (editor) await editor.edit((builder) => edits.forEach((edit) => builder.replace(...edit)));
  else {
    const all = new WorkspaceEdit();
    for (const edit of edits) all.replace(document.uri, ...edit);
    await workspace.applyEdit(all);
  }
  return true;
}

/** Writes a text that was saved again, with its letters. Gives the encoding that could hold them. */
export async function mendFile({ uri }: TextDocument, saved: string, original: Original): Promise<string> {
  const letters = lostLetters(saved, original);
  if (!letters) throw new Error("The letters could not be traced to the bytes of the file.");
  const text = withLetters(saved, letters);
  const encoding = canSave(text, original.encoding) ? original.encoding : "utf8";
  await workspace.fs.writeFile(uri, bytesOf(text, encoding));
  return encoding;
}
