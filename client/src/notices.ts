import { window } from "vscode";

/** VS Code turns [text](address) in a message into a link, and messages quote files and engines. */
export const plainMessage = (message: string): string => message.replaceAll("](", "] (");

export const tell = (message: string): void => void window.showInformationMessage(plainMessage(message));
