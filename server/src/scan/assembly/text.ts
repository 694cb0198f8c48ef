// Passes over blanks and free text, and keeps count of lines and of UTF-16 units, in which the editor places things.
import { LONGEST_COMMENT, LONGEST_WITH_TAGS, MOST_COMMENTS, GameFlag, GameField } from "../layout";
import {
  BACKSLASH,
  BRACE,
  BRACKET,
  PERCENT,
  byteAt,
  CLOSING_BRACE,
  CR,
  GREATER,
  HYPHEN,
  isBlank,
  isLineEnd,
  LETTER_G,
  LETTER_I,
  LF,
  matching,
  SPACE,
} from "./bytes";
import { REFUSED, setFlag, report, reported } from "./report";

/** U+FFFD, which stands for a letter that was lost. */
const REPLACEMENT = 0xbdbfef;

export const COMMENTS = memory.data(8 * MOST_COMMENTS, 8);

/** The game's address, moved on by each byte so far that is no unit of its own. */
let origin: usize = 0;
/** The offset of the current line. */
let lineStart = 0;
export let line = 0;

export function startCounting(at: usize): void {
  origin = at;
  line = lineStart = 0;
}

/** Of an address that has just been reached. */
export function offsetOf(at: usize): i32 {
  return i32(at - origin);
}

export function columnOf(at: usize): i32 {
  return offsetOf(at) - lineStart;
}

export function passLineEnd(at: usize): usize {
  at += byteAt(at) === CR && byteAt(at + 1) === LF ? 2 : 1;
  line++;
  lineStart = offsetOf(at);
  return at;
}

export function passBlanks(at: usize): usize {
  for (let code = byteAt(at); isBlank(code); code = byteAt(at))
    at = isLineEnd(code) ? passLineEnd(at) : at + 1;
  return at;
}

/** The next of two bytes, or of those that `passText` must look at. */
function nextStop(at: usize, one: i32, other: i32): usize {
  while (true) {
    const bytes = v128.load(at);
    // Compared with their signs, the bytes above ASCII are below the space too.
    const odd = i8x16.lt_s(bytes, i8x16.splat(i8(SPACE)));
    const angles = matching(v128.or(bytes, i8x16.splat(2)), GREATER);
    const hyphens = v128.and(matching(bytes, HYPHEN), matching(v128.load(at, 1), LETTER_I));
    const wanted = v128.or(matching(bytes, one), matching(bytes, other));
    const stops = i8x16.bitmask(v128.or(v128.or(odd, angles), v128.or(hyphens, wanted)));
    if (stops !== 0) return at + usize(ctz(stops));
    at += 16;
  }
}

/**
 * Gives the next control character or either of two bytes. It refuses a lost letter, which a rule reports, and a
 * run of < or >, which may be a conflict's marker.
 */
export function passText(at: usize, one: i32, other: i32): usize {
  while (true) {
    at = nextStop(at, one, other);
    let code = byteAt(at);
    if (code === one || code === other || code < SPACE) return at;
    if (code < 0x80) {
      // As in arbiter-ignore.
      if (code === HYPHEN && byteAt(at + 2) === LETTER_G) setFlag(GameFlag.MayIgnoreRules);
      if (load<i32>(at++) === code * 0x01010101) return REFUSED;
    }
    for (; code >= 0x80; code = byteAt(at)) {
      if ((load<i32>(at) & 0xffffff) === REPLACEMENT) return REFUSED;
      const size: usize = code < 0xe0 ? 2 : code < 0xf0 ? 3 : 4;
      origin += size === 2 ? 1 : 2;
      at += size;
    }
  }
}

function addComment(start: i32, end: usize): usize {
  const count = reported(GameField.CommentCount);
  if (count === MOST_COMMENTS || offsetOf(end) - start > LONGEST_COMMENT) return REFUSED;
  store<i32>(usize(count) << 3, start, COMMENTS);
  store<i32>(usize(count) << 3, offsetOf(end), COMMENTS + 4);
  report(GameField.CommentCount, count + 1);
  return end;
}

/** Other blanks than the usual ones may come before the bracket, a byte order mark among them. */
function mayStartTag(at: usize): bool {
  const code = byteAt(at);
  return code === BRACKET ? byteAt(at + 1) !== PERCENT : code < SPACE || code === 0xef;
}

/** From its brace. It refuses one with another brace in it. */
export function passComment(at: usize): usize {
  const start = offsetOf(at++);
  let mayHoldTag = false;
  while (true) {
    at = passText(at, CLOSING_BRACE, BRACE);
    if (at === REFUSED) return REFUSED;
    const code = byteAt(at);
    if (code === CLOSING_BRACE) break;
    if (code === BRACE || code === 0) return REFUSED;
    at = isLineEnd(code) ? passBlanks(at) : at + 1;
    if (isLineEnd(code) && mayStartTag(at)) mayHoldTag = true;
  }
  const mayHaveRunOn = mayHoldTag && offsetOf(at) - start >= LONGEST_WITH_TAGS;
  return mayHaveRunOn || byteAt(at - 1) === BACKSLASH ? REFUSED : addComment(start, at + 1);
}

/** A line that starts with ; is a comment, and one that starts with % is not. */
export function passRestOfLine(at: usize, isComment: bool): usize {
  const start = offsetOf(at);
  at = passText(at, LF, CR);
  if (at === REFUSED || !isLineEnd(byteAt(at)) || offsetOf(at) - start > LONGEST_COMMENT) return REFUSED;
  return isComment ? addComment(start, at) : at;
}
