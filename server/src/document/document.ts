import { LOOK_AHEAD } from "../pgn/limits";
import { differenceOf } from "../text/edits";
import { comparePlaces, LineTable, type Place, placeAfter, type PlacedEdit } from "../text/lines";
import { lastPassing } from "../text/span";
import { cut, entryEnds, type Splitter } from "./splitting";

/** One game or position, with the text around it. An edit replaces entries; it never changes their text. */
export class Entry {
  /** Where it starts. The document keeps these up to date. */
  line = 0;
  character = 0;
  index = 0;
  readonly lineEnds: number;
  readonly lastLineLength: number;

  constructor(readonly text: string) {
    const end = placeAfter({ line: 0, character: 0 }, text);
    this.lineEnds = end.line;
    this.lastLineLength = end.character;
  }

  lines(): LineTable {
    return new LineTable(this.text, { line: this.line, character: this.character });
  }

  /** The smallest edit of the file that gives the entry another text. None if that is its text. */
  editsTo(text: string): PlacedEdit[] {
    return text === this.text ? [] : this.lines().place([differenceOf(this.text, text)]);
  }
}

export interface Location {
  entry: Entry;
  offset: number;
}

/** What an edit did to the list of entries. */
export interface Splice {
  index: number;
  removed: Entry[];
  fresh: Entry[];
}

/** A file as a list of entries, so that an edit costs the same in a file of any size. */
export class Document {
  entries: Entry[];

  constructor(
    private readonly split: Splitter,
    text: string,
  ) {
    this.entries = textsOf(text, entryEnds(split, text, true)).map((piece) => new Entry(piece));
    this.placeFrom(0, this.entries.length);
  }

  /** False for an entry that an edit has replaced. */
  holds(entry: Entry): boolean {
    return this.entries[entry.index] === entry;
  }

  entryAt(place: Place): Entry {
    const { entries } = this;
    const index = lastPassing(entries.length, (at) => comparePlaces(entries[at], place) <= 0);
    return entries[Math.max(0, index)];
  }

  /** A range that ends where an entry starts does not include it. */
  entriesIn(start: Place, end: Place): Entry[] {
    const first = this.entryAt(start).index;
    const last = this.entryAt(end);
    const endsBefore = last.line === end.line && last.character === end.character;
    return this.entries.slice(first, Math.max(first + 1, last.index + (endsBefore ? 0 : 1)));
  }

  locate(place: Place): Location {
    const entry = this.entryAt(place);
    return { entry, offset: entry.lines().offsetOf(place) };
  }

  /** Replaces a range. The entries that it leaves alone keep their identity. */
  edit(start: Place, end: Place, replacement: string): Splice {
    const { entries } = this;
    const [from, to] = [this.locate(start), this.locate(end)].sort(
      (a, b) => a.entry.index - b.entry.index || a.offset - b.offset,
    );
    // The text here helped to decide the ends of the entries just before it.
    let first = from.entry.index;
    for (let distance = from.offset; first > 0 && distance <= LOOK_AHEAD;)
      distance += entries[--first].text.length;
    first = Math.max(0, first - 1);
    const head =
      this.textOf(first, from.entry.index) +
      from.entry.text.slice(0, from.offset) +
      replacement +
      to.entry.text.slice(to.offset);

    // Split again until a new end meets an old one.
    const tail = to.entry.index + 1;
    for (let count = 16; ; count *= 4) {
      const stop = Math.min(entries.length, tail + count);
      const text = head + this.textOf(tail, stop);
      const ends = entryEnds(this.split, text, stop === entries.length);
      const known = new Set(ends);
      for (let next = tail, at = head.length; next <= stop; at += entries[next++]?.text.length ?? 0) {
        if (known.has(at) || text === "")
          return this.replace(
            first,
            next,
            textsOf(
              text,
              ends.filter((offset) => offset <= at),
            ),
          );
      }
    }
  }

  private textOf(first: number, stop: number): string {
    return this.entries
      .slice(first, stop)
      .map((entry) => entry.text)
      .join("");
  }

  private replace(first: number, stop: number, texts: string[]): Splice {
    const { entries } = this;
    let [from, to, kept, keptAtEnd] = [first, stop, 0, texts.length];
    while (from < to && kept < keptAtEnd && entries[from].text === texts[kept])
      [from, kept] = [from + 1, kept + 1];
    while (from < to && kept < keptAtEnd && entries[to - 1].text === texts[keptAtEnd - 1])
      [to, keptAtEnd] = [to - 1, keptAtEnd - 1];
    const fresh = texts.slice(kept, keptAtEnd).map((text) => new Entry(text));
    const removed = entries.slice(from, to);
    if (fresh.length === to - from) fresh.forEach((entry, index) => (entries[from + index] = entry));
    else this.entries = [...entries.slice(0, from), ...fresh, ...entries.slice(to)];
    this.placeFrom(from, from + fresh.length);
    return { index: from, removed, fresh };
  }

  /** Past the fresh entries, it stops at the first that has not moved. */
  private placeFrom(first: number, firstOld: number): void {
    const { entries } = this;
    for (let index = first; index < entries.length; index++) {
      const entry = entries[index];
      const before = index > 0 ? entries[index - 1] : undefined;
      const line = before ? before.line + before.lineEnds : 0;
      const character = before ? before.lastLineLength + (before.lineEnds === 0 ? before.character : 0) : 0;
      if (index >= firstOld && entry.index === index && entry.line === line && entry.character === character)
        return;
      entry.index = index;
      entry.line = line;
      entry.character = character;
    }
  }
}

/** An empty text is one empty entry, so that there is always somewhere for a cursor to be. */
const textsOf = (text: string, ends: number[]): string[] => (ends.length === 0 ? [""] : cut(text, ends));
