// The commands that the server carries out: those that take long or ask first, and every action of a client without action literals.
import {
  type CodeAction,
  type Command,
  ErrorCodes,
  LSPErrorCodes,
  Position,
  ResponseError,
  type VersionedTextDocumentIdentifier,
  WorkspaceEdit,
} from "vscode-languageserver";
import type { PlaceParams } from "../protocol";
import type { Server } from "./requests";

export const APPLY_COMMAND = "pgn.applyEdit";

export function toCommand(
  { title, edit, command }: CodeAction,
  document: VersionedTextDocumentIdentifier,
): Command {
  return command ?? { title, command: APPLY_COMMAND, arguments: [document, edit] };
}

export function registerActionCommands({ connection, workspace: { files }, commands }: Server): void {
  connection.onExecuteCommand(async ({ command, arguments: args }, token) => {
    const [place] = (args ?? []) as Partial<PlaceParams>[];
    if (commands.has(command) && place?.textDocument && Position.is(place.position)) {
      await commands.get(command)?.(place as PlaceParams, token);
      return null;
    }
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
