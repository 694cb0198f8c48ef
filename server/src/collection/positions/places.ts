// Where each move of an entry stands, in about a byte: most follow the one before on its line, or start the next line.
import type { Place, Range } from "../../text/lines";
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

/** Seven bits at a time. The eighth says that more follow. Gives its end. */
function writeNumber(bytes: Uint8Array, from: number, number: number): number {
  let at = from;
  let rest = number;
  for (; rest > 127; rest >>>= 7) bytes[at++] = rest | 128;
  bytes[at] = rest;
  return at + 1;
}

/** Takes a line, a character and a length for each position of one entry. They count from its start. */
export function writePlaces(column: ByteColumn, places: Int32Array): void {
  const bytes = column.reserve((MOST_BYTES * places.length) / 3);
  let at = column.length;
  let lastLine = 0;
  let lastEnd = 0;
  for (let index = 0; index < places.length; index += 3) {
    const lines = places[index] - lastLine;
    const character = places[index + 1];
    const length = Math.min(places[index + 2], LONGEST_WORD);
    const gap = character - lastEnd;
    const isShort = length > 0 && length <= LENGTHS;
    if (isShort && lines === 0 && gap >= 0 && gap < GAPS) bytes[at++] = LENGTHS * gap + length - 1;
    else if (isShort && lines === 1 && character < INDENTS)
      bytes[at++] = LENGTHS * (GAPS + character) + length - 1;
    else {
      bytes[at++] = LONG_FORM;
      at = writeNumber(bytes, at, lines < 0 ? -2 * lines - 1 : 2 * lines);
      at = writeNumber(bytes, at, character);
      at = writeNumber(bytes, at, length);
    }
    lastLine += lines;
    lastEnd = character + length;
  }
  column.length = at;
}

/** Reads the places of one entry, only as far as they are asked for. */
export class PlaceReader {
  /** As `writePlaces` takes them. */
  private readonly places: number[] = [];
  private at = 0;
  private line = 0;
  private end = 0;

  constructor(private readonly bytes: Uint8Array) {}

  rangeAt(index: number): Range {
    while (this.places.length <= 3 * index) this.readNext();
    const [line, character, length] = this.places.slice(3 * index, 3 * index + 3);
    return { start: { line, character }, end: { line, character: character + length } };
  }

  /** The last that starts at a place, or -1. */
  indexOf({ line, character }: Place): number {
    const { places } = this;
    while (this.at < this.bytes.length) this.readNext();
    let at = places.length - 3;
    while (at >= 0 && (places[at] !== line || places[at + 1] !== character)) at -= 3;
    return at / 3;
  }

  private readNext(): void {
    const byte = this.bytes[this.at++];
    const gap = Math.floor(byte / LENGTHS);
    if (byte === LONG_FORM) {
      const lines = this.nextNumber();
      this.add(lines % 2 === 1 ? -(lines + 1) >> 1 : lines >> 1, this.nextNumber(), this.nextNumber());
    } else if (gap < GAPS) this.add(0, this.end + gap, (byte % LENGTHS) + 1);
    else this.add(1, gap - GAPS, (byte % LENGTHS) + 1);
  }

  private add(lines: number, character: number, length: number): void {
    this.places.push((this.line += lines), character, length);
    this.end = character + length;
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
