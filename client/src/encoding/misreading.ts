import { type TextDocument, version, workspace } from "vscode";
import { isUnicodeOf, losslessText } from "./choice";

/** What the editor puts for a byte that it cannot decode. */
export const LOST_LETTER = "\ufffd";

const [major, minor] = version.split(".").map(Number);
/** Since 1.100, an extension can see and choose a document's encoding. */
export const HAS_ENCODING_API = major > 1 || minor >= 100;

export function encodingOf(document: TextDocument): string | undefined {
  return HAS_ENCODING_API ? (document as TextDocument & { encoding: string }).encoding : undefined;
}

/** The file's bytes, if the editor lost some of them in decoding. */
export async function misreadBytes(document: TextDocument): Promise<Uint8Array | undefined> {
  if (document.isUntitled || !document.getText().includes(LOST_LETTER)) return undefined;
  // Where there is no file, there is nothing to harm.
  const bytes = await workspace.fs.readFile(document.uri).then(undefined, () => undefined);
  const text = document.getText();
  if (!bytes || !text.includes(LOST_LETTER)) return undefined;
  // Unsaved text cannot be compared with the file.
  const isSound = document.isDirty
    ? losslessText(bytes, encodingOf(document) ?? "utf8") !== undefined
    : isUnicodeOf(bytes, text);
  return isSound ? undefined : bytes;
}
