// Where each move of an entry stands, in about a byte: most follow the one before on its line, or start the next line.
import type { Place } from "../../text/lines";
import type { ByteColumn } from "./columns";

/** A longer word, which only a FEN can be, is cut to this. */
const LONGEST_WORD = 127;
/** A short form has a length of 1 to 8 in its low three bits. Above those is a gap, or from `GAPS` on an indent. */
const LENGTHS = 8;
const GAPS = 24;
const INDENTS = 7;
/** Three numbers follow: how many lines on or back, the character, and the length. */
const LONG_FORM = 255;
const MOST_BYTES = 12;

/** Writes the places of one entry, which count from its start. */
export class PlaceWriter {
  private line = 0;
  private end = 0;
  private readonly bytes: Uint8Array;

  constructor(
    private readonly column: ByteColumn,
    count: number,
  ) {
    this.bytes = column.reserve(MOST_BYTES * count);
  }

  add(line: number, character: number, wordLength: number): void {
    const { bytes, column } = this;
    const length = Math.min(wordLength, LONGEST_WORD);
    const lines = line - this.line;
    const gap = character - this.end;
    const isShort = length > 0 && length <= LENGTHS;
    if (isShort && lines === 0 && gap >= 0 && gap < GAPS) bytes[column.length++] = LENGTHS * gap + length - 1;
    else if (isShort && lines === 1 && character < INDENTS)
      bytes[column.length++] = LENGTHS * (GAPS + character) + length - 1;
    else {
      bytes[column.length++] = LONG_FORM;
      this.addNumber(lines < 0 ? -2 * lines - 1 : 2 * lines);
      this.addNumber(character);
      this.addNumber(length);
    }
    this.line = line;
    this.end = character + length;
  }

  /** Seven bits at a time. The eighth says that more follow. */
  private addNumber(number: number): void {
    const { bytes, column } = this;
    let rest = number;
    for (; rest > 127; rest >>>= 7) bytes[column.length++] = rest | 128;
    bytes[column.length++] = rest;
  }
}

export interface Word extends Place {
  length: number;
}

/** Reads the places of one entry, only as far as they are asked for. */
export class PlaceReader {
  private readonly words: Word[] = [];
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  /** Undefined past the last. */
  wordAt(index: number): Word | undefined {
    while (this.words.length <= index && this.at < this.bytes.length) this.words.push(this.nextWord());
    return this.words[index];
  }

  private nextWord(): Word {
    const { line, character, length } = this.words.at(-1) ?? { line: 0, character: 0, length: 0 };
    const byte = this.bytes[this.at++];
    if (byte === LONG_FORM) {
      const lines = this.nextNumber();
      const step = lines % 2 === 1 ? -(lines + 1) / 2 : lines / 2;
      return { line: line + step, character: this.nextNumber(), length: this.nextNumber() };
    }
    const gap = Math.floor(byte / LENGTHS);
    return gap < GAPS
      ? { line, character: character + length + gap, length: (byte % LENGTHS) + 1 }
      : { line: line + 1, character: gap - GAPS, length: (byte % LENGTHS) + 1 };
  }

  private nextNumber(): number {
    let number = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = this.bytes[this.at++];
      number |= (byte & 127) << shift;
    }
    return number;
  }
}
