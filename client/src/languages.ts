import { languages, type TextDocument } from "vscode";

/** Names no URI scheme, so that untitled and virtual documents are served too. */
export const CHESS_DOCUMENTS = [{ language: "pgn" }, { language: "fen" }, { language: "epd" }];

export function isChessDocument(document: TextDocument): boolean {
  return languages.match(CHESS_DOCUMENTS, document) > 0;
}
