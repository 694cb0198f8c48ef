// Reads movetext as programs write it: legal, well numbered and exactly SAN in all its variations.
import { GameField, GameFlag } from "../layout";
import {
  BRACE,
  byteAt,
  CLOSE,
  CR,
  DOLLAR,
  DOT,
  EXCLAMATION,
  isBlank,
  isDigit,
  isLetter,
  isLineEnd,
  LETTER_A,
  LETTER_X,
  LF,
  matching,
  OPEN,
  QUESTION,
  SPACE,
  STAR,
  TAB,
  ZERO,
} from "./bytes";
import { Ending } from "./ending";
import {
  addAlternative,
  DEEPEST,
  finishLine,
  Line,
  lineAt,
  openVariation,
  playsMoves,
  playWaiting,
} from "./lines";
import { skipPlainMoves } from "./plain-moves";
import { REFUSED, report, setFlag } from "./report";
import { MATES, NOT_SAN, roleIn, sanAt } from "./san";
import { columnOf, line as lineNumber, offsetOf, passComment, passLineEnd } from "./text";

/** With its dots. */
const LONGEST_NUMBER: usize = 9;
const HIGHEST_NAG = 255;

/** What `passDigits` has read. */
let number = 0;

function passDigits(at: usize): usize {
  const start = at;
  let value = 0;
  for (; isDigit(byteAt(at)) && at - start < LONGEST_NUMBER; at++) value = 10 * value + byteAt(at) - ZERO;
  number = value;
  return at;
}

export function isMoveNumber(at: usize): bool {
  return isDigit(byteAt(at)) && byteAt(passDigits(at)) === DOT;
}

function followsBlankLine(at: usize): bool {
  let feeds = 0;
  let returns = 0;
  while (isBlank(byteAt(--at))) {
    feeds += i32(byteAt(at) === LF);
    returns += i32(byteAt(at) === CR && byteAt(at + 1) !== LF);
  }
  return feeds + returns > 1;
}

function passNag(dollar: usize): usize {
  setFlag(GameFlag.HasGlyphOrVariation);
  const at = passDigits(dollar + 1);
  return at > dollar + 1 && at - dollar <= LONGEST_NUMBER && number <= HIGHEST_NAG ? at : REFUSED;
}

function isSuffix(code: i32): bool {
  return code === EXCLAMATION || code === QUESTION;
}

function passSuffix(at: usize): usize {
  setFlag(GameFlag.HasGlyphOrVariation);
  at += isSuffix(byteAt(at + 1)) ? 2 : 1;
  // The ? of ?f6 may stand for a letter.
  const touchesMove = byteAt(at) >= LETTER_A && byteAt(at) <= LETTER_X;
  return isSuffix(byteAt(at)) || touchesMove ? REFUSED : at;
}

/** Up to a blank or any sign that may touch a move. */
function lengthOfWord(at: usize): i32 {
  const bytes = v128.load(at);
  const low = i8x16.le_u(bytes, i8x16.splat(i8(EXCLAMATION)));
  const parentheses = matching(v128.or(bytes, i8x16.splat(1)), CLOSE);
  const glyphs = v128.or(matching(bytes, QUESTION), matching(bytes, DOLLAR));
  const others = v128.or(matching(bytes, BRACE), matching(bytes, STAR));
  return ctz(i8x16.bitmask(v128.or(v128.or(low, parentheses), v128.or(glyphs, others))));
}

/** Gives where the moves end. The last move of the main line is then still waiting. */
export function passMoves(from: usize, mainLine: Line): usize {
  let line = mainLine;
  let roles = 0;
  let at = from;
  let hasNumber = false;
  while (true) {
    const code = byteAt(at);
    const start = at;
    if (isLetter(code)) {
      const length = lengthOfWord(at);
      const san = sanAt(at, length);
      if (san === NOT_SAN) return REFUSED;
      if (line.waiting !== NOT_SAN) {
        if ((line.waiting & MATES) !== 0 || !playWaiting(line)) return REFUSED;
      } else if (line.depth > 0 && !addAlternative(line, san)) return REFUSED;
      hasNumber = false;
      line.waiting = san;
      line.start = offsetOf(at);
      line.end = offsetOf(at) + length;
      line.line = lineNumber;
      line.column = columnOf(at);
      roles |= 1 << roleIn(san);
      at += usize(length);
      if (!playsMoves()) at = skipPlainMoves(at);
    } else if (isDigit(code)) {
      at = passDigits(at);
      if (byteAt(at) !== DOT) {
        at = start;
        break;
      }
      const isDue = number === (line.board.ply + i32(line.waiting !== NOT_SAN)) >> 1;
      // A second number before the next move may be one too many.
      if (((!isDue || hasNumber) && playsMoves()) || code === ZERO) return REFUSED;
      hasNumber = true;
      // It may be the first move of a game without tags.
      if (number === 1 && start > from && byteAt(at + 1) !== DOT && followsBlankLine(start)) return REFUSED;
      while (byteAt(at) === DOT) at++;
      if (at - start > LONGEST_NUMBER) return REFUSED;
    } else if (isLineEnd(code)) at = passLineEnd(at);
    else if (code === SPACE || code === TAB) at++;
    else if (code === BRACE) at = passComment(at);
    else if (code === OPEN) {
      if (line.waiting === NOT_SAN || line.depth === DEEPEST) return REFUSED;
      line = openVariation(line);
      at++;
    } else if (code === CLOSE) {
      if (line.depth === 0 || finishLine(line) === Ending.Unproven) return REFUSED;
      line = lineAt(line.depth - 1);
      at++;
    } else if (code === DOLLAR) at = passNag(at);
    else if (isSuffix(code)) at = passSuffix(at);
    else break;
    if (at === REFUSED) return REFUSED;
    at += usize(byteAt(at) === SPACE);
  }
  report(GameField.Roles, roles);
  return line.depth === 0 ? at : REFUSED;
}
