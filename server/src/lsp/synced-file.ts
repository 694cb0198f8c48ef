import { TextDocumentContentChangeEvent, TextDocuments } from "vscode-languageserver";
import { type ChessFile, openChessFile } from "../ide";
import type { FileSettings } from "./configurations";

export interface SyncedFile {
  uri: string;
  /** The same for all the names that links give a file. It is known by the time the settings are. */
  realUri: string;
  version: number;
  /** When its text last changed, or 0. */
  editedAt: number;
  file: ChessFile;
  /** Absent until they are first known. */
  settings?: FileSettings;
  /** Resolves once the settings are up to date. */
  configured: Promise<void>;
}

const WHOLE_TEXT = { start: { line: 0, character: 0 }, end: { line: Infinity, character: 0 } };

/** Open files as lists of games. The stock `TextDocument` copies the whole text at each keystroke. */
export function createSyncedFiles(): TextDocuments<SyncedFile> {
  return new TextDocuments<SyncedFile>({
    create(uri, languageId, version, text) {
      // Neovim may send no language.
      const file = openChessFile(text, { language: languageId ?? "", path: uri });
      return { uri, realUri: uri, version, editedAt: 0, file, configured: Promise.resolve() };
    },
    update(synced, changes, version) {
      for (const change of changes) {
        const range = TextDocumentContentChangeEvent.isIncremental(change) ? change.range : WHOLE_TEXT;
        synced.file.edit(range, change.text);
      }
      synced.version = version;
      synced.editedAt = performance.now();
      return synced;
    },
  });
}
