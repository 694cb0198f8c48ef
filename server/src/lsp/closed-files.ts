// The files of the workspace's folders, from the disk where the server can reach it, and otherwise from the editor.
import type { Connection } from "vscode-languageserver";
import { URI } from "vscode-uri";
import type { ClosedFileReader } from "../ide";
import { LIST_FILES_REQUEST, type ListedFile, type LoneGame, loneGameOf } from "../protocol";
import type { Client } from "./client";
import { EditorReader } from "./editor-reader";

export function parseUri(uri: string): URI | undefined {
  try {
    return URI.parse(uri, true);
  } catch {
    return undefined;
  }
}

/** Editors differ in which characters of an address they escape. */
export const normalized = (uri: string): string => parseUri(uri)?.toString() ?? uri;

export function loneGameAt(uri: string): LoneGame | undefined {
  const address = parseUri(uri);
  return address && loneGameOf(address);
}

/** Files of one folder have the same settings, so this asks for the first of each folder only. */
export function byFolder<Value>(ask: (uri: string) => Value): (uri: string) => Value {
  const answers = new Map<string, Value>();
  return (uri) => {
    const folder = uri.slice(0, uri.lastIndexOf("/"));
    const answer = answers.get(folder) ?? ask(uri);
    answers.set(folder, answer);
    return answer;
  };
}

export interface FoundFile extends ListedFile {
  realUri: string;
}

export class ClosedFiles {
  private readonly editorReader: EditorReader;

  constructor(
    private readonly connection: Connection,
    private readonly client: Client,
  ) {
    this.editorReader = new EditorReader(connection);
  }

  /** Each once, though one folder may hold another or link to it. A file goes by its own name if it can. */
  async list(folders: readonly string[]): Promise<FoundFile[]> {
    const lists = await Promise.all(folders.map((uri) => this.listFolder(uri).catch(() => [])));
    const files = await Promise.all(
      lists.flat().map(async (file) => ({
        ...file,
        uri: normalized(file.uri),
        realUri: await this.realUriOf(file.uri),
      })),
    );
    const unique = new Map<string, FoundFile>();
    for (const file of files)
      if (!unique.has(file.realUri) || file.uri === file.realUri) unique.set(file.realUri, file);
    return [...unique.values()];
  }

  /** The address that all the names of a file share. One that is not on the disk has only its own. */
  async realUriOf(uri: string): Promise<string> {
    return normalized((await this.client.runtime.realUri?.(uri).catch(() => undefined)) ?? uri);
  }

  isOnDisk(uri: string): boolean {
    return this.readerOf(uri) !== this.editorReader;
  }

  readerOf(uri: string): ClosedFileReader {
    return (uri.startsWith("file:") && this.client.runtime.diskReader) || this.editorReader;
  }

  private async listFolder(uri: string): Promise<ListedFile[]> {
    if (uri.startsWith("file:") && this.client.runtime.listFiles) return this.client.runtime.listFiles(uri);
    return this.client.options.listsFiles ? this.connection.sendRequest(LIST_FILES_REQUEST, { uri }) : [];
  }
}
