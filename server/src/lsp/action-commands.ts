// For a client without code action literals: each action is a command, which the server carries out.
import {
  type CodeAction,
  type Command,
  type Connection,
  ErrorCodes,
  LSPErrorCodes,
  ResponseError,
  type VersionedTextDocumentIdentifier,
  WorkspaceEdit,
} from "vscode-languageserver";
import type { Workspace } from "./workspace";

export const APPLY_COMMAND = "pgn.applyEdit";

export function toCommand({ title, edit }: CodeAction, document: VersionedTextDocumentIdentifier): Command {
  return { title, command: APPLY_COMMAND, arguments: [document, edit] };
}

export function registerActionCommands(connection: Connection, { files }: Workspace): void {
  connection.onExecuteCommand(async ({ command, arguments: args }) => {
    const [document, edit] = (args ?? []) as [VersionedTextDocumentIdentifier?, unknown?];
    if (command !== APPLY_COMMAND || !document || !edit || !WorkspaceEdit.is(edit))
      return new ResponseError(ErrorCodes.InvalidParams, "This is not a command from a code action.");
    if (files.get(document.uri)?.version !== document.version)
      return new ResponseError(LSPErrorCodes.ContentModified, "The document changed.");
    const outcome = await connection.workspace.applyEdit({ edit }).catch(() => undefined);
    if (outcome?.applied) return null;
    return new ResponseError(LSPErrorCodes.RequestFailed, "The editor did not apply the edit.");
  });
}
