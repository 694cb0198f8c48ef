import { type TextDocument, version, workspace } from "vscode";
import { canSave, isUnicodeOf, losslessText, LOST_LETTER } from "./choice";

const [major, minor] = version.split(".").map(Number);
/** Since 1.100, an extension can see and choose a document's encoding. */
export const HAS_ENCODING_API = major > 1 || minor >= 100;

export function encodingOf(document: TextDocument): string | undefined {
  return HAS_ENCODING_API ? (document as TextDocument & { encoding: string }).encoding : undefined;
}

/** An older editor does not say, so its setting stands in. */
export function savesAs(document: TextDocument): string {
  return encodingOf(document) ?? workspace.getConfiguration("files", document).get("encoding", "utf8");
}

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
    ? losslessText(bytes, savesAs(document)) === undefined
    : !isUnicodeOf(bytes, document.getText());
}

/** Whether saving the document would turn some of this text into question marks. */
export function isUnsavable(text: string, document: TextDocument): boolean {
  const encoding = encodingOf(document);
  return encoding !== undefined && !encoding.startsWith("utf") && !canSave(text, encoding);
}
