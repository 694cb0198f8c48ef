// Which encoding a file's bytes are in. The names are VS Code's, which are iconv-lite's too.
import type { Buffer } from "node:buffer";
import { CodePage } from "../../../server/src/encoding/characters";
import { CommentEnds } from "../../../server/src/encoding/comment-ends";
import { bufferOf } from "../../../server/src/encoding/file-encoding";
import { guessEncoding } from "../../../server/src/encoding/guess";
import { codePages, isUsableEncoding, isUtf16, WESTERN } from "../../../server/src/encoding/names";

/** What the editor puts for a byte that it cannot decode. */
export const LOST_LETTER = "\ufffd";

/** Windows-1252 leaves five bytes undefined, and Latin-1 reads any. */
const ANY_BYTES = "iso88591";
const UNICODE = ["utf8", "utf16le", "utf16be"];

export const nameOf = (label: string): string => label.toLowerCase().replace(/[^a-z\d]|bom$/g, "");

/** The text, if saving it in this encoding gives the same bytes again. */
export function losslessText(bytes: Uint8Array, label: string): string | undefined {
  const { decode, encodingExists } = codePages();
  const encoding = nameOf(label);
  if (!encodingExists(encoding)) return undefined;
  const text = decode(bufferOf(bytes), encoding, { stripBOM: false });
  return bytesOf(text, label).equals(bufferOf(bytes)) ? text : undefined;
}

const plain = (text?: string): string | undefined => text?.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

/** What the editor makes of the bytes. In a browser, iconv-lite counts the faults of UTF-8 in another way. */
export function textOf(bytes: Uint8Array, label: string): string {
  return nameOf(label) === "utf8"
    ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes)
    : codePages().decode(bufferOf(bytes), nameOf(label), { stripBOM: false });
}

export const isReadAs = (bytes: Uint8Array, text: string, label: string): boolean =>
  plain(textOf(bytes, label)) === plain(text);

/** Whether an editor's text is what a Unicode file says, but for its byte order mark and line ends. */
export function isUnicodeOf(bytes: Uint8Array, text: string): boolean {
  return UNICODE.some((encoding) => plain(losslessText(bytes, encoding)) === plain(text));
}

export const bytesOf = (text: string, label: string): Buffer =>
  codePages().encode(text, nameOf(label), { addBOM: false });

/** Whether the bytes are what the editor writes for this text. */
export function isSavedAs(bytes: Uint8Array, text: string, label: string): boolean {
  return (
    codePages().encodingExists(nameOf(label)) &&
    ["", "\ufeff"].some((mark) => bytesOf(mark + text, label).equals(bufferOf(bytes)))
  );
}

export function canSave(text: string, label: string): boolean {
  const { decode, encode, encodingExists } = codePages();
  const encoding = nameOf(label);
  return !encodingExists(encoding) || decode(encode(text, encoding), encoding, { stripBOM: false }) === text;
}

/** The editor decodes for itself, so an encoding that would hide the end of a comment cannot be used at all. */
function hidesCommentEnd(bytes: Buffer, encoding: string): boolean {
  const page = new CodePage(encoding);
  return page.hidesBraces && new CommentEnds(page).hiddenIn(bytes.toString("latin1")).size > 0;
}

/** The likeliest encoding that keeps every byte. `configured` is for files that are not UTF-8. */
export function chooseEncoding(bytes: Uint8Array, configured?: string | null): string {
  const keepsBytes = (encoding: string): boolean => losslessText(bytes, encoding) !== undefined;
  if (keepsBytes("utf8")) return "utf8";
  if (configured && isUsableEncoding(configured) && !isUtf16(configured) && keepsBytes(configured))
    return nameOf(configured);
  const guess = guessEncoding(bufferOf(bytes));
  const candidates = hidesCommentEnd(bufferOf(bytes), guess) ? [WESTERN] : [guess, WESTERN];
  // The editor lists Big5 under the name of its code page.
  return candidates.map((name) => (name === "big5" ? "cp950" : nameOf(name))).find(keepsBytes) ?? ANY_BYTES;
}
