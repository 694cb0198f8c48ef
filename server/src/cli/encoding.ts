import { isAscii, isUtf8 } from "node:buffer";
import { decode as decodeWindows1252 } from "windows-1252";
import { UserError } from "./failure";

/** Enough of a file's start to tell its encoding. */
export const HEAD_LENGTH = 512;

const PACKED: Record<string, RegExp> = {
  gzip: /^1f8b/,
  zip: /^504b0304/,
  zstd: /^(?:28b52ffd|5.2a4d18)/,
  bzip2: /^425a683.31415926/,
  xz: /^fd377a585a00/,
  "7z": /^377abcaf271c/,
  rar: /^526172211a07/,
};

const UTF8_OR_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf]|[\x80-\xff]/g;
const NON_ASCII = /[^\0-\x7f]/gu;

type Encoding = "utf8" | "utf16le" | "utf16be";

function encodingOf(head: Buffer): { encoding: Encoding; markLength: number } {
  const hex = head.toString("hex", 0, 8);
  const packing = Object.keys(PACKED).find((name) => PACKED[name].test(hex));
  if (packing) throw new UserError(`this is a ${packing} archive, not text. Unpack it first.`);
  if (hex.startsWith("efbbbf")) return { encoding: "utf8", markLength: 3 };
  if (/^(?:fffe0000|0000feff)/.test(hex)) throw new UserError("this file is in UTF-32. Save it as UTF-8.");
  if (hex.startsWith("fffe")) return { encoding: "utf16le", markLength: 2 };
  if (hex.startsWith("feff")) return { encoding: "utf16be", markLength: 2 };
  const count = (test: (byte: number, index: number) => boolean): number => head.filter(test).length;
  const [even, odd] = [0, 1].map((parity) => count((byte, index) => byte === 0 && index % 2 === parity));
  if (Math.max(even, odd) > head.length / 4 && Math.min(even, odd) === 0 && hex.slice(0, 4).includes("00"))
    return { encoding: odd > 0 ? "utf16le" : "utf16be", markLength: 0 };
  const controls = count((byte) => byte < 32 && (byte < 9 || byte > 13) && byte !== 26);
  if (controls > 2 && !head.includes(Buffer.from(' "', "utf16le")) && controls > head.length / 25)
    throw new UserError("this is a binary file, not PGN, FEN or EPD text.");
  return { encoding: "utf8", markLength: 0 };
}

/** How much of a block's end may be the start of a UTF-8 character that the next block completes. */
function unfinishedLength(bytes: Buffer): number {
  for (let back = 1; back <= 3 && back <= bytes.length; back++) {
    if (bytes[bytes.length - back] >= 0xc0) return back;
    if (bytes[bytes.length - back] < 0x80) break;
  }
  return 0;
}

/**
 * Turns one file's bytes into text and back without loss. A byte that is not UTF-8 is read as Windows-1252,
 * one by one, because files of both kinds get joined.
 */
export class Codec {
  /** The byte order mark, which is not part of the text. */
  readonly mark: Buffer;
  private readonly encoding: Encoding;
  private held: Buffer = Buffer.alloc(0);
  private toSkip: number;
  private decodedLength = 0;
  private encodedLength = 0;
  /** The Windows-1252 bytes by their offset in the text, until that text is encoded again. */
  private readonly legacyBytes = new Map<number, number>();

  constructor(
    head: Buffer,
    private readonly willEncode: boolean,
  ) {
    const { encoding, markLength } = encodingOf(head.subarray(0, HEAD_LENGTH));
    this.encoding = encoding;
    this.mark = head.subarray(0, markLength);
    this.toSkip = markLength;
  }

  /** The odd last byte of a UTF-16 file that was cut short. */
  get leftover(): Buffer {
    return this.held;
  }

  decode(block: Buffer, isLast = false): string {
    const all = (this.held.length > 0 ? Buffer.concat([this.held, block]) : block).subarray(this.toSkip);
    this.toSkip = 0;
    const length =
      all.length - (this.encoding === "utf8" ? (isLast ? 0 : unfinishedLength(all)) : all.length % 2);
    this.held = all.subarray(length);
    const text = this.decodeWhole(all.subarray(0, length));
    this.decodedLength += text.length;
    return text;
  }

  private decodeWhole(bytes: Buffer): string {
    // PowerShell's >> appends UTF-16 to any file.
    const isMixed =
      this.encoding === "utf8"
        ? bytes.includes(0) && bytes.includes(Buffer.from(' "', "utf16le"))
        : bytes.includes('[Event "');
    if (isMixed)
      throw new UserError(
        "part of this file is in UTF-16 and part is not. Save the parts as UTF-8 and join them again.",
      );
    if (this.encoding !== "utf8")
      return (this.encoding === "utf16be" ? Buffer.from(bytes).swap16() : bytes).toString("utf16le");
    if (isAscii(bytes)) return bytes.toString("latin1");
    if (isUtf8(bytes)) return bytes.toString("utf8");
    let shrinkage = 0;
    return bytes.toString("latin1").replace(UTF8_OR_BYTE, (sequence: string, at: number) => {
      if (sequence.length === 1 && this.willEncode)
        this.legacyBytes.set(this.decodedLength + at - shrinkage, bytes[at]);
      const text =
        sequence.length === 1
          ? decodeWindows1252(sequence)
          : bytes.toString("utf8", at, at + sequence.length);
      shrinkage += sequence.length - text.length;
      return text;
    });
  }

  /** The bytes for the next stretch of the text, once changed. Each character keeps the encoding it had. */
  encode(original: string, changed: string): Buffer {
    const start = this.encodedLength;
    this.encodedLength += original.length;
    if (this.encoding !== "utf8")
      return this.encoding === "utf16be"
        ? Buffer.from(changed, "utf16le").swap16()
        : Buffer.from(changed, "utf16le");
    if (this.legacyBytes.size === 0) return Buffer.from(changed);

    const utf8 = (character: string): string => Buffer.from(character).toString("latin1");
    const spellings = new Map<string, string[]>();
    for (const { 0: character, index } of [...original.matchAll(NON_ASCII)].reverse()) {
      const byte = this.legacyBytes.get(start + index);
      this.legacyBytes.delete(start + index);
      if (!spellings.has(character)) spellings.set(character, []);
      spellings.get(character)?.push(byte === undefined ? utf8(character) : String.fromCharCode(byte));
    }
    const bytes = changed.replace(NON_ASCII, (character) => {
      const stack = spellings.get(character) ?? [];
      return (stack.length > 1 ? stack.pop() : stack[0]) ?? utf8(character);
    });
    return Buffer.from(bytes, "latin1");
  }
}
