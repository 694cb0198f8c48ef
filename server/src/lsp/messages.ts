import { type Connection, MessageType, ShowMessageNotification } from "vscode-languageserver";
import { plainMessage } from "../protocol";

const messenger =
  (type: MessageType) =>
  (connection: Connection, text: string): void =>
    void connection.sendNotification(ShowMessageNotification.type, { type, message: plainMessage(text) });

export const showInfo = messenger(MessageType.Info);
export const showWarning = messenger(MessageType.Warning);
export const showError = messenger(MessageType.Error);

export const logFailure = (connection: Connection, what: string, error: unknown): void =>
  connection.console.error(`${what}: ${error instanceof Error ? error.stack : String(error)}`);
