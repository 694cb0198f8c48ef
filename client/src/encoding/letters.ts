// Finds the right letters for a misread text that has been edited since.
import { Buffer } from "node:buffer";
import { bufferOf } from "../../../server/src/encoding/file-encoding";
import { LOST_LETTER, nameOf, textOf as decode } from "./choice";

/** A file as it was before the editor saved it. */
export interface Original {
  bytes: Uint8Array;
  /** The wrong encoding. */
  readAs: string;
  encoding: string;
}

interface Replacement {
  start: number;
  end: number;
  text: string;
}

/** A character of the misread text, and the bytes that it was made from, as Latin-1. */
interface Source {
  offset: number;
  shown: string;
  bytes: string;
}

/** The bytes that a UTF-8 decoder makes one character of, be it U+FFFD. */
const UTF8_CHARACTER =
  /[\xc2-\xdf][\x80-\xbf]?|(?:\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]?|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{0,2}|[\x80-\xff]/g;
const HIGH_BYTE = /[\x80-\xff]/g;
const MARK = "\xef\xbb\xbf";
/** No encoding uses a byte below "0" inside a letter, so each word can be decoded alone. */
const WORD = /[0-\uffff]+/g;
const NOT_ASCII = /[\x80-\u{10ffff}]/gu;
/** How many characters on each side tell one place from another. */
const CONTEXT = 48;
/** With less of its surroundings in the file, a readable letter was typed. */
const LEAST_CONTEXT = 4;

const textOf = (bytes: string, encoding: string): string => decode(Buffer.from(bytes, "latin1"), encoding);

/** For how many characters two texts agree, going one way from a place in each. */
function agreement(a: string, inA: number, b: string, inB: number, step: 1 | -1, most = CONTEXT): number {
  let count = 0;
  while (count < most && a[inA + count * step] === b[inB + count * step]) count++;
  return count;
}

class MisreadText {
  readonly text: string;
  private readonly sources: Source[] = [];
  private next = 0;

  constructor(bytes: string, readAs: string) {
    let shrunk = 0;
    const pattern = nameOf(readAs) === "utf8" ? UTF8_CHARACTER : HIGH_BYTE;
    const known = new Map<string, string>();
    this.text = bytes.replace(pattern, (piece: string, index: number) => {
      const shown = known.get(piece) ?? textOf(piece, readAs);
      known.set(piece, shown);
      this.sources.push({ offset: index - shrunk, shown, bytes: piece });
      shrunk += piece.length - shown.length;
      return shown;
    });
  }

  /** The bytes behind a character of the edited text: those whose surroundings fit best, the next in order first. */
  bytesOf(character: string, edited: string, at: number): string | undefined {
    const { sources, text } = this;
    let best: number | undefined;
    let bestFit = character === LOST_LETTER ? -1 : LEAST_CONTEXT;
    for (let step = 0; step < sources.length && bestFit < 2 * CONTEXT; step++) {
      const index = (this.next + step) % sources.length;
      const { offset, shown } = sources[index];
      if (shown !== character) continue;
      const fit = agreement(edited, at, text, offset, -1) + agreement(edited, at, text, offset, 1);
      if (fit > bestFit) [best, bestFit] = [index, fit];
    }
    if (best === undefined) return undefined;
    this.next = best + 1;
    return sources[best].bytes;
  }
}

/** As short as it can be, so that the cursor stays where it is. */
function replacement(offset: number, before: string, after: string): Replacement {
  const shorter = Math.min(before.length, after.length);
  const head = agreement(before, 0, after, 0, 1, shorter);
  const tail = agreement(before, before.length - 1, after, after.length - 1, -1, shorter - head);
  const text = after.slice(head, after.length - tail);
  return { start: offset + head, end: offset + before.length - tail, text };
}

/** What gives the edited text its letters back. Undefined if the wrong encoding cannot be traced to bytes. */
export function lostLetters(edited: string, original: Original): Replacement[] | undefined {
  if (!edited.includes(LOST_LETTER)) return [];
  const { readAs, encoding } = original;
  const whole = bufferOf(original.bytes).toString("latin1");
  // The editor hides the mark, and gives every line the same end.
  const mark = nameOf(readAs) === "utf8" && whole.startsWith(MARK) ? MARK : "";
  const bytes = whole.slice(mark.length).replace(/\r\n?|\n/g, edited.includes("\r\n") ? "\r\n" : "\n");
  const misread = new MisreadText(bytes, readAs);
  if (misread.text !== textOf(bytes, readAs)) return undefined;

  const found: Replacement[] = mark ? [{ start: 0, end: 0, text: textOf(mark, encoding) }] : [];
  for (const { 0: word, index: offset } of edited.matchAll(WORD)) {
    let [right, pending, done] = ["", "", 0];
    for (const { 0: character, index } of word.matchAll(NOT_ASCII)) {
      const source = misread.bytesOf(character, edited, offset + index);
      pending += word.slice(done, index) + (source ?? "");
      if (!source) [right, pending] = [right + textOf(pending, encoding) + character, ""];
      done = index + character.length;
    }
    if (done > 0) right += textOf(pending + word.slice(done), encoding);
    if (done > 0 && right !== word) found.push(replacement(offset, word, right));
  }
  return found;
}

export function withLetters(edited: string, letters: Replacement[]): string {
  const parts = letters.map(
    ({ start, text }, index) => edited.slice(letters[index - 1]?.end ?? 0, start) + text,
  );
  return parts.join("") + edited.slice(letters.at(-1)?.end ?? 0);
}
