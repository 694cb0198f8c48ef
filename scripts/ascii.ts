/**
 * esbuild leaves the letters of patterns as they are. A page that names no encoding would misread them, and Node reads a
 * file sooner without them.
 */
export const inAscii = (code: string): string =>
  code.replace(/[\x80-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
