import { window } from "vscode";
import { plainMessage } from "../../server/src/protocol";

export const tell = (message: string): void => void window.showInformationMessage(plainMessage(message));
