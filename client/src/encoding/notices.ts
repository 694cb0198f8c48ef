import { type TextDocument, window } from "vscode";
import { plainMessage } from "../../../server/src/protocol";
import { showsLostLetters } from "./misreading";
import { revertAndReopen, runOn } from "./reopen";

const CHOOSE = "Choose Encoding…";

/** VS Code turns [text](address) in a message into a link. */
const nameOf = ({ uri }: TextDocument): string => plainMessage(uri.path.slice(uri.path.lastIndexOf("/") + 1));

/** Close to the names in the editor's own list. */
const labelOf = (encoding: string): string =>
  encoding
    .toUpperCase()
    .replace(/^WINDOWS/, "Windows ")
    .replace(/^CP/, "CP ")
    .replace(/^ISO8859/, "ISO 8859-")
    .replace("SHIFTJIS", "Shift JIS")
    .replace(/^(UTF|EUC|KOI8)/, "$1-");

const choose = (document: TextDocument): Promise<void> =>
  runOn(document, "workbench.action.editor.changeEncoding");

export async function tellReopened(document: TextDocument, encoding: string): Promise<void> {
  const message = `${nameOf(document)} was reopened as ${labelOf(encoding)}, which keeps all its letters. If they look wrong, choose another encoding.`;
  if (await window.showInformationMessage(message, CHOOSE)) await choose(document);
}

export async function tellSaved(document: TextDocument, used: string, original: string): Promise<void> {
  const outcome =
    used === original
      ? `It is saved as ${labelOf(used)}, with its letters and your changes.`
      : `It is saved as ${labelOf(used)}, because ${labelOf(original)} lacks a letter that you added.`;
  const message = `${nameOf(document)} was edited while open in the wrong encoding. ${outcome}`;
  if (await window.showInformationMessage(message, CHOOSE)) await choose(document);
}

/** An error, because a warning fades away. */
export async function offerToReopen(document: TextDocument, encoding: string): Promise<void> {
  const { isDirty } = document;
  const reopen = isDirty ? "Discard Changes and Reopen" : `Reopen as ${labelOf(encoding)}`;
  const message = `${nameOf(document)} is open in the wrong encoding. Saving would destroy every letter that shows as \ufffd, so it cannot be edited until it is reopened.`;
  const answer = await window.showErrorMessage(message, reopen, CHOOSE);
  if (answer === CHOOSE) await choose(document);
  if (answer !== reopen || !showsLostLetters(document)) return;
  // The notice may have waited while changes were made.
  if (document.isDirty && !isDirty) return offerToReopen(document, encoding);
  await revertAndReopen(document, encoding);
}

export async function warnOfUnsavable(document: TextDocument, encoding: string): Promise<void> {
  const message = `${nameOf(document)} is in ${labelOf(encoding)}, which lacks a letter that you added: it is saved as "?". To keep it, choose Save with Encoding, then UTF-8.`;
  if (await window.showWarningMessage(message, CHOOSE)) await choose(document);
}
