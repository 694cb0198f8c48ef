// The files of the workspace's folders, from the disk where the server can reach it, and otherwise from the editor.
import type { Connection } from "vscode-languageserver";
import { URI } from "vscode-uri";
import type { EntryReader } from "../ide";
import {
  LIST_FILES_REQUEST,
  type ListedFile,
  type LoneGame,
  loneGameOf,
  READ_FILE_REQUEST,
} from "../protocol";
import type { Client } from "./client";

/** In characters: a few milliseconds' work. */
const PIECE_LENGTH = 50_000;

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

export interface FoundFile extends ListedFile {
  realUri: string;
}

export class ClosedFiles {
  constructor(
    private readonly connection: Connection,
    private readonly client: Client,
  ) {}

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

  /** Gives the length of each piece once it is indexed, so that the caller can pause. */
  async *read(uri: string, encoding: string | undefined, into: EntryReader): AsyncIterable<number> {
    if (uri.startsWith("file:") && this.client.runtime.readEntries) {
      for await (const texts of this.client.runtime.readEntries(uri, encoding)) {
        into.addEntries(texts);
        yield texts.reduce((length, text) => length + text.length, 0);
      }
    } else {
      const text = await this.connection.sendRequest(READ_FILE_REQUEST, { uri, encoding });
      if (text === null) throw new Error("The editor cannot read it.");
      for (let at = 0; at < text.length; at += PIECE_LENGTH) {
        into.addText(text.slice(at, at + PIECE_LENGTH));
        yield Math.min(PIECE_LENGTH, text.length - at);
      }
    }
    into.finish();
  }

  private async listFolder(uri: string): Promise<ListedFile[]> {
    if (uri.startsWith("file:") && this.client.runtime.listFiles) return this.client.runtime.listFiles(uri);
    return this.client.options.listsFiles ? this.connection.sendRequest(LIST_FILES_REQUEST, { uri }) : [];
  }
}
