import { type CancellationToken, type Connection, LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type { OpenFile } from "../ide/open-file";
import type { Workspace } from "./workspace";

interface AboutFile {
  textDocument: { uri: string };
}

export type FileHandler<Params, Result> = (
  file: OpenFile,
  params: Params,
  token: CancellationToken,
  /** The version of the text that `file` holds as the handler starts. */
  version: number,
) => Result | Promise<Result>;

/** Turns a feature into a request handler. */
export type Answer = <Params extends AboutFile, Result>(
  handler: FileHandler<Params, Result>,
) => (params: Params, token: CancellationToken) => Promise<Result | null>;

export const cancelled = (): ResponseError =>
  new ResponseError(LSPErrorCodes.RequestCancelled, "The request was cancelled.");

/** A request about a file that is not open gets null. So does one that throws, which is logged. */
export function createAnswer(connection: Connection, { files, checker }: Workspace): Answer {
  return (handler) => async (params, token) => {
    if (token.isCancellationRequested) throw cancelled();
    try {
      const synced = files.get(params.textDocument.uri);
      checker.giveWay();
      if (!synced?.settings) await synced?.configured;
      return synced ? await handler(synced.file, params, token, synced.version) : null;
    } catch (error) {
      if (error instanceof ResponseError) throw error;
      connection.console.error(`A request failed: ${error instanceof Error ? error.stack : String(error)}`);
      return null;
    }
  };
}
