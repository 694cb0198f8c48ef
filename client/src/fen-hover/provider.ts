import { type Disposable, Hover, languages, MarkdownString, Range, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { FEN_HOVER_REQUEST } from "../../../server/src/protocol";
import { isChessDocument } from "../languages";
import { fenAround } from "./find";

/** The server starts only once there is a FEN under the pointer. */
export function registerFenHover(client: BaseLanguageClient): Disposable {
  return languages.registerHoverProvider("*", {
    async provideHover(document, position, token) {
      if (isChessDocument(document) || !workspace.getConfiguration("pgn", document).get("fenHover")) return;
      const found = fenAround(document.lineAt(position).text, position.character);
      if (!found) return;
      const { fen, start } = found;
      const place = client.code2ProtocolConverter.asTextDocumentPositionParams(document, position);
      const text = await client.sendRequest(FEN_HOVER_REQUEST, { ...place, fen }, token);
      const range = new Range(position.line, start, position.line, start + fen.length);
      return text === null ? undefined : new Hover(new MarkdownString(text), range);
    },
  });
}
