// A file is worked on in batches of entries. A batch needs nothing from those before it, so any thread can take it.
import { type Configuration, resolveSettings } from "../config/configuration";
import { type FileType, splitterOf } from "../document/file-type";
import { entriesOf } from "../document/splitting";
import type { Fault } from "../lint/faults";
import { lineEndOf, LineTable, type Place, placeAfter, placeFrom } from "../text/lines";

/** What a command does to a batch. Its options and its result are plain data, since they pass between threads. */
export type Operation<Options, Result> = (batch: Batch, options: Options) => Result;

/** A game, a position, or the text after the last one. An operation sets the fields that are not read-only. */
export interface BatchEntry {
  readonly type: FileType;
  readonly settings: Batch["settings"];
  /** In its batch. */
  readonly index: number;
  /** Where it starts in its batch. */
  readonly origin: Place;
  /** Offsets count in this text. */
  text: string;
  /** False for prose or comments alone, which are not counted. `read` sets it. */
  holdsChess: boolean;
  /** Why it cannot be read. `read` sets it. */
  fault: Fault | undefined;
  /** Its new text. */
  changed: string | undefined;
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
  texts: string[];
  type: FileType;
  configuration: Configuration;
  /** The file's, for new lines. */
  lineEnd: string;
}

/** What became of a batch's entries. Locations count from the start of the batch. */
interface Outcome extends Extent {
  faults: Message[];
  notes: Message[];
  /** The new texts, by the index of their entries. */
  changed: Map<number, string>;
}

export type Answer<Result> = Outcome & { result: Result };

/** Gives its entries one by one, and gathers what the operation has set on each. */
export class Batch implements Iterable<BatchEntry> {
  readonly settings: ReturnType<typeof resolveSettings>;
  readonly outcome: Outcome = { ...NOTHING, faults: [], notes: [], changed: new Map() };

  constructor(readonly source: BatchSource) {
    this.settings = resolveSettings(source.configuration);
  }

  *[Symbol.iterator](): Iterator<BatchEntry> {
    const { settings, outcome } = this;
    const { texts, type } = this.source;
    for (let index = 0; index < texts.length; index++) {
      const entry: BatchEntry = {
        type,
        settings,
        index,
        origin: outcome.end,
        text: texts[index],
        holdsChess: true,
        fault: undefined,
        changed: undefined,
      };
      yield entry;
      const { fault, changed } = entry;
      if (entry.holdsChess) outcome.count++;
      if (fault) outcome.faults.push({ ...locate(entry, fault.at), text: fault.reason });
      if (changed !== undefined && changed !== texts[index]) outcome.changed.set(index, changed);
      outcome.end = placeAfter(entry.origin, entry.text);
    }
  }

  /** Tells the user something about a place in an entry. */
  note(entry: BatchEntry, at: number, text: string): void {
    this.outcome.notes.push({ ...locate(entry, at), text });
  }
}

/** A whole text as one batch. */
export function batchOf(text: string, type: FileType, configuration: Configuration): Batch {
  return new Batch({
    texts: entriesOf(splitterOf(type), text),
    type,
    configuration,
    lineEnd: lineEndOf(text) ?? "\n",
  });
}

/** The entries of a batch, with their changes. */
export const textsAfter = (texts: string[], { changed }: Pick<Outcome, "changed">): string[] =>
  changed.size === 0 ? texts : texts.map((text, index) => changed.get(index) ?? text);

/** Where an offset of an entry is in its batch. */
export function locate({ text, origin, index }: BatchEntry, at: number): Location {
  const { line, character } = new LineTable(text, origin).placeOf(at);
  return { game: index + 1, line: line + 1, column: character + 1 };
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
