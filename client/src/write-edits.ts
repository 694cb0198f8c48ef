// The steps that every command takes to change a text.
import { Range, type TextDocument, type TextEditor } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import type { PlacedEdit } from "../../server/src/protocol";
import type { EncodingGuard } from "./encoding/guard";
import { refuseIfLone } from "./lone-game/documents";

/** Waits first: just after opening, the server offers nothing yet, and the text may be about to be reopened. */
export async function isReadRight(
  client: BaseLanguageClient,
  guard: EncodingGuard,
  document: TextDocument,
): Promise<boolean> {
  await Promise.all([client.start(), guard.whenChecked(document)]);
  return guard.allowsEdit(document);
}

export const mayEdit = async (
  client: BaseLanguageClient,
  guard: EncodingGuard,
  document: TextDocument,
): Promise<boolean> => !refuseIfLone(document) && isReadRight(client, guard, document);

/**
 * Makes the edits as one undo step. False if the editor is read-only, or its text is no longer the `version` that they
 * are for. A workspace edit would go through even then, and be lost on closing.
 */
export async function writeEdits(
  editor: TextEditor,
  version: number | undefined,
  edits: readonly PlacedEdit[],
): Promise<boolean> {
  if (editor.document.version !== version) return false;
  const isAccepted = await editor.edit((builder) => {
    for (const {
      range: { start, end },
      newText,
    } of edits)
      builder.replace(new Range(start.line, start.character, end.line, end.character), newText);
  });
  // A read-only editor accepts the edits and drops them.
  return isAccepted && editor.document.version !== version;
}
