import { Buffer, isAscii, isUtf8 } from "node:buffer";
import { wholeLength } from "./blocks";
import { type Character, CodePage, utf8At } from "./characters";
import { CommentEnds, LOOK_AHEAD } from "./comment-ends";
import { DRAW, guessEncoding } from "./guess";
import { HEAD_LENGTH, readUnits, refuseMixed, type Units } from "./head";
import { WESTERN } from "./names";
import { spell, type Spellings } from "./spelling";
import { transcode } from "./transcoding";

export const NO_SPELLINGS: Spellings = new Map();
const WESTERN_PAGE = new CodePage(WESTERN);
const NO_BYTES = Buffer.alloc(0);

const mayBeInDraw = (byte: string): boolean => byte === "\xbd" || byte === "\x96";

/** ½-½ is a draw even in a file whose code page has other letters for its bytes. */
const isInDraw = (line: string, at: number): boolean =>
  mayBeInDraw(line[at]) && DRAW.test(line.slice(Math.max(0, at - 3), at + 4));

/** Each half of a surrogate pair counts for two bytes. */
const utf8LengthOf = (unit: number): number => (unit < 0x800 || unit >> 11 === 0x1b ? 2 : 3);

/** Turns one file's bytes into text and back without loss. What is UTF-8 is read as UTF-8, because files get joined. */
export class Codec {
  /** The byte order mark, which is not part of the text. */
  readonly bom: Buffer;
  readonly units: Units;
  /** That of the lines that are not UTF-8, from the first such line on. */
  page: CodePage | undefined;
  /** Whether a named encoding had no letter for some bytes, which were read as U+FFFD. */
  hasUnknownBytes = false;
  private commentEnds: CommentEnds | undefined;
  private letters: (Buffer | undefined)[] | undefined;
  /** At the end of the text so far, until the code page is known. */
  private isInComment = false;
  private held: Buffer = NO_BYTES;
  private toSkip: number;
  private decodedLength = 0;
  private takenLength = 0;
  /** By offset in the whole text, until their entry is taken. */
  private readonly spellings = new Map<number, string>();

  constructor(
    head: Buffer,
    readonly named?: string,
  ) {
    const { units, markLength } = readUnits(head.subarray(0, HEAD_LENGTH), named);
    this.units = units;
    this.bom = head.subarray(0, markLength);
    this.toSkip = markLength;
  }

  get isGuessed(): boolean {
    return this.named === undefined;
  }

  /** The bytes that are not decoded yet. At the end, the odd last byte of a UTF-16 file that was cut short. */
  get leftover(): Buffer {
    return this.held;
  }

  /** Whether each byte that looks like a brace is one, as far as is known. */
  get showsBraces(): boolean {
    return this.units === "bytes" && !this.page?.hidesBraces;
  }

  /** Forgets what is held and not taken. The next bytes start a line, and are no byte order mark. */
  startOver(): void {
    this.held = NO_BYTES;
    this.toSkip = this.decodedLength = this.takenLength = 0;
    this.spellings.clear();
  }

  /**
   * Whole lines in UTF-8, in place of `decode`: the same buffer, if they are that already. Undefined if they need a code
   * page that is not set yet, or that hides braces.
   */
  toUtf8(bytes: Buffer): Buffer | undefined {
    refuseMixed(bytes, this.units);
    if (isUtf8(bytes)) {
      if (!this.page) this.noteBraces(bytes);
      return bytes;
    }
    if (!this.page || this.page.hidesBraces) return undefined;
    this.letters ??= this.lettersOf(this.page);
    const utf8 = transcode(bytes, this.letters, (line) => this.decodeWhole(line, line.length) ?? "");
    this.spellings.clear();
    return utf8;
  }

  /** The UTF-8 of each byte above ASCII that is the same letter wherever it stands. */
  private lettersOf(page: CodePage): (Buffer | undefined)[] {
    return Array.from({ length: 0x80 }, (_, index) => {
      const byte = String.fromCharCode(0x80 + index);
      const character = page.name !== WESTERN && mayBeInDraw(byte) ? undefined : page.characterAt(byte, 0);
      return character && Buffer.from(character.text);
    });
  }

  /** The spellings of entries whose bytes went through `toUtf8`. */
  spellingsIn(bytes: Buffer, texts: readonly string[]): Spellings[] {
    const copy = new Codec(this.bom, this.named);
    copy.startOver();
    copy.page = this.page;
    copy.decode(bytes, true);
    return copy.take(texts);
  }

  /** The start of the file, to tell its type by. Letters of a code page may be wrong. */
  preview(head: Buffer): string {
    const bytes = head.subarray(this.bom.length);
    if (this.units !== "bytes") return this.decodeUtf16(bytes.subarray(0, bytes.length & ~1));
    return bytes.toString(isUtf8(bytes.subarray(0, wholeLength(bytes))) ? "utf8" : "latin1");
  }

