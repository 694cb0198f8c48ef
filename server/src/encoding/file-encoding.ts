// How one file spells its games, for reading them in any order and for writing games into it.
import { Buffer, isAscii, isUtf8 } from "node:buffer";
import type { CodePage } from "./characters";
import { Codec } from "./codec";
import { guessEncoding } from "./guess";
import { HEAD_LENGTH } from "./head";
import { readAlike, WESTERN } from "./names";
import type { Spellings } from "./spelling";

/** A game's text, and how its file spells it. */
export interface SpelledText {
  text: string;
  spellings: Spellings;
  /** Absent if it comes from an editor, or is new. */
  bytes?: Uint8Array;
}

const NON_ASCII = /[^\0-\x7f]/gu;
/** By VS Code's names. */
const MARKS: Partial<Record<string, string>> = {
  utf8: "",
  utf8bom: "efbbbf",
  utf16le: "fffe",
  utf16be: "feff",
};

export const bufferOf = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
export const joinBytes = (parts: Uint8Array[]): Uint8Array => Buffer.concat(parts.map(bufferOf));
export const toBase64 = (bytes: Uint8Array): string => bufferOf(bytes).toString("base64");
export const fromBase64 = (text: string): Uint8Array => Buffer.from(text, "base64");

/** The code page that an editor's encoding stands for. Latin-1 is what it falls back on for Windows-1252. */
function pageNamed(shown: string | undefined): string | undefined {
  if (shown === undefined || shown in MARKS) return undefined;
  return shown === "iso88591" || readAlike(shown, WESTERN) ? WESTERN : shown;
}

export class FileEncoding {
  private readonly codec: Codec;

  /** `head` is the start of the file. `configured` is what `pgn-arbiter.json` names, and `page` the one that is used. */
  constructor(head: Uint8Array, configured?: string, page?: string) {
    this.codec = new Codec(Buffer.from(head.subarray(0, HEAD_LENGTH)), configured);
    if (page !== undefined && this.codec.units === "bytes") this.codec.resume(page);
  }

  /** For a whole file. If it is open in a code page, then `shown` is the user's word on it. */
  static of(bytes: Uint8Array, configured?: string, shown?: string): FileEncoding {
    const [all, chosen] = [bufferOf(bytes), pageNamed(shown)];
    const plain = new FileEncoding(all, configured);
    if (plain.codec.units !== "bytes" || (isUtf8(all) && !(chosen && isAscii(all)))) return plain;
    const isOverruled = chosen && !(configured && readAlike(chosen, configured));
    return isOverruled
      ? new FileEncoding(all, undefined, chosen)
      : new FileEncoding(all, configured, configured ?? guessEncoding(all));
  }

  /** For a document that an editor will save in this encoding. */
  static named(shown: string): FileEncoding {
    return new FileEncoding(Buffer.from(MARKS[shown] ?? "", "hex"), undefined, pageNamed(shown));
  }

  get bom(): Uint8Array {
    return this.codec.bom;
  }

  get page(): CodePage | undefined {
    return this.codec.page;
  }

  /** Whether its first bytes say that it is UTF-8 or UTF-16. */
  get isMarkedUnicode(): boolean {
    return this.bom.length > 0 || this.codec.units !== "bytes";
  }

  /** UTF-16 if this is, and otherwise UTF-8, with the same byte order mark. */
  get asUnicode(): FileEncoding {
    return this.page ? new FileEncoding(this.bom) : this;
  }

  /** Cuts whole lines into entries. Gives their texts, and the offset in the bytes at which each ends. */
  cut(bytes: Uint8Array, split: (text: string) => string[]): { texts: string[]; ends: number[] } {
    const texts = split(this.decode(bytes));
    const spellings = this.codec.take(texts);
    let end = 0;
    return {
      texts,
      ends: texts.map((text, at) => (end += this.codec.byteLengthOf([text], [spellings[at]]))),
    };
  }

  read(bytes: Uint8Array): SpelledText {
    const text = this.decode(bytes);
    return { text, spellings: this.codec.take([text])[0], bytes };
  }

  private decode(bytes: Uint8Array): string {
    const { codec } = this;
    codec.startOver();
    // The end of a file that is still being written may break off within a letter.
    return codec.decode(bufferOf(bytes), true) ?? codec.resume(WESTERN, true);
  }

  /** The first letter of a text that this encoding lacks, other than those that it is `known` to have. */
  lacking(text: string, known = ""): string | undefined {
    const { page } = this;
    return page && text.match(NON_ASCII)?.find((letter) => !known.includes(letter) && !page.bytesOf(letter));
  }

  /** An entry of this file, in which each character keeps its bytes. */
  writeOwn({ text, spellings, bytes }: SpelledText, changed = text): Uint8Array {
    return bytes && changed === text ? bytes : this.codec.encode(text, spellings, changed);
  }

  /** Whether an entry of another file has the bytes that it would have in this code page. */
  spellsAlike({ text, spellings }: SpelledText, from: FileEncoding): boolean {
    const letters = [...text.matchAll(NON_ASCII)];
    return (
      letters.length === 0 || (this.hasPageOf(from) && letters.every(({ index }) => spellings.has(index)))
    );
  }

  private hasPageOf({ page }: FileEncoding): boolean {
    const own = this.page;
    return !!own && !!page && (own.name === page.name || readAlike(own.name, page.name));
  }

  /** Text from elsewhere, perhaps with other line ends. In place of the bytes it gives a letter that would be lost. */
  writeOther({ text, spellings }: SpelledText, from?: FileEncoding, lineEnd?: string): Uint8Array | string {
    const { page } = this;
    const keepsBytes = spellings.size > 0 && from !== undefined && this.hasPageOf(from);
    let lost: string | undefined;
    const written = text.replace(/\r\n?|\n|[^\0-\x7f]/gu, (found, at: number) => {
      if (found < " ") return lineEnd ?? found;
      const kept = keepsBytes ? spellings.get(at) : undefined;
      // It stands for bytes that are no letter in the encoding that was named.
      const isUnknown = found === "\ufffd" && spellings.has(at);
      const bytes = kept ?? (isUnknown ? undefined : page ? page.bytesOf(found) : found);
      // A byte order mark is left over from joining files.
      if (bytes === undefined && found !== "\ufeff") lost ??= found;
      return bytes ?? "";
    });
    return lost ?? (page ? Buffer.from(written, "latin1") : this.codec.encode("", new Map(), written));
  }
}
