import { LOOK_AHEAD } from "../pgn/limits";

/** Finds the end of the entry, a game or a position, that starts at an offset. */
export type Splitter = (text: string, start: number) => number;

/**
 * The ends of a text's entries. If more text may follow, only those that it cannot change: an entry's end
 * is decided within the next entry, give or take the look-ahead.
 */
export function entryEnds(split: Splitter, text: string, isComplete: boolean): number[] {
  const ends: number[] = [];
  for (let at = 0; at < text.length;) ends.push((at = split(text, at)));
  if (isComplete) return ends;
  const lastFarFromEdge = ends.findLastIndex((end) => end + LOOK_AHEAD < text.length);
  return ends.slice(0, Math.max(0, lastFarFromEdge));
}

/** Real copies. A slice is slower to read, and keeps the whole of a huge string alive. */
export function cut(text: string, ends: readonly number[]): string[] {
  return ends.map((end, index) => {
    const start = ends[index - 1] ?? 0;
    return [text[start], text.slice(start + 1, end)].join("");
  });
}

export const entriesOf = (split: Splitter, text: string): string[] => cut(text, entryEnds(split, text, true));

/** Cuts a stream into the same entries as its whole text would give. */
export class StreamSplitter {
  private pieces: string[] = [];
  private length = 0;
  private nextTry = 0;

  constructor(private readonly split: Splitter) {}

  push(text: string): string[] {
    this.pieces.push(text);
    this.length += text.length;
    return this.length < this.nextTry ? [] : this.take(false);
  }

  end(): string[] {
    return this.take(true);
  }

  private take(isComplete: boolean): string[] {
    const text = this.pieces.join("");
    const ends = entryEnds(this.split, text, isComplete);
    const rest = text.slice(ends.at(-1) ?? 0);
    this.pieces = [rest];
    this.length = rest.length;
    // Waiting for the text to double keeps one huge entry from being scanned over and over.
    this.nextTry = 2 * rest.length;
    return cut(text, ends);
  }
}
