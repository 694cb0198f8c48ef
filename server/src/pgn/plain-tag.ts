// A shortcut for a tag exactly as programs write it, with no escapes. tag-pair.ts would read it the same.
import { isLetter } from "../text/scan";
import type { Tag } from "./syntax";
import { usualTagName } from "./tags/known-tags";

const SPACE = 0x20;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const CLOSING_BRACKET = 0x5d;
const LONGEST_NAME = 40;

interface Names {
  name: string;
  written: string;
}

/** A file has few tag names. A name pushes out an earlier one in its slot. */
const SLOT_BITS = 12;
const recentNames = new Array<Names>(1 << SLOT_BITS).fill({ name: "", written: "" });

/** As a property key, a string is V8's one copy of it, and rules can compare names by identity. */
const oneCopyOf = (text: string): string => Object.keys({ [text]: true })[0];

export const namesOf = (written: string): Names => ({
  name: oneCopyOf(usualTagName(written) ?? written),
  written: oneCopyOf(written),
});

function namesAt(text: string, start: number, end: number, hash: number): Names {
  const slot = Math.imul(hash, 0x61c88647) >>> (32 - SLOT_BITS);
  const { written } = recentNames[slot];
  let isSame = written.length === end - start;
  for (let index = 0; isSame && index < written.length; index++)
    isSame = written.charCodeAt(index) === text.charCodeAt(start + index);
  if (isSame) return recentNames[slot];
  return (recentNames[slot] = namesOf(text.slice(start, end)));
}

/** The tag whose bracket is at `start`, if it is that plain. */
export function readPlainTag(text: string, start: number): Tag | undefined {
  const last = text.length - 2;
  let at = start + 1;
  let hash = 0;
  for (; at < last && at <= start + LONGEST_NAME && isLetter(text.charCodeAt(at)); at++)
    hash = (31 * hash + text.charCodeAt(at)) & 0xffffff;
  const nameEnd = at;
  if (at === start + 1 || at >= last || text.charCodeAt(at) !== SPACE || text.charCodeAt(at + 1) !== QUOTE)
    return undefined;
  for (at += 2; at <= last; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) break;
    if (code < SPACE || code === BACKSLASH) return undefined;
  }
  if (at > last || text.charCodeAt(at + 1) !== CLOSING_BRACKET) return undefined;
  const { name, written } = namesAt(text, start + 1, nameEnd, hash);
  return plainTag(start, name, written, text.slice(nameEnd + 2, at));
}

/** A tag's value follows a bracket, its name, a space and a quote. */
export const startOfValue = (start: number, name: string): number => start + name.length + 3;

export function plainTag(start: number, name: string, writtenName: string, value: string): Tag {
  const valueSpan = {
    start: startOfValue(start, writtenName),
    end: startOfValue(start, writtenName) + value.length,
  };
  return {
    kind: "tag",
    start,
    end: valueSpan.end + 2,
    name,
    nameStart: start + 1,
    writtenName,
    value,
    valueSpan,
    fault: undefined,
  };
}
