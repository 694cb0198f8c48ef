import {
  CodeActionKind,
  CodeActionRequest,
  type Connection,
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  HoverRequest,
  TextDocumentSyncKind,
  WillSaveTextDocumentWaitUntilRequest,
} from "vscode-languageserver";
import { FIX_ALL } from "./code-actions";

/** In the client's own selector, Markdown would get all our capabilities, and a formatter that does nothing. */
export async function registerForMarkdown({ client }: Connection): Promise<void> {
  const options = { documentSelector: [{ language: "markdown" }] };
  await Promise.all([
    // Changes come first, so that none is lost after an open file is sent.
    client.register(DidChangeTextDocumentNotification.type, {
      ...options,
      syncKind: TextDocumentSyncKind.Incremental,
    }),
    client.register(DidCloseTextDocumentNotification.type, options),
    client.register(DidOpenTextDocumentNotification.type, options),
    client.register(WillSaveTextDocumentWaitUntilRequest.type, options),
    client.register(HoverRequest.type, options),
    client.register(CodeActionRequest.type, {
      ...options,
      codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL],
      resolveProvider: true,
    }),
  ]);
}
