import type { Buffer } from "node:buffer";

/** In bytes. A longer line is not waited for to its end. */
const LONG_LINE = 32 * 1024;

/** Where a block of bytes can be cut without parting a character: after a line, unless that is very long. */
export function wholeLength(bytes: Buffer): number {
  const afterLine = bytes.lastIndexOf(10) + 1 || bytes.lastIndexOf(13) + 1;
  if (afterLine > 0 || bytes.length < LONG_LINE) return afterLine;
  return (
    // No encoding has a second byte below the digits.
    bytes.findLastIndex((byte) => byte < 0x30) + 1 ||
    Math.max(
      0,
      bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0),
    ) ||
    bytes.length
  );
}
