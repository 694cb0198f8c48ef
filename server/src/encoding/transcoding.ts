// The quick way from a code page to UTF-8, for a database that has a few accents among millions of plain bytes.
import { Buffer } from "node:buffer";
import { isLineEnd } from "../text/lines";
import { utf8At } from "./characters";

const HIGH_BITS = 0x80808080 | 0;
/** No byte of a code page becomes more in UTF-8. */
const MOST_GROWTH = 3;

const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function startOfLine(bytes: Buffer, from: number): number {
  let at = from;
  while (at > 0 && !isLineEnd(bytes[at - 1])) at--;
  return at;
}

function endOfLine(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && !isLineEnd(bytes[at])) at++;
  return at;
}

/** The offset of the next byte above ASCII, or the length. It tests four bytes at a time. */
function endOfAscii(view: DataView, from: number): number {
  const { byteLength } = view;
  let at = from;
  while (at + 4 <= byteLength && (view.getInt32(at, true) & HIGH_BITS) === 0) at += 4;
  while (at < byteLength && view.getUint8(at) < 0x80) at++;
  return at;
}

/** The lines with a byte above ASCII, as Latin-1 strings. */
export function nonAsciiLines(bytes: Buffer): string[] {
  const view = viewOf(bytes);
  const lines: string[] = [];
  for (let at = 0; (at = endOfAscii(view, at)) < bytes.length;)
    lines.push(bytes.toString("latin1", startOfLine(bytes, at), (at = endOfLine(bytes, at))));
  return lines;
}

/** All calls share it, since fresh memory is slow to touch. */
let scratch = Buffer.alloc(0);

/**
 * `letters` has the UTF-8 of each byte above ASCII that is a letter by itself. A line with any other such byte, or with
 * what may be UTF-8 already, is left to `decodeLine`.
 */
export function transcode(
  bytes: Buffer,
  letters: readonly (Uint8Array | undefined)[],
  decodeLine: (line: Buffer) => string,
): Buffer {
  if (scratch.length < MOST_GROWTH * bytes.length) scratch = Buffer.allocUnsafe(MOST_GROWTH * bytes.length);
  const view = viewOf(bytes);
  let length = 0;
  for (let at = 0; at < bytes.length;) {
    const byte = bytes[at];
    const letter = byte < 0x80 || utf8At(bytes, at) ? undefined : letters[byte - 0x80];
    if (byte < 0x80) length += bytes.copy(scratch, length, at, (at = endOfAscii(view, at)));
    else if (letter) {
      for (let index = 0; index < letter.length; index++) scratch[length++] = letter[index];
      at++;
    } else {
      const line = bytes.subarray(startOfLine(bytes, at), (at = endOfLine(bytes, at)));
      length = startOfLine(scratch, length);
      length += scratch.write(decodeLine(line), length);
    }
  }
  return Buffer.from(scratch.subarray(0, length));
}
