import {
  type Connection,
  type HoverParams,
  type InitializeParams,
  MarkupKind,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import { version } from "../../../package.json";
import { hoverAt } from "../features/hover";
import { BOARD_REQUEST, type InitializationOptions, VALIDATE_FEN_REQUEST } from "../protocol";
import { touches } from "../text/span";
import { boardView, validateFen } from "./board";
import { Checker } from "./checker";
import { CODE_ACTION_KINDS, codeActions } from "./code-actions";
import { type HoverStyle, hoverText } from "./markdown";
import { answering } from "./requests";
import { createSyncedFiles } from "./synced-file";

function hoverStyleOf({ initializationOptions, capabilities }: InitializeParams): HoverStyle {
  if ((initializationOptions as InitializationOptions | null | undefined)?.hoverImages) return "image";
  return capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) === false
    ? "plain"
    : "markdown";
}

export function startServer(connection: Connection): void {
  const files = createSyncedFiles();
  const checker = new Checker(connection);
  const answer = answering(connection, files);
  let hoverStyle: HoverStyle = "markdown";

  connection.onInitialize((params) => {
    hoverStyle = hoverStyleOf(params);
    return {
      serverInfo: { name: "pgn-arbiter", version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        hoverProvider: true,
        codeActionProvider: { codeActionKinds: CODE_ACTION_KINDS },
      },
    };
  });

  const seen = new WeakSet<object>();
  files.onDidChangeContent(({ document }) => {
    checker.schedule(document, seen.has(document));
    seen.add(document);
  });
  files.onDidClose(({ document }) => checker.forget(document));

  connection.onHover(
    answer((file, { position }: HoverParams) => {
      const { entry, offset } = file.document.locate(position);
      const hover = hoverAt(file.analysisOf(entry), offset);
      if (!hover) return null;
      const kind = hoverStyle === "plain" ? MarkupKind.PlainText : MarkupKind.Markdown;
      const isUnderDiagnostic = file.lint(entry).some(({ at }) => touches(at, offset));
      return {
        contents: { kind, value: hoverText(hover, hoverStyle, isUnderDiagnostic) },
        range: entry.lines().rangeOf(hover.at),
      };
    }),
  );
  connection.onCodeAction(answer(codeActions));
  connection.onRequest(BOARD_REQUEST, answer(boardView));
  connection.onRequest(VALIDATE_FEN_REQUEST, validateFen);

  files.listen(connection);
  connection.listen();
}
