import type { Connection } from "vscode-languageserver";
import { BOARD_REQUEST } from "../protocol";
import { boardView } from "./board";
import type { Answer } from "./requests";

export function registerPreview(connection: Connection, answer: Answer): void {
  connection.onRequest(BOARD_REQUEST, answer(boardView));
}
