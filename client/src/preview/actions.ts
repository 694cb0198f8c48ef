import { commands } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { ACTION_REQUEST, type ActionParams, type PreviewAction } from "../../../server/src/protocol";
import type { EncodingGuard } from "../encoding/guard";
import { writeEdits } from "../write-edits";
import type { Cursor } from "./cursor";
import type { FileCommand, Source } from "./messages";

const STALE = "Nothing was written: the text has changed.";

export function sourceOf({ document, position: { line, character } }: Cursor): Source {
  return { uri: document.uri.toString(), version: document.version, position: { line, character } };
}

/** Carries out a gesture, unless the text is no longer what it was meant for. Gives the reason if it is refused. */
export async function act(
  client: BaseLanguageClient,
  guard: EncodingGuard,
  cursor: Cursor,
  action: PreviewAction,
  { uri, version, position }: Source = sourceOf(cursor),
): Promise<string | undefined> {
  const { document } = cursor;
  const isCurrent = (): boolean => cursor.document.uri.toString() === uri && document.version === version;
  if (!isCurrent()) return STALE;
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
  const params: ActionParams = { textDocument, position, action };
  const result = await client.sendRequest(ACTION_REQUEST, params);
  if (!result || result.refusal) return result?.refusal ?? "That cannot be done here.";
  if (result.edits.length > 0) {
    if (!(await guard.allowsEdit(document)))
      return "Nothing was written: the file is open in the wrong encoding.";
    const editor = await cursor.showText();
    if (!isCurrent()) return STALE;
    const edits = result.edits.map((edit) => client.protocol2CodeConverter.asTextEdit(edit));
    if (!(await writeEdits(editor, edits)))
      return isCurrent() ? "Nothing was written: the file is read-only." : STALE;
  }
  cursor.moveTo(result.cursor, action.type === "goToGame" || action.type === "newGame");
  return undefined;
}

/** Only the editor that has the focus can undo, so it is lent the focus for a moment. */
export async function runFileCommand(
  cursor: Cursor,
  command: FileCommand,
  takeFocusBack: () => void,
): Promise<void> {
  if (command === "save") return void (await cursor.document.save());
  const editor = await cursor.showText(true);
  await commands.executeCommand(command);
  cursor.follow(editor);
  takeFocusBack();
}
