import type { TextEditor } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { BOARD_REQUEST, type BoardParams } from "../../../server/src/protocol";
import { writtenFen } from "./line-text";

/** What the user most likely wants checked: the selection, or else the position at the cursor. */
export async function initialText(
  { document, selection }: TextEditor,
  client: BaseLanguageClient,
): Promise<string | undefined> {
  const selected = document.getText(selection).trim();
  if (selected) return selected;

  const { line, character } = selection.active;
  const written = writtenFen(document.languageId, document.lineAt(line).text, character);
  if (written !== undefined || document.languageId !== "pgn") return written;

  const params: BoardParams = {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    position: { line, character },
  };
  try {
    return (await client.sendRequest(BOARD_REQUEST, params))?.fen;
  } catch (error) {
    client.error("The position at the cursor could not be read.", error, false);
    return undefined;
  }
}
