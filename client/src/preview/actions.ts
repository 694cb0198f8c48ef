import { window, workspace, WorkspaceEdit } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { ACTION_REQUEST, type ActionParams, type PreviewAction } from "../../../server/src/protocol";
import type { EncodingGuard } from "../encoding/guard";
import type { Cursor } from "./cursor";
import type { Source } from "./messages";

const NOTICE_MS = 5000;

/** Carries out a gesture, unless the text is no longer what the board was drawn from. False if refused. */
async function carryOut(
  client: BaseLanguageClient,
  guard: EncodingGuard,
  cursor: Cursor,
  action: PreviewAction,
  { uri, version, position }: Source,
): Promise<boolean> {
  const { document } = cursor;
  const isCurrent = (): boolean => cursor.document.uri.toString() === uri && document.version === version;
  if (!isCurrent()) return false;
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
  const params: ActionParams = { textDocument, position, action };
  const result = await client.sendRequest(ACTION_REQUEST, params);
  if (!result || (result.edits.length > 0 && !(await guard.allowsEdit(document))) || !isCurrent())
    return false;

  // One workspace edit is one undo step, and needs no visible editor.
  const edit = new WorkspaceEdit();
  for (const { range, newText } of result.edits)
    edit.replace(document.uri, client.protocol2CodeConverter.asRange(range), newText);
  if (edit.size > 0 && !(await workspace.applyEdit(edit))) return false;
  cursor.moveTo(result.cursor, action.type === "goToGame");
  return true;
}

export async function act(
  client: BaseLanguageClient,
  guard: EncodingGuard,
  cursor: Cursor,
  action: PreviewAction,
  source: Source,
): Promise<void> {
  const isDone = await carryOut(client, guard, cursor, action, source);
  if (!isDone && (action.type === "play" || action.type === "draw"))
    window.setStatusBarMessage("Nothing was written: the text has changed or is read-only.", NOTICE_MS);
}
