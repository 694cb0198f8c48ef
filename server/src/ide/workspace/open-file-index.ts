import type { IndexedFile, Part } from "../../collection/positions/indexed-file";
import type { IndexedEntry } from "../../collection/positions/occurrences";
import { Page } from "../../collection/positions/page";
import { pageOf } from "../../collection/positions/page-writer";
import type { Entry } from "../../document/document";
import type { Analysis } from "../../document/file-type";
import type { GameHead } from "../../game/game";
import type { GameSettings } from "../../game/settings";
import { type Source, sourceOf } from "../../game/source";
import { cached } from "../../text/cached";
import type { Task } from "../../text/task";
import type { OpenFile } from "../file/open-file";
import { countAmong, findingCounterFor } from "./finding-count";

/** In characters: a few milliseconds' work. */
const PAGE_LENGTH = 150_000;

/** A file in the editor. An edit makes only its own entries due: they get a new page, and the others stay on theirs. */
export class OpenFileIndex implements IndexedFile {
  private indexed: (IndexedEntry | undefined)[] = [];
  private known = new WeakMap<Entry, IndexedEntry>();
  private revision = -1;
  private settings: GameSettings | undefined;

  constructor(readonly file: OpenFile) {}

  get parts(): Part[] {
    const parts: Part[] = [];
    let last: Part | undefined;
    this.entries.forEach((indexed, index) => {
      if (!indexed) return;
      if (last?.page === indexed.page && last.to === indexed.entry && last.shift + last.to === index)
        last.to++;
      else parts.push((last = this.partOf(indexed, index)));
    });
    return parts;
  }

  get isComplete(): boolean {
    return !this.entries.includes(undefined);
  }

  /** The part that is this entry alone. Indexes it now if it is due. */
  partAt(index: number): Part {
    return this.partOf(this.entries[index] ?? this.addPage(index, () => true), index);
  }

  /** Indexes what is due until time is up. Gives the share that is done, from 0 to 1. */
  work(isTimeUp: () => boolean): number {
    const { entries } = this;
    for (let due = entries.indexOf(undefined); due >= 0; due = entries.indexOf(undefined, due)) {
      if (isTimeUp()) return due / entries.length;
      this.addPage(due, isTimeUp);
    }
    return 1;
  }

  /** Indexes what is due of the entries from one up to another, whatever is edited meanwhile. */
  *complete(from = 0, to = Infinity): Task<void> {
    for (let due; (due = this.entries.indexOf(undefined, from)) >= 0 && due < to;) {
      let [count, length] = [0, 0];
      const { entries } = this.file.document;
      this.addPage(
        due,
        () => (length += entries[due + count++].text.length) > PAGE_LENGTH || due + count >= to,
      );
      yield;
    }
  }

  /** In the order of the file. Undefined where an entry is due. */
  private get entries(): readonly (IndexedEntry | undefined)[] {
    const { document, revision, settings } = this.file;
    if (revision === this.revision) return this.indexed;
    if (settings !== this.settings) this.known = new WeakMap();
    [this.revision, this.settings] = [revision, settings];
    return (this.indexed = document.entries.map((entry) => this.known.get(entry)));
  }

  private partOf({ page, entry }: IndexedEntry, index: number): Part {
    const { entries } = this.file.document;
    const shift = index - entry;
    return { page, from: entry, to: entry + 1, shift, originOf: (at) => entries[shift + at] };
  }

  /** For a due entry, and those after it until time is up. Gives the first. */
  private addPage(first: number, isTimeUp: () => boolean): IndexedEntry {
    const { file, indexed } = this;
    const { entries } = file.document;
    function* due(): Generator<Source> {
      let next = first;
      do yield sourceOf(entries[next].text);
      while (++next < entries.length && !indexed[next] && !isTimeUp());
    }
    const { type, settings } = file;
    const analysisOf = (entry: number): Analysis | undefined => file.knownAnalysisOf(entries[first + entry]);
    const countFindings = (game: GameHead, entry: number): number =>
      analysisOf(entry) ? countAmong(file.lint(entries[first + entry])) : findingCounterFor(settings)(game);
    const page = new Page(pageOf(due(), { type, settings, analysisOf, countFindings }));
    const added = Array.from({ length: page.count }, (_, entry) => ({ page, entry }));
    for (const own of added) this.known.set(entries[first + own.entry], (indexed[first + own.entry] = own));
    return added[0];
  }
}

export const indexOf = cached((file: OpenFile) => new OpenFileIndex(file));
