import {
  type Connection,
  ErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
} from "vscode-languageserver";
import { plainMessage } from "../protocol";

const messenger =
  (type: MessageType) =>
  (connection: Connection, text: string): void =>
    void connection.sendNotification(ShowMessageNotification.type, { type, message: plainMessage(text) });

export const showInfo = messenger(MessageType.Info);
export const showWarning = messenger(MessageType.Warning);
export const showError = messenger(MessageType.Error);

/** Some editors, such as Helix, cannot ask. Only trying tells, since others ask without listing that capability. */
export async function ask(
  connection: Connection,
  question: string,
  title: string,
): Promise<"yes" | "no" | "unasked"> {
  try {
    const chosen = await connection.window.showInformationMessage(plainMessage(question), { title });
    return chosen?.title === title ? "yes" : "no";
  } catch (error) {
    if (error instanceof ResponseError && error.code === ErrorCodes.MethodNotFound) return "unasked";
    throw error;
  }
}

export const logFailure = (connection: Connection, what: string, error: unknown): void =>
  connection.console.error(`${what}: ${error instanceof Error ? error.stack : String(error)}`);
