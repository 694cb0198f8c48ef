import { EntryReader } from "../../document/entry-reader";
import type { FileType } from "../../document/file-type";
import type { GameSettings } from "../../game/settings";
import type { Place } from "../../text/lines";
import { type IndexedEntry, indexEntry } from "./indexed-entry";

export interface IndexedFile {
  /** In the order of the file. Undefined where an entry is not indexed yet. */
  readonly entries: readonly (IndexedEntry | undefined)[];
  originOf(index: number): Place;
}

/** A file on disk, indexed as it is read. Its text is not kept. */
export class ClosedFileIndex extends EntryReader implements IndexedFile {
  readonly entries: IndexedEntry[] = [];
  /** The line and the column of each entry. */
  private readonly origins: number[] = [];

  constructor(
    type: FileType,
    private readonly settings: GameSettings,
  ) {
    super(type);
  }

  protected visit(text: string, { line, character }: Place): void {
    this.entries.push(indexEntry(this.type, text, this.settings));
    this.origins.push(line, character);
  }

  originOf(index: number): Place {
    return { line: this.origins[2 * index], character: this.origins[2 * index + 1] };
  }
}
