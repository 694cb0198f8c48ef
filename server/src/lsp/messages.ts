import { type Connection, type MessageType, ShowMessageNotification } from "vscode-languageserver";
import { plainMessage } from "../protocol";

export const showPlainMessage = (connection: Connection, type: MessageType, text: string): void =>
  void connection.sendNotification(ShowMessageNotification.type, { type, message: plainMessage(text) });

export const logFailure = (connection: Connection, what: string, error: unknown): void =>
  connection.console.error(`${what}: ${error instanceof Error ? error.stack : String(error)}`);
