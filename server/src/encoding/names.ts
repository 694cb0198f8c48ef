import { Buffer } from "node:buffer";
import type * as CodePages from "./code-pages";

/** The encoding of the PGN standard, Latin-1, with the signs that Windows added. */
export const WESTERN = "windows-1252";

let loaded: typeof CodePages | undefined;

/** The libraries, loaded on first use. ASCII and UTF-8 need neither. */
// eslint-disable-next-line @typescript-eslint/no-require-imports
export const codePages = (): typeof CodePages => (loaded ??= require("./code-pages"));

const ASCII = String.fromCharCode(...Array(128).keys());

export const isUtf16 = (name: string): boolean => /^(?:utf.?16|ucs.?2)/i.test(name);

/** Whether a name is UTF-16, or an encoding that agrees with ASCII. */
export function isUsableEncoding(name: string): boolean {
  const { decode, encodingExists } = codePages();
  return encodingExists(name) && (isUtf16(name) || decode(Buffer.from(ASCII), name) === ASCII);
}

/** Whether two names are of one encoding. */
export function readAlike(first: string, second: string): boolean {
  const { decode } = codePages();
  const bytes = Buffer.from([...Array(256).keys()]);
  return decode(bytes, first) === decode(bytes, second);
}
