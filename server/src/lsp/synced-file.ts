import { TextDocumentContentChangeEvent, TextDocuments } from "vscode-languageserver";
import { fileTypeNamed, fileTypeOfPath, fileTypeOfText } from "../document/file-type";
import { OpenFile } from "../ide/open-file";
import type { FileSettings } from "./configurations";

export interface SyncedFile {
  uri: string;
  version: number;
  file: OpenFile;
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
      const type = fileTypeNamed(languageId ?? "") ?? fileTypeOfPath(uri) ?? fileTypeOfText(text);
      return { uri, version, file: new OpenFile(type, text, {}), configured: Promise.resolve() };
    },
    update(synced, changes, version) {
      for (const change of changes) {
        const { start, end } = TextDocumentContentChangeEvent.isIncremental(change)
          ? change.range
          : WHOLE_TEXT;
        synced.file.edit(start, end, change.text);
      }
      synced.version = version;
      return synced;
    },
  });
}
