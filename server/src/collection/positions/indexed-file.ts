import { type Block, sourcesIn } from "../../document/block";
import { EntryReader } from "../../document/entry-reader";
import type { FileType } from "../../document/file-type";
import type { GameSettings } from "../../game/settings";
import type { Place } from "../../text/lines";
import { lastPassing } from "../../text/span";
import { type IndexedEntry, indexEntry } from "./indexed-entry";

/** Pages of another version cannot be read. */
export const PAGE_VERSION = 0;

export const pageOf = (block: Block, type: FileType, _settings: GameSettings): Uint8Array =>
  new TextEncoder().encode(JSON.stringify(Array.from(sourcesIn(block, type), ({ text }) => text)));

export interface IndexedFile {
  /** In the order of the file. Undefined where an entry is not indexed yet. */
  readonly entries: readonly (IndexedEntry | undefined)[];
  originOf(index: number): Place;
}

/** Where an entry is among a file's pages. */
export interface PagedEntry {
  page: number;
  indexInPage: number;
  /** In the file. */
  index: number;
  origin: Place;
}

/** A file on disk, indexed as it is read. Its text is not kept. */
export class ClosedFileIndex extends EntryReader implements IndexedFile {
  readonly entries: IndexedEntry[] = [];
  /** The line and the column of each entry. */
  private readonly origins: number[] = [];
  private readonly pages: { first: number; origin: Place }[] = [];

  constructor(
    type: FileType,
    private readonly settings: GameSettings,
  ) {
    super(type);
  }

  /** Takes the page of the file's next block. It keeps the bytes, and copies them only if they do not start at a multiple of 8. */
  addPage(page: Uint8Array): void {
    this.pages.push({ first: this.entries.length, origin: this.end });
    this.addEntries(JSON.parse(new TextDecoder().decode(page)) as string[]);
  }

  /** Forgets all but the first pages. */
  keepPages(count: number): void {
    const [dropped] = this.pages.splice(count);
    if (!dropped) return;
    this.entries.length = dropped.first;
    this.origins.length = 2 * dropped.first;
    this.end = dropped.origin;
  }

  /** Undefined if the file has no entry. */
  entryAt({ line, character }: Place): PagedEntry | undefined {
    const index = lastPassing(this.entries.length, (at) => {
      const origin = this.originOf(at);
      return origin.line < line || (origin.line === line && origin.character <= character);
    });
    const page = lastPassing(this.pages.length, (at) => this.pages[at].first <= index);
    if (page < 0) return undefined;
    return { page, indexInPage: index - this.pages[page].first, index, origin: this.originOf(index) };
  }

  protected visit(text: string, { line, character }: Place): void {
    this.entries.push(indexEntry(this.type, text, this.settings));
    this.origins.push(line, character);
  }

  originOf(index: number): Place {
    return { line: this.origins[2 * index], character: this.origins[2 * index + 1] };
  }
}
