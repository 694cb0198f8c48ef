import { type TextDocument, type Uri, workspace, type WorkspaceEdit } from "vscode";
import { plainMessage } from "../../../server/src/protocol";
import { holdBackUnlessShown } from "../closed-tabs";
import type { EncodingGuard } from "./guard";
import { isUnsavable } from "./misreading";

function refuse(uri: Uri, reason: string): never {
  throw new Error(`Nothing was renamed: ${plainMessage(workspace.asRelativePath(uri))} ${reason}`);
}

/** Links give one file several names, and all have its size and its times. */
async function stampOf(uri: Uri): Promise<string | undefined> {
  const stat = await workspace.fs.stat(uri).then(undefined, () => undefined);
  return stat && `${stat.size} ${stat.ctime} ${stat.mtime}`;
}

/** A file that is saved under one name can no longer be saved under another, where it has changes of its own. */
async function checkOtherNames(edit: WorkspaceEdit): Promise<void> {
  const unsaved = workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && !edit.has(uri));
  if (unsaved.length === 0) return;
  const stamps = new Set(await Promise.all(edit.entries().map(([uri]) => stampOf(uri))));
  for (const { uri } of unsaved) {
    const stamp = await stampOf(uri);
    if (stamp && stamps.has(stamp))
      refuse(uri, "has unsaved changes, and a second name. Save it, and try again.");
  }
}

/**
 * The editor would open each closed file as UTF-8, edit it and save it at once. So each is opened here first, which
 * gets it its encoding, and must then show the old name at every place. Throws if one does not.
 */
export async function checkRename(
  guard: EncodingGuard,
  origin: TextDocument,
  edit: WorkspaceEdit,
): Promise<void> {
  await checkOtherNames(edit);
  const [first] = edit.get(origin.uri);
  const oldName = first && origin.getText(first.range);
  const inOtherEncodings: TextDocument[] = [];
  for (const [uri, edits] of edit.entries()) {
    const document = await workspace
      .openTextDocument(uri)
      .then(undefined, () => refuse(uri, "is too large to edit, or cannot be opened."));
    holdBackUnlessShown(uri);
    await guard.whenChecked(document);
    if (
      !(await guard.allowsEdit(document, false)) ||
      edits.some(({ range }) => document.getText(range) !== oldName)
    )
      refuse(uri, "has changed, or is read in the wrong encoding. Open it, and try again.");
    if (isUnsavable(edits[0].newText, document))
      refuse(uri, "is in an encoding that lacks a letter of the new name.");
    if (!document.encoding.startsWith("utf")) inOtherEncodings.push(document);
  }
  // Of very many files, the editor closes the first again.
  const closed = inOtherEncodings.find(({ isClosed }) => isClosed);
  if (closed) refuse(closed.uri, "is not UTF-8. Open it, and try again.");
}
