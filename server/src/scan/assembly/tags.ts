// Reads what comes before a game's moves: tags exactly as programs write them, with comments around them.
import { MOST_TAGS, GameField, TagField } from "../layout";
import {
  BACKSLASH,
  BRACE,
  BRACKET,
  byteAt,
  bytesOf,
  CLOSING_BRACKET,
  inRange,
  isDigit,
  isLetter,
  PERCENT,
  QUOTE,
  SEMICOLON,
  SPACE,
  UNDERSCORE,
} from "./bytes";
import { REFUSED, REPORT, report, reported } from "./report";
import {
  columnOf,
  line,
  offsetOf,
  passBlanks,
  passComment,
  passRestOfLine,
  passText,
  startCounting,
} from "./text";

const LONGEST_NAME: usize = 31;
/** In bytes. */
const LONGEST_VALUE: usize = 4096;
const EVENT = bytesOf('[Event "');

export const TAGS = memory.data(4 * TagField.Count * MOST_TAGS, 4);
/** The game's tag names, each with a space after it. */
export const NAMES = memory.data(i32(LONGEST_NAME + 1) * (MOST_TAGS + 1), 16);
export let namesLength: usize = 0;

export function tagField(index: i32, field: TagField): i32 {
  return load<i32>(usize(index * TagField.Count + field) << 2, TAGS);
}

function setTagField(index: i32, field: TagField, value: i32): void {
  store<i32>(usize(index * TagField.Count + field) << 2, value, TAGS);
}

/** Where the value starts, if a word, a space and a quote follow this bracket or brace. */
export function valueAfter(bracket: usize): usize {
  const letters = inRange(v128.or(v128.load(bracket, 1), i8x16.splat(0x20)), 0x61, 26);
  let at = bracket + 1 + usize(ctz(~i8x16.bitmask(letters)));
  for (let code = byteAt(at); isLetter(code) || isDigit(code) || code === UNDERSCORE; code = byteAt(at)) at++;
  return at > bracket + 1 && byteAt(at) === SPACE && byteAt(at + 1) === QUOTE ? at + 2 : REFUSED;
}

function passTag(bracket: usize, index: i32): usize {
  const value = valueAfter(bracket);
  const nameSize = value - bracket - 2;
  if (value === REFUSED || nameSize > LONGEST_NAME + 1 || !isLetter(byteAt(bracket + 1))) return REFUSED;
  setTagField(index, TagField.Start, offsetOf(bracket));
  setTagField(index, TagField.Line, line);
  setTagField(index, TagField.Column, columnOf(bracket));
  const end = passText(value, QUOTE, BACKSLASH);
  if (end === REFUSED || end - value > LONGEST_VALUE) return REFUSED;
  if (byteAt(end) !== QUOTE || byteAt(end + 1) !== CLOSING_BRACKET) return REFUSED;
  setTagField(index, TagField.ValueEnd, offsetOf(end));
  setTagField(index, TagField.ValueAddress, i32(value));
  setTagField(index, TagField.ValueBytes, i32(end - value));
  v128.store(NAMES + namesLength, v128.load(bracket, 1));
  v128.store(NAMES + namesLength, v128.load(bracket, 17), 16);
  namesLength += nameSize;
  return end + 2;
}

/** Passes over blanks and comments. Before the tags and after the result, those may also be lines with ; or %. */
export function passRemarks(at: usize, takesLines: bool): usize {
  while (at !== REFUSED) {
    at = passBlanks(at);
    const code = byteAt(at);
    // A tag may have been opened with a brace.
    if (code === BRACE) at = valueAfter(at) === REFUSED ? passComment(at) : REFUSED;
    else if (takesLines && (code === SEMICOLON || (code === PERCENT && columnOf(at) === 0)))
      at = passRestOfLine(at, code === SEMICOLON);
    else break;
  }
  return at;
}

/** Starts on the game at an address, and gives that of its moves. A gap among its tags or a second Event may start another game. */
export function scanTags(at: usize): usize {
  memory.fill(REPORT, 0, 4 * GameField.Count);
  startCounting(at);
  namesLength = 0;
  at = passRemarks(at, true);
  let count = 0;
  let hasEvent = false;
  for (let lastLine = line; at !== REFUSED && byteAt(at) === BRACKET; count++) {
    const isEvent = load<u64>(at) === EVENT;
    if (count === MOST_TAGS || line > lastLine + 1 || (isEvent && hasEvent)) return REFUSED;
    hasEvent = hasEvent || isEvent;
    lastLine = line;
    at = passTag(at, count);
    if (at !== REFUSED) at = passBlanks(at);
  }
  at = count === 0 ? REFUSED : passRemarks(at, false);
  report(GameField.TagCount, count);
  report(GameField.MovesAt, offsetOf(at));
  return at;
}

export function hasTag(index: i32): bool {
  return u32(index) < u32(reported(GameField.TagCount));
}
