import { type TextDocument, workspace } from "vscode";
import { canSave, isUnicodeOf, losslessText, LOST_LETTER } from "./choice";

export const showsLostLetters = (document: TextDocument): boolean => document.getText().includes(LOST_LETTER);

/** Where there is no file, there is nothing to harm. */
export async function fileBytes({ uri }: TextDocument): Promise<Uint8Array | undefined> {
  return workspace.fs.readFile(uri).then(undefined, () => undefined);
}

/** Whether the editor lost some of these bytes in decoding. */
export function isMisread(document: TextDocument, bytes: Uint8Array): boolean {
  if (!showsLostLetters(document)) return false;
  // Unsaved text cannot be compared with the file.
  return document.isDirty
    ? losslessText(bytes, document.encoding) === undefined
    : !isUnicodeOf(bytes, document.getText());
}

/** Whether saving the document would turn some of this text into question marks. */
export function isUnsavable(text: string, { encoding }: TextDocument): boolean {
  return !encoding.startsWith("utf") && !canSave(text, encoding);
}
