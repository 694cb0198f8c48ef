// Which encoding a file's bytes are in. The names are VS Code's, which are iconv-lite's too.
import { Buffer } from "buffer";
import { analyse } from "chardet";
import { decode, encode, encodingExists } from "iconv-lite";

/** What the editor puts for a byte that it cannot decode. */
export const LOST_LETTER = "\ufffd";

/** PGN's own. Windows-1252 leaves five bytes undefined, and Latin-1 reads any. */
const WESTERN = ["windows1252", "iso88591"];
const LATIN = /^(?:iso8859[129]|windows125[02478])$/;
/** The likeliest in chess files, for a name too short to tell by. */
const OTHER_SCRIPTS = ["shiftjis", "windows1251"];
const UNICODE = ["utf8", "utf16le", "utf16be"];
/** chardet gives this much to any encoding that the bytes merely fit. */
const NO_EVIDENCE = 10;
const SAMPLE_LENGTH = 1 << 18;

/** Accents stand among ASCII letters. The bytes of other scripts come in runs. */
const OTHER_SCRIPT = /(?:[\x80-\xff][@-z|~]?){4,}/g;
const HIGH_BYTE = /[\x80-\xff]/g;

export const bufferOf = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
export const nameOf = (label: string): string => label.toLowerCase().replace(/[^a-z\d]|bom$/g, "");

/** The text, if saving it in this encoding gives the same bytes again. */
export function losslessText(bytes: Uint8Array, label: string): string | undefined {
  const encoding = nameOf(label);
  if (!encodingExists(encoding)) return undefined;
  const text = decode(bufferOf(bytes), encoding, { stripBOM: false });
  return encode(text, encoding, { addBOM: false }).equals(bufferOf(bytes)) ? text : undefined;
}

const plain = (text?: string): string | undefined => text?.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

/** What the editor makes of the bytes. In a browser, iconv-lite counts the faults of UTF-8 in another way. */
export function textOf(bytes: Uint8Array, label: string): string {
  return nameOf(label) === "utf8"
    ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes)
    : decode(bufferOf(bytes), nameOf(label), { stripBOM: false });
}

export const isReadAs = (bytes: Uint8Array, text: string, label: string): boolean =>
  plain(textOf(bytes, label)) === plain(text);

/** Whether an editor's text is what a Unicode file says, but for its byte order mark and line ends. */
export function isUnicodeOf(bytes: Uint8Array, text: string): boolean {
  return UNICODE.some((encoding) => plain(losslessText(bytes, encoding)) === plain(text));
}

export const bytesOf = (text: string, label: string): Buffer =>
  encode(text, nameOf(label), { addBOM: false });

/** Whether the bytes are what the editor writes for this text. */
export function isSavedAs(bytes: Uint8Array, text: string, label: string): boolean {
  return (
    encodingExists(nameOf(label)) &&
    ["", "\ufeff"].some((mark) => bytesOf(mark + text, label).equals(bufferOf(bytes)))
  );
}

export function canSave(text: string, label: string): boolean {
  const encoding = nameOf(label);
  return !encodingExists(encoding) || decode(encode(text, encoding), encoding, { stripBOM: false }) === text;
}

/** chardet takes moves and tags for a Western language, so it sees only the words in another script. */
function guesses(bytes: Uint8Array): string[] {
  const start = Math.max(
    0,
    bytes.findIndex((byte) => byte > 0x7f),
  );
  // In a joined file, the words in UTF-8 say nothing about the others.
  const sample = bufferOf(bytes)
    .toString("latin1", start, start + SAMPLE_LENGTH)
    .replace(OTHER_SCRIPT, (word) => (losslessText(Buffer.from(word, "latin1"), "utf8") ? "" : word));
  const words = ` ${sample.match(OTHER_SCRIPT)?.join(" ") ?? ""} `;
  const highBytes = (text: string): number => text.match(HIGH_BYTE)?.length ?? 0;
  if (highBytes(words) <= highBytes(sample) / 2) return [];
  const found = analyse(Buffer.from(words, "latin1"))
    .filter(({ confidence }) => confidence > NO_EVIDENCE)
    .map(({ name }) => nameOf(name));
  return [...found.filter((name) => !LATIN.test(name) && !name.startsWith("utf")), ...OTHER_SCRIPTS];
}

/** The likeliest encoding that keeps every byte. `configured` is for files that are not UTF-8. */
export function chooseEncoding(bytes: Uint8Array, configured?: string | null): string {
  // iconv-lite also knows base64 and the like, which are no encodings of text.
  const isUsable = configured && losslessText(Buffer.from("[1]"), configured) === "[1]";
  const candidates = ["utf8", ...(isUsable ? [nameOf(configured)] : []), ...guesses(bytes), ...WESTERN];
  return candidates.find((encoding) => losslessText(bytes, encoding) !== undefined) ?? WESTERN[1];
}
