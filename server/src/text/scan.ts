import { Span } from "./span";

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;
export const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

export function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** Those that are neither white space nor the Ctrl-Z that ends a DOS file, as a character class holds them. */
export const CONTROLS = String.raw`\0-\x08\x0e-\x19\x1b-\x1f\x7f`;
const RUN = new RegExp(`[${CONTROLS}]+`);

/** The first run of control characters in a span. */
export function controlsIn(text: string, { start, end }: Span): Span | undefined {
  const match = RUN.exec(text.slice(start, end));
  return match ? { start: start + match.index, end: start + match.index + match[0].length } : undefined;
}

export const matchesIn = (text: string, { start, end }: Span, pattern: RegExp): (Span & { text: string })[] =>
  [...text.slice(start, end).matchAll(pattern)].map(({ 0: text, index }) => ({
    start: start + index,
    end: start + index + text.length,
    text,
  }));
