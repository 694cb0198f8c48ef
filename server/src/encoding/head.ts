import { Buffer } from "node:buffer";
import { codePages, isUtf16 } from "./names";

/** The bytes cannot be read as text. The message says what to do. */
export class NotTextError extends Error {}

/** Enough of a file's start to tell what it is. */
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

const MARKS = { efbbbf: "bytes", fffe: "utf16le", feff: "utf16be" } as const;
const TAG_MOVE_OR_FEN = /\[\w+ "|1\. ?[a-hN][a-h]?\d|(?:\w+\/){4}/;
const UTF16_TAG = Buffer.from(' "', "utf16le");

/** `bytes` is every encoding that agrees with ASCII. */
export type Units = "bytes" | "utf16le" | "utf16be";

function refuseBinary(text: string): void {
  const controls = text.match(/[^\t-\r -\uffff]/g)?.filter((control) => control !== "\x1a").length ?? 0;
  if (controls > 2 && controls > text.length / 25)
    throw new NotTextError("this is a binary file, not PGN, FEN or EPD text.");
}

/** PowerShell's >> appends UTF-16 to any file. */
export function refuseMixed(bytes: Buffer, units: Units): void {
  if (units === "bytes" ? bytes.includes(0) && bytes.includes(UTF16_TAG) : bytes.includes('[Event "'))
    throw new NotTextError(
      "part of this file is in UTF-16 and part is not. Save the parts as UTF-8 and join them again.",
    );
}

/** iconv-lite finds the byte order of UTF-16 that has no mark. */
function unmarkedUnits(head: Buffer, encoding = ""): Units {
  const isNamed = isUtf16(encoding);
  if (!isNamed && (!head.includes(0) || TAG_MOVE_OR_FEN.test(head.toString("latin1")))) return "bytes";
  const { decode } = codePages();
  const text = decode(head, isNamed ? encoding : "utf16");
  if (!isNamed && !/[\t-\r -~]{2}/.test(text)) return "bytes";
  refuseBinary(text);
  return text === decode(head, "utf16le") ? "utf16le" : "utf16be";
}

/** Reads a file's byte order mark, which outranks a named encoding, and refuses what is not text. */
export function readUnits(head: Buffer, encoding: string | undefined): { units: Units; markLength: number } {
  const hex = head.toString("hex", 0, 8);
  const packing = Object.keys(PACKED).find((name) => PACKED[name].test(hex));
  if (packing) throw new NotTextError(`this is a ${packing} archive, not text. Unpack it first.`);
  if (/^(?:fffe0000|0000feff)/.test(hex)) throw new NotTextError("this file is in UTF-32. Save it as UTF-8.");
  const marked = Object.entries(MARKS).find(([mark]) => hex.startsWith(mark));
  if (marked) return { units: marked[1], markLength: marked[0].length / 2 };
  const units = unmarkedUnits(head, encoding);
  refuseMixed(head, units);
  if (units === "bytes") refuseBinary(head.toString("latin1"));
  return { units, markLength: 0 };
}
