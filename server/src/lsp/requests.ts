import { type CancellationToken, type Connection, ResponseError } from "vscode-languageserver";
import type { ChessFile } from "../ide";
import { throwIfCancelled } from "./slices";
import type { Workspace } from "./workspace";

interface AboutFile {
  textDocument: { uri: string };
}

type FileHandler<Params, Result> = (
  file: ChessFile,
  params: Params,
  token: CancellationToken,
  /** The version of the text that `file` holds as the handler starts. */
  version: number,
) => Result | undefined | Promise<Result | undefined>;

/** Turns a feature into a request handler. */
export type Answer = <Params extends AboutFile, Result>(
  handler: FileHandler<Params, Result>,
) => (params: Params, token: CancellationToken) => Promise<Result | null>;

/** The reply is null if the file is not open, if there is no answer, or if the handler throws, which is logged. */
export function createAnswer(connection: Connection, { files, checker, indexer }: Workspace): Answer {
  return (handler) => async (params, token) => {
    throwIfCancelled(token);
    try {
      const synced = files.get(params.textDocument.uri);
      checker.giveWay();
      indexer.giveWay();
      if (!synced?.settings) await synced?.configured;
      return (synced && (await handler(synced.file, params, token, synced.version))) ?? null;
    } catch (error) {
      if (error instanceof ResponseError) throw error;
      connection.console.error(`A request failed: ${error instanceof Error ? error.stack : String(error)}`);
      return null;
    }
  };
}
