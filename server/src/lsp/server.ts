import {
  type CodeActionParams,
  type Connection,
  DidChangeConfigurationNotification,
  type DocumentFormattingParams,
  type DocumentRangeFormattingParams,
  type HoverParams,
  type ServerCapabilities,
  TextDocumentSaveReason,
  TextDocumentSyncKind,
  type WillSaveTextDocumentParams,
} from "vscode-languageserver";
import { version } from "../../../package.json";
import { fixingAll, formatting } from "../features/rewriting";
import { VALIDATE_FEN_REQUEST } from "../protocol";
import { validateFen } from "./board";
import { Client } from "./client";
import { CODE_ACTION_KINDS, codeActions, fixAllEdit } from "./code-actions";
import { registerEditing } from "./editing";
import { hover } from "./hover";
import { registerPreview } from "./preview";
import { answering } from "./requests";
import type { Runtime } from "./runtime";
import { inSlices } from "./slices";
import { Workspace } from "./workspace";

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, willSaveWaitUntil: true },
  hoverProvider: true,
  // No space among the triggers: a list after every move would slow typing down.
  completionProvider: { triggerCharacters: ["[", '"', "$"] },
  documentSymbolProvider: true,
  foldingRangeProvider: true,
  selectionRangeProvider: true,
  codeActionProvider: { codeActionKinds: CODE_ACTION_KINDS, resolveProvider: true },
  documentFormattingProvider: true,
  documentRangeFormattingProvider: true,
};

export function startServer(connection: Connection, runtime: Runtime): void {
  const client = new Client(runtime);
  const workspace = new Workspace(connection, client, runtime);
  const { files, configurations } = workspace;
  const answer = answering(connection, workspace);

  connection.onInitialize((params) => {
    client.initialize(params);
    configurations.initialize(params, client.options);
    return { serverInfo: { name: "pgn-arbiter", version }, capabilities: CAPABILITIES };
  });
  connection.onInitialized(() => {
    if (client.registersSettings)
      void connection.client.register(DidChangeConfigurationNotification.type, { section: "pgn" });
  });

  connection.onHover(answer((file, params: HoverParams) => hover(client, file, params)));
  connection.onCodeAction(
    answer((file, params: CodeActionParams, token) => {
      // Editors ask for these whenever the cursor moves, which nothing else tells a server.
      workspace.lookAt(params.textDocument.uri, params.range.start);
      return codeActions(client, file, params, token);
    }),
  );
  connection.onCodeActionResolve(async (action, token) => {
    const edit = action.edit ?? (action.data && (await answer(fixAllEdit)(action.data, token)));
    return { ...action, edit: edit ?? undefined };
  });
  connection.onWillSaveTextDocumentWaitUntil(
    answer((file, { textDocument, reason }: WillSaveTextDocumentParams, token) => {
      // An automatic save comes in the middle of typing.
      const isWanted =
        reason === TextDocumentSaveReason.Manual && files.get(textDocument.uri)?.settings?.fixesOnSave;
      return isWanted ? inSlices(file, token, fixingAll(file)) : [];
    }),
  );
  connection.onDocumentFormatting(
    answer((file, _: DocumentFormattingParams, token) => inSlices(file, token, formatting(file))),
  );
  connection.onDocumentRangeFormatting(
    answer((file, { range }: DocumentRangeFormattingParams, token) =>
      inSlices(file, token, formatting(file, range)),
    ),
  );
  registerPreview(connection, answer);
  connection.onRequest(VALIDATE_FEN_REQUEST, validateFen);
  registerEditing(connection, client, answer);
  connection.listen();
}
