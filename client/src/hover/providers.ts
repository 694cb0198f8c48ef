import {
  type CancellationToken,
  type Diagnostic,
  type Disposable,
  Hover,
  languages,
  MarkdownString,
  type Position,
  Range,
  type TextDocument,
  workspace,
} from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { HoverRequest, type MarkupContent } from "vscode-languageserver-protocol";
import { FEN_HOVER_REQUEST, type HoverParams } from "../../../server/src/protocol";
import { placeOf } from "../focus";
import { isChessDocument } from "../languages";
import { fenAround } from "./find-fen";
import { roomUnder, type ShownDiagnostic } from "./room";

/** VS Code stretches an empty range over its word, and shows a diagnostic from one character away. */
function isShownAt(document: TextDocument, position: Position, { range }: Diagnostic): boolean {
  const near = new Range(
    position.line,
    Math.max(0, position.character - 1),
    position.line,
    position.character + 1,
  );
  const marked = (range.isEmpty && document.getWordRangeAtPosition(range.start)) || range;
  return marked.intersection(near) !== undefined;
}

function textOf({ message, source = "", code = "", relatedInformation = [] }: Diagnostic): ShownDiagnostic {
  return {
    // A gap parts the message from its source, but a line cannot break there.
    message: `${message}_${source}(${typeof code === "object" ? code.value : code})`,
    related: relatedInformation.map(
      ({ location: { uri, range }, message }) =>
        `${uri.path.split("/").at(-1)}(${range.start.line + 1}, ${range.start.character + 1}): ${message}`,
    ),
  };
}

/** Only the editor knows all that it will show, such as a spelling checker's diagnostics, and in which font. */
function paramsAt(document: TextDocument, position: Position): HoverParams {
  const shown = languages.getDiagnostics(document.uri).filter((one) => isShownAt(document, position, one));
  const settings = workspace.getConfiguration("editor", document);
  const room = roomUnder(shown.map(textOf), {
    fontSize: settings.get("fontSize", 14),
    lineHeight: settings.get("lineHeight", 0),
    letterSpacing: settings.get("letterSpacing", 0),
  });
  return { ...placeOf({ document, position }), room };
}

/** The server escapes what it quotes from a file. The hover is not trusted, so it can run no command. */
const htmlHover = (html: string, range?: Range): Hover =>
  new Hover(Object.assign(new MarkdownString(html), { supportHtml: true }), range);

export async function chessHover(
  client: BaseLanguageClient,
  document: TextDocument,
  position: Position,
  token: CancellationToken,
): Promise<Hover | undefined> {
  const hover = await client
    .sendRequest(HoverRequest.type, paramsAt(document, position), token)
    .catch((error: unknown) => client.handleFailedRequest(HoverRequest.type, token, error, null));
  if (!hover) return undefined;
  return htmlHover(
    (hover.contents as MarkupContent).value,
    client.protocol2CodeConverter.asRange(hover.range),
  );
}

/** The server starts only once there is a FEN under the pointer. */
export function registerFenHover(client: BaseLanguageClient): Disposable {
  return languages.registerHoverProvider("*", {
    async provideHover(document, position, token) {
      if (isChessDocument(document) || !workspace.getConfiguration("pgn", document).get("fenHover")) return;
      const found = fenAround(document.lineAt(position).text, position.character);
      if (!found) return;
      const { fen, start } = found;
      const html = await client.sendRequest(
        FEN_HOVER_REQUEST,
        { ...paramsAt(document, position), fen },
        token,
      );
      const range = new Range(position.line, start, position.line, start + fen.length);
      return html === null ? undefined : htmlHover(html, range);
    },
  });
}
