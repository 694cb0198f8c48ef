import { languages, type TextDocument } from "vscode";

/** Names no URI scheme, so that untitled and virtual documents are served too. */
export const CHESS_DOCUMENTS = [{ language: "pgn" }, { language: "fen" }, { language: "epd" }];

export function isChessDocument(document: TextDocument): boolean {
  return languages.match(CHESS_DOCUMENTS, document) > 0;
}

const CHESS_FENCE = /^[-+*>\d.) \t]*(?:`{3,}|~{3,})[ \t]*(?:pgn|fen|epd)(?!\S)/im;

export function needsServer(document: TextDocument): boolean {
  return (
    isChessDocument(document) || (document.languageId === "markdown" && CHESS_FENCE.test(document.getText()))
  );
}
