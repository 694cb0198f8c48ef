import { type IndexedEntry, indexEntry } from "../../collection/positions/indexed-entry";
import type { IndexedFile } from "../../collection/positions/indexed-file";
import type { Entry } from "../../document/document";
import type { GameSettings } from "../../game/settings";
import type { Place } from "../../text/lines";
import type { OpenFile } from "../file/open-file";

/** A file in the editor. An edit makes only its own entries due. */
export class OpenFileIndex implements IndexedFile {
  private indexed: (IndexedEntry | undefined)[] = [];
  private known = new WeakMap<Entry, IndexedEntry>();
  private revision = -1;
  private settings: GameSettings | undefined;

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
    const indexed = indexEntry(type, entry.text, settings, this.file.knownAnalysisOf(entry));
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
