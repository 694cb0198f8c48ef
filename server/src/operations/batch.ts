// A file is worked on in batches of entries. A batch needs nothing from those before it, so any thread can take it.
import { type Configuration, resolveSettings } from "../config/configuration";
import { type Block, sourcesIn } from "../document/block";
import { type FileType, splitterOf } from "../document/file-type";
import { entriesOf } from "../document/splitting";
import { GameBytes } from "../game/game-bytes";
import type { Source } from "../game/source";
import type { Fault } from "../lint/faults";
import { lineEndOf, LineTable, type Place, placeFrom } from "../text/lines";
import { BatchFilter, type Filter } from "./filter";
import type { Candidate } from "./selector";

/** What a command does to a batch. Its options and its result are plain data, since they pass between threads. */
export type Operation<Options, Result> = (batch: Batch, options: Options) => Result;

/** A game, a position, or the text after the last one. An operation sets the fields that are not read-only. */
export class BatchEntry {
  /** False for prose or comments alone, which are not counted. `read` sets it. */
  holdsChess = true;
  /** Why it cannot be read. `read` sets it. */
  fault: Fault | undefined = undefined;
  /** Its new text. */
  changed: string | undefined = undefined;
  /** The batch's filter sets one of these two. */
  isLeftOut = false;
  selected: Candidate | undefined = undefined;

  constructor(
    readonly type: FileType,
    readonly settings: Batch["settings"],
    /** In its batch. */
    readonly index: number,
    /** From 1, among the games or positions of its batch. Text that holds none has the number of the next. */
    readonly number: number,
    /** Where it starts in its batch. */
    readonly origin: Place,
    /** Offsets count in its text, and the next entry is placed after it. */
    public source: Source,
  ) {}

  /** It is decoded when first asked for. */
  get text(): string {
    return this.source.text;
  }
}

/** A place in a game. All three numbers count from 1. */
export interface Location {
  game: number;
  line: number;
  column: number;
}

export interface Message extends Location {
  text: string;
}

/** How far into a file or a batch the work has come. */
export interface Extent {
  /** Of games or positions. */
  count: number;
  end: Place;
}

export const NOTHING: Extent = { count: 0, end: { line: 0, character: 0 } };

export interface BatchSource {
  block: Block;
  type: FileType;
  configuration: Configuration;
  /** The file's, for new lines. */
  lineEnd: string;
  filter?: Filter;
}

/** What became of a batch's entries. Locations count from the start of the batch. */
interface Outcome extends Extent {
  faults: Message[];
  notes: Message[];
  /** The new texts, by the index of their entries. */
  changed: Map<number, string>;
  /** Of the entries in a block of bytes. They spare the main thread splitting it again. */
  ends: number[];
  /** The indices of the entries that the filter left out, and how many games or positions remain. */
  leftOut: number[];
  selectedCount: number;
  /** Of the entries that the filter judged. */
  tagNames: Set<string>;
}

export type Answer<Result> = Outcome & { result: Result };

/** Gives its entries one by one, and gathers what the operation has set on each. */
export class Batch implements Iterable<BatchEntry> {
  readonly settings: ReturnType<typeof resolveSettings>;
  readonly outcome: Outcome = {
    ...NOTHING,
    faults: [],
    notes: [],
    changed: new Map(),
    ends: [],
    leftOut: [],
    selectedCount: 0,
    tagNames: new Set(),
  };

  private isStopped = false;

  constructor(readonly source: BatchSource) {
    this.settings = resolveSettings(source.configuration);
  }

  /** Only those that the filter selects. */
  [Symbol.iterator](): Iterator<BatchEntry> {
    return this.entries(false);
  }

  *entries(withLeftOut: boolean): Generator<BatchEntry> {
    const { settings, outcome } = this;
    const { block, type } = this.source;
    const filter = this.source.filter && new BatchFilter(this.source.filter, outcome.tagNames);
    let index = 0;
    for (const source of sourcesIn(block, type)) {
      const entry = new BatchEntry(type, settings, index, outcome.count + 1, outcome.end, source);
      filter?.apply(entry);
      if (withLeftOut || !entry.isLeftOut) yield entry;
      const { fault, changed } = entry;
      if (entry.holdsChess) outcome.count++;
      if (entry.isLeftOut) outcome.leftOut.push(index);
      else if (entry.holdsChess) outcome.selectedCount++;
      if (fault) outcome.faults.push({ ...locate(entry, fault.at), text: fault.reason });
      if (changed !== undefined && changed !== source.text) outcome.changed.set(index, changed);
      if (source instanceof GameBytes) outcome.ends.push(source.end);
      outcome.end = entry.source.placeAfter(entry.origin);
      index++;
      if (this.isStopped) return;
    }
  }

  /** The entry at hand is the last. The rest are neither read nor counted. */
  stop(): void {
    this.isStopped = true;
  }

  /** Tells the user something about a place in an entry. */
  note(entry: BatchEntry, at: number, text: string): void {
    this.outcome.notes.push({ ...locate(entry, at), text });
  }
}

/** A whole text as one batch. */
export function batchOf(text: string, type: FileType, configuration: Configuration, filter?: Filter): Batch {
  return new Batch({
    block: entriesOf(splitterOf(type), text),
    type,
    configuration,
    lineEnd: lineEndOf(text) ?? "\n",
    filter,
  });
}

/** The entries of a batch, with their changes. */
export const textsAfter = ({ source, outcome }: Batch): string[] =>
  Array.from(sourcesIn(source.block, source.type), ({ text }, index) => outcome.changed.get(index) ?? text);

/** Where an offset of an entry is in its batch. */
export function locate({ text, origin, number }: BatchEntry, at: number): Location {
  const { line, character } = new LineTable(text, origin).placeOf(at);
  return { game: number, line: line + 1, column: character + 1 };
}

/** Where a location of a batch is in the file, given what is `before` that batch. */
export function inFile<Found extends Location>(found: Found, before: Extent): Found {
  const { line, character } = placeFrom(before.end, { line: found.line - 1, character: found.column });
  return { ...found, game: before.count + found.game, line: line + 1, column: character };
}

export const joinExtents = (before: Extent, { count, end }: Extent): Extent => ({
  count: before.count + count,
  end: placeFrom(before.end, end),
});
