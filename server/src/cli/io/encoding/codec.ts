import { isAscii, isUtf8 } from "node:buffer";
import { type Character, CodePage, utf8At } from "./characters";
import { Guess } from "./guess";
import { HEAD_LENGTH, readHead, refuseMixed, type Units } from "./head";
import { spell, type Spellings } from "./spelling";

export const NO_SPELLINGS: Spellings = new Map();
const WESTERN = new CodePage("windows-1252");

/** Where a block can be cut without parting a character: after a line if it has one. */
function wholeLength(bytes: Buffer): number {
  if (isAscii(bytes)) return bytes.length;
  return (
    bytes.lastIndexOf(10) + 1 ||
    // No encoding has a second byte below the digits.
    bytes.findLastIndex((byte) => byte < 0x30) + 1 ||
    Math.max(
      0,
      bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0),
    ) ||
    (bytes.length > 3 ? bytes.length : 0)
  );
}

/** Turns one file's bytes into text and back without loss. What is UTF-8 is read as UTF-8, because files get joined. */
export class Codec {
  /** The byte order mark, which is not part of the text. */
  readonly bom: Buffer;
  readonly units: Units;
  private readonly named: CodePage | undefined;
  private readonly guess = new Guess();
  private held: Buffer = Buffer.alloc(0);
  private toSkip: number;
  private decodedLength = 0;
  private takenLength = 0;
  /** By offset in the whole text, until their entry is taken. */
  private readonly spellings = new Map<number, string>();

  constructor(head: Buffer, encoding?: string) {
    const { units, markLength } = readHead(head.subarray(0, HEAD_LENGTH), encoding);
    this.units = units;
    this.bom = head.subarray(0, markLength);
    this.toSkip = markLength;
    this.named = encoding === undefined ? undefined : new CodePage(encoding);
  }

  /** The encoding of what was not UTF-8 so far, if it is known. */
  get pageName(): string | undefined {
    return this.named?.name ?? this.guess.name;
  }

  /** The odd last byte of a UTF-16 file that was cut short. */
  get leftover(): Buffer {
    return this.held;
  }

  decode(block: Buffer, isLast = false): string {
    const all = (this.held.length > 0 ? Buffer.concat([this.held, block]) : block).subarray(this.toSkip);
    this.toSkip = 0;
    const length = this.units !== "bytes" ? all.length & ~1 : isLast ? all.length : wholeLength(all);
    this.held = all.subarray(length);
    const text = this.decodeWhole(all.subarray(0, length));
    this.decodedLength += text.length;
    return text;
  }

  private decodeWhole(bytes: Buffer): string {
    refuseMixed(bytes, this.units);
    if (this.units !== "bytes")
      return (this.units === "utf16be" ? Buffer.from(bytes).swap16() : bytes).toString("utf16le");
    if (isAscii(bytes)) return bytes.toString("latin1");
    if (isUtf8(bytes)) return bytes.toString("utf8");
    const source = bytes.toString("latin1");
    let shrinkage = 0;
    return source.replace(/[\x80-\xff][^\r\n]*/g, (line, at: number) => {
      const text = this.decodeLine(
        bytes.subarray(at, at + line.length),
        line,
        this.decodedLength + at - shrinkage,
      );
      shrinkage += line.length - text.length;
      return text;
    });
  }

  private decodeLine(bytes: Buffer, source: string, offset: number): string {
    if (isUtf8(bytes)) return bytes.toString("utf8");
    const page = this.named ?? this.guess.pageFor(source);
    const odd = /[\x80-\xff]/g;
    let text = "";
    let done = 0;
    for (let match; (match = odd.exec(source)); odd.lastIndex = done) {
      text += source.slice(done, match.index);
      const utf8 = page ? undefined : utf8At(bytes, match.index);
      const character = utf8 ?? this.characterAt(source, match.index, page);
      // One pair of bytes can make a letter and its accent.
      for (let unit = 0; !utf8 && unit < character.text.length; unit++)
        this.spellings.set(offset + text.length + unit, unit === 0 ? character.bytes : "");
      text += character.text;
      done = match.index + character.bytes.length;
    }
    return text + source.slice(done);
  }

  private characterAt(source: string, at: number, page: CodePage | undefined): Character {
    const bytes = source[at];
    const unknown = this.named
      ? { text: "\ufffd", bytes }
      : (WESTERN.characterAt(bytes, 0) ?? { text: bytes, bytes });
    return page?.characterAt(source, at) ?? unknown;
  }

  /** The spellings of the next entries. Every entry must be taken, in order. */
  take(texts: string[]): Spellings[] {
    const pending = this.spellings.entries();
    let next = pending.next();
    return texts.map(({ length }) => {
      const start = this.takenLength;
      this.takenLength += length;
      if (next.done || next.value[0] >= this.takenLength) return NO_SPELLINGS;
      const own = new Map<number, string>();
      for (; !next.done && next.value[0] < this.takenLength; next = pending.next()) {
        own.set(next.value[0] - start, next.value[1]);
        this.spellings.delete(next.value[0]);
      }
      return own;
    });
  }

  encode(original: string, spellings: Spellings, changed: string): Buffer {
    if (this.units === "bytes") return spell(original, spellings, changed);
    const bytes = Buffer.from(changed, "utf16le");
    return this.units === "utf16be" ? bytes.swap16() : bytes;
  }
}

export const decodeAll = (bytes: Buffer, encoding?: string): string =>
  new Codec(bytes, encoding).decode(bytes, true);
