import {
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
import { fixAll, formatAll } from "../ide/rewriting";
import { ENCODING_REQUEST, type EncodingParams, VALIDATE_FEN_REQUEST } from "../protocol";
import { validateFen } from "./board";
import { Client } from "./client";
import { codeActionCapabilities, registerCodeActions } from "./code-actions";
import { registerEditing } from "./editing";
import { hover } from "./hover";
import { type Connect, connectWithLifecycle } from "./lifecycle";
import { registerPreview } from "./preview";
import { createAnswer } from "./requests";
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
  documentFormattingProvider: true,
  documentRangeFormattingProvider: true,
};

export function startServer(connect: Connect, runtime: Runtime): void {
  const connection = connectWithLifecycle(connect);
  const client = new Client(runtime);
  const workspace = new Workspace(connection, client, runtime);
  const { files, configurations } = workspace;
  const answer = createAnswer(connection, workspace);

  connection.onInitialize((params) => {
    client.initialize(params);
    configurations.initialize(params, client.options);
    return {
      serverInfo: { name: "pgn-arbiter", version },
      capabilities: { ...CAPABILITIES, ...codeActionCapabilities(client) },
    };
  });
  connection.onInitialized(() => {
    if (!client.registersSettings) return;
    // A client may refuse. The library logs that, and settings are still read when a file opens.
    connection.client
      .register(DidChangeConfigurationNotification.type, { section: "pgn" })
      .catch(() => undefined);
  });

  connection.onShutdown(() => workspace.stop());

  connection.onHover(answer((file, params: HoverParams) => hover(client, file, params)));
  registerCodeActions(connection, client, workspace, answer);
  connection.onWillSaveTextDocumentWaitUntil(
    answer((file, { textDocument, reason }: WillSaveTextDocumentParams, token) => {
      // An automatic save comes in the middle of typing.
      const isWanted =
        reason === TextDocumentSaveReason.Manual && files.get(textDocument.uri)?.settings?.fixesOnSave;
      return isWanted ? inSlices(file, token, fixAll(file)) : [];
    }),
  );
  connection.onDocumentFormatting(
    answer((file, _: DocumentFormattingParams, token) => inSlices(file, token, formatAll(file))),
  );
  connection.onDocumentRangeFormatting(
    answer((file, { range }: DocumentRangeFormattingParams, token) =>
      inSlices(file, token, formatAll(file, range)),
    ),
  );
  registerPreview(connection, answer);
  connection.onRequest(VALIDATE_FEN_REQUEST, validateFen);
  connection.onRequest(ENCODING_REQUEST, ({ uri }: EncodingParams) => configurations.encodingFor(uri));
  registerEditing(connection, client, answer);
  connection.listen();
}
