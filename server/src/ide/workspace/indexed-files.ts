import type { Configuration } from "../../config/configuration";
import { resolveSettings } from "../../config/configuration";
import type { Entry } from "../../document/document";
import { type FileType } from "../../document/file-type";
import type { GameSettings } from "../../game/settings";
import { type Place } from "../../text/lines";
import type { OpenFile } from "../file/open-file";
import { EntryReader } from "./entry-reader";
import { type IndexedEntry, indexEntry, Names } from "./indexed-entry";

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
  private names: Names | undefined;
  private readonly settings: GameSettings;

  constructor(type: FileType, configuration: Configuration) {
    super(type);
    this.settings = resolveSettings(configuration);
  }

  protected visit(text: string, { line, character }: Place): void {
    this.entries.push(indexEntry(this.type, text, this.settings, (this.names ??= new Names())));
    this.origins.push(line, character);
  }

  override finish(): void {
    super.finish();
    this.names = undefined;
  }

  originOf(index: number): Place {
    return { line: this.origins[2 * index], character: this.origins[2 * index + 1] };
  }
}

/** A file in the editor. An edit makes only its own entries due. */
export class OpenFileIndex implements IndexedFile {
  private indexed: (IndexedEntry | undefined)[] = [];
  private known = new WeakMap<Entry, IndexedEntry>();
  private revision = -1;
  private settings: GameSettings | undefined;
  private readonly names = new Names();

  constructor(readonly file: OpenFile) {}

  get entries(): readonly (IndexedEntry | undefined)[] {
    const { document, revision, settings } = this.file;
    if (revision === this.revision) return this.indexed;
    if (settings !== this.settings) this.known = new WeakMap();
    [this.revision, this.settings] = [revision, settings];
    return (this.indexed = document.entries.map((entry) => this.known.get(entry)));
  }

  /** Indexes it now if it is due. */
  entryAt(index: number): IndexedEntry {
    const known = this.entries[index];
    if (known) return known;
    const { type, document, settings } = this.file;
    const entry = document.entries[index];
    const indexed = indexEntry(type, entry.text, settings, this.names, this.file.knownAnalysisOf(entry));
    this.known.set(entry, indexed);
    return (this.indexed[index] = indexed);
  }

  /** Indexes what is due until time is up. Gives the share that is done, from 0 to 1. */
  work(isTimeUp: () => boolean): number {
    const { entries } = this;
    for (let due = entries.indexOf(undefined); due >= 0; due = entries.indexOf(undefined, due)) {
      if (isTimeUp()) return due / entries.length;
      this.entryAt(due);
    }
    return 1;
  }

  originOf(index: number): Place {
    return this.file.document.entries[index];
  }
}