  /** Undefined at the first line that is not UTF-8. The block is then held for `resume`. */
  decode(block: Buffer, isLast = false): string | undefined {
    const all = (this.held.length > 0 ? Buffer.concat([this.held, block]) : block).subarray(this.toSkip);
    this.toSkip = 0;
    const length = this.readyLength(all, isLast);
    const text = this.decodeWhole(all, length);
    this.held = text === undefined ? all : all.subarray(length);
    this.decodedLength += text?.length ?? 0;
    if (text && !this.page) this.noteBraces(all.subarray(0, length));
    return text;
  }

  /** Sets the code page for the whole file, and decodes what was held for it. */
  resume(encoding: string, isLast = false): string {
    this.page = new CodePage(encoding);
    if (this.isGuessed && this.page.hidesBraces)
      this.commentEnds = new CommentEnds(this.page, this.isInComment);
    return this.decode(NO_BYTES, isLast) ?? "";
  }

  private noteBraces(bytes: Buffer): void {
    const [open, close] = [bytes.lastIndexOf(0x7b), bytes.lastIndexOf(0x7d)];
    if (open !== close) this.isInComment = open > close;
  }

  /** How many of these bytes can be decoded before more have come. */
  private readyLength(bytes: Buffer, isLast: boolean): number {
    if (this.units !== "bytes") return bytes.length & ~1;
    if (isLast) return bytes.length;
    if (this.commentEnds) return wholeLength(bytes.subarray(0, Math.max(0, bytes.length - LOOK_AHEAD)));
    return isAscii(bytes) ? bytes.length : wholeLength(bytes);
  }

  private decodeUtf16(bytes: Buffer): string {
    return (this.units === "utf16be" ? Buffer.from(bytes).swap16() : bytes).toString("utf16le");
  }

  private decodeWhole(all: Buffer, length: number): string | undefined {
    const { page } = this;
    const bytes = all.subarray(0, length);
    refuseMixed(bytes, this.units);
    if (this.units !== "bytes") return this.decodeUtf16(bytes);
    const commentEnds = this.commentEnds?.hiddenIn(all.toString("latin1"), length);
    if (isAscii(bytes)) return bytes.toString("latin1");
    if (isUtf8(bytes)) return bytes.toString("utf8");
    if (!page) return undefined;
    let shrinkage = 0;
    return bytes.toString("latin1").replace(/[\x80-\xff][^\r\n]*/g, (line, start: number) => {
      const own = bytes.subarray(start, start + line.length);
      const pageAt = (at: number): CodePage =>
        commentEnds?.has(start + at + 1) || (this.isGuessed && isInDraw(line, at)) ? WESTERN_PAGE : page;
      const text = isUtf8(own)
        ? own.toString("utf8")
        : this.decodeLine(own, line, this.decodedLength + start - shrinkage, pageAt);
      shrinkage += line.length - text.length;
      return text;
    });
  }

  private decodeLine(
    bytes: Buffer,
    source: string,
    offset: number,
    pageAt: (at: number) => CodePage,
  ): string {
    // A stray byte in a line of UTF-8 spoils no other letter. Letters of other code pages pass for UTF-8 too often.
    const mayHoldUtf8 = this.isGuessed && this.page?.name === WESTERN;
    const odd = /[\x80-\xff]/g;
    let text = "";
    let done = 0;
    for (let match; (match = odd.exec(source)); odd.lastIndex = done) {
      const at = match.index;
      text += source.slice(done, at);
      const utf8 = mayHoldUtf8 ? utf8At(bytes, at) : undefined;
      const character = utf8 ?? pageAt(at).characterAt(source, at) ?? this.unknownByte(source[at]);
      // One pair of bytes can make a letter and its accent.
      for (let unit = 0; !utf8 && unit < character.text.length; unit++)
        this.spellings.set(offset + text.length + unit, unit === 0 ? character.bytes : "");
      text += character.text;
      done = at + character.bytes.length;
    }
    return text + source.slice(done);
  }

  /** A guess never makes U+FFFD of a byte, so that the byte can still be told in what is written as UTF-8. */
  private unknownByte(bytes: string): Character {
    if (this.isGuessed) return WESTERN_PAGE.characterAt(bytes, 0) ?? { text: bytes, bytes };
    this.hasUnknownBytes = true;
    return { text: "\ufffd", bytes };
  }

  /** The spellings of the next entries. Every entry must be taken, in order. */
  take(texts: readonly string[]): Spellings[] {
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

  /** How many bytes of the file these entries came from. */
  byteLengthOf(texts: string[], spellings: Spellings[]): number {
    let length = 0;
    texts.forEach((text, index) => {
      length += this.units === "bytes" ? Buffer.byteLength(text) : 2 * text.length;
      for (const [at, bytes] of spellings[index]) length += bytes.length - utf8LengthOf(text.charCodeAt(at));
    });
    return length;
  }

  encode(original: string, spellings: Spellings, changed: string): Buffer {
    if (this.units === "bytes") return spell(original, spellings, changed, this.page);
    const bytes = Buffer.from(changed, "utf16le");
    return this.units === "utf16be" ? bytes.swap16() : bytes;
  }
}

export function decodeAll(bytes: Buffer, encoding?: string): string {
  const codec = new Codec(bytes, encoding);
  return codec.decode(bytes, true) ?? codec.resume(encoding ?? guessEncoding(bytes), true);
}
