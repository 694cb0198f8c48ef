import { type Connection, type MessageType, ShowMessageNotification } from "vscode-languageserver";

/** For a message that quotes the user's files. VS Code would turn [text](address) into a link. */
export const plainMessage = (text: string): string => text.replaceAll("](", "] (");

export function showPlainMessage(connection: Connection, type: MessageType, text: string): void {
  void connection.sendNotification(ShowMessageNotification.type, {
    type,
    message: plainMessage(text),
  });
}
