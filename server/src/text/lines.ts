import { type Edit, lastPassing, type Span } from "./span";

/** A place in a text. Both numbers count from 0. */
export interface Place {
  line: number;
  character: number;
}

export interface Range {
  start: Place;
  end: Place;
}

export interface PlacedEdit {
  range: Range;
  newText: string;
}

export const LF = 10;
export const CR = 13;
export const BYTE_ORDER_MARK = 0xfeff;

const LINE_END = /\r\n?|\n/g;

export const isLineEnd = (code: number): boolean => code === LF || code === CR;

/** The offset of the next line end, or the text's length. */
export function endOfLine(text: string, from: number): number {
  let at = from;
  while (at < text.length && !isLineEnd(text.charCodeAt(at))) at++;
  return at;
}

export function startOfLine(text: string, from: number): number {
  let at = from;
  while (at > 0 && !isLineEnd(text.charCodeAt(at - 1))) at--;
  return at;
}

export function startOfNextLine(text: string, from: number): number {
  const end = endOfLine(text, from);
  return Math.min(text.length, end + (text.startsWith("\r\n", end) ? 2 : 1));
}

/** The line end that a text uses, so that inserted lines match it. */
export function lineEndOf(text: string): string | undefined {
  return /\r\n|\r|\n/.exec(text)?.[0];
}

function hasLoneCr(text: string): boolean {
  let at = text.indexOf("\r");
  while (at >= 0 && text[at + 1] === "\n") at = text.indexOf("\r", at + 2);
  return at >= 0;
}

/** The place just past a text that starts at `origin`. */
export function placeAfter(origin: Place, text: string): Place {
  if (hasLoneCr(text)) return new LineTable(text, origin).placeOf(text.length);
  let line = origin.line;
  let lineStart = -origin.character;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return { line, character: text.length - lineStart };
}

/** The place in a file of one that counts from `origin`. */
export const placeFrom = (origin: Place, { line, character }: Place): Place => ({
  line: origin.line + line,
  character: character + (line === 0 ? origin.character : 0),
});

/** Negative if the first comes first. */
export const comparePlaces = (a: Place, b: Place): number => a.line - b.line || a.character - b.character;

export const movedRange = ({ start, end }: Range, move: (place: Place) => Place): Range => ({
  start: move(start),
  end: move(end),
});

/** Converts between offsets in a text and places in the file where that text starts at `origin`. */
export class LineTable {
  private readonly starts = [0];
  private isScanned = false;

  constructor(
    private readonly text: string,
    private readonly origin: Place = { line: 0, character: 0 },
  ) {}

  /** Lines are found only as far as they are asked for. */
  private scanUntil(isFarEnough: () => boolean): void {
    const { starts, text } = this;
    LINE_END.lastIndex = starts[starts.length - 1];
    while (!this.isScanned && !isFarEnough()) {
      if (LINE_END.test(text)) starts.push(LINE_END.lastIndex);
      else this.isScanned = true;
    }
  }

  placeOf(offset: number): Place {
    if (offset >= this.starts[this.starts.length - 1])
      this.scanUntil(() => this.starts[this.starts.length - 1] > offset);
    const line = lastPassing(this.starts.length, (index) => this.starts[index] <= offset);
    const character = offset - this.starts[line] + (line === 0 ? this.origin.character : 0);
    return { line: this.origin.line + line, character };
  }

  rangeOf(span: Span): Range {
    return { start: this.placeOf(span.start), end: this.placeOf(span.end) };
  }

  place(edits: readonly Edit[]): PlacedEdit[] {
    return edits.map((edit) => ({ range: this.rangeOf(edit), newText: edit.text }));
  }

  spanOf({ start, end }: Range): Span {
    return { start: this.offsetOf(start), end: this.offsetOf(end) };
  }

  /** A place past the end of its line means the end of that line. */
  offsetOf(place: Place): number {
    const line = place.line - this.origin.line;
    if (line < 0) return 0;
    this.scanUntil(() => this.starts.length > line);
    if (line >= this.starts.length) return this.text.length;
    const character = Math.max(0, place.character - (line === 0 ? this.origin.character : 0));
    return Math.min(this.starts[line] + character, endOfLine(this.text, this.starts[line]));
  }
}
