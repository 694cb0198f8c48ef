import { createRequire } from "node:module";
import type * as CodePages from "./code-pages";

let loaded: typeof CodePages | undefined;

/** The libraries, loaded on first use. ASCII and UTF-8 need neither. */
export const codePages = (): typeof CodePages => (loaded ??= createRequire(__filename)("./code-pages"));

const ASCII = String.fromCharCode(...Array(128).keys());

export const isUtf16 = (name: string): boolean => /^(?:utf.?16|ucs.?2)/i.test(name);

/** Whether a name is UTF-16, or an encoding that agrees with ASCII. */
export function isUsableEncoding(name: string): boolean {
  const { decode, encodingExists } = codePages();
  return encodingExists(name) && (isUtf16(name) || decode(Buffer.from(ASCII), name) === ASCII);
}
