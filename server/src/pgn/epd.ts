// The syntax of .fen and .epd files: one position a line.
import { endOfLine, startOfNextLine } from "../text/lines";
import { CONTROLS, controlsIn, endOfMatch, matchesIn } from "../text/scan";
import type { Span } from "../text/span";
import { conflictOpenedIn, endOfConflictLines } from "./conflicts";
import { isBlank } from "./lexer";
import { OPCODES, takesMoves } from "./opcodes";
import { readWord } from "./words";

/** What starts a comment line. Two slashes need their space, or they could be a damaged board. */
export const COMMENT_SIGN = /[#%]|\/\/(?!\S)/y;

/** The first line from `start` that is neither blank nor a comment, without the blanks around it. */
export function positionLine(text: string, start = 0): Span | undefined {
  for (let at = start; at < text.length; at = endOfLine(text, at)) {
    while (isBlank(text.charCodeAt(at))) at++;
    if (at === text.length || endOfMatch(COMMENT_SIGN, text, at) >= 0) continue;
    let end = endOfLine(text, at);
    while (isBlank(text.charCodeAt(end - 1))) end--;
    return { start: at, end };
  }
  return undefined;
}

/** A record is a position with the comments above it, which may silence its rules. All the lines of a conflict are one record. */
export function endOfRecord(text: string, start: number): number {
  const line = positionLine(text, start);
  if (!line) return text.length;
  const conflict = text[line.start] === "<" ? conflictOpenedIn(text, start, line.end) : undefined;
  return conflict ? endOfConflictLines(text, conflict) : startOfNextLine(text, line.end);
}

interface Word extends Span {
  text: string;
}

export interface Operation {
  opcode: Word;
  operands: Word[];
  unclosedString?: Word;
  /** The operation before this one runs straight into it. */
  lacksSemicolon: boolean;
}

export interface EpdLine {
  /** With or without counters. */
  position: Span;
  operations: Operation[];
  /** The first control characters after the position and outside a string. */
  controls?: Span;
}

const WORD = new RegExp(
  String.raw`"(?:[^"\\]|\\.)*"(?=[\s;${CONTROLS}]|$)|"[^"]*"?|;|[^\s;"${CONTROLS}]+`,
  "g",
);
const COUNTER = /^[-+]?\d+(?:\+\d)?$/;

function countFields(words: Word[]): number {
  // A counter with a stop after it is still a counter, and a score such as 0.5 is none.
  const isField = ({ text }: Word, index: number): boolean =>
    index === 0 ||
    (index < 4
      ? text !== ";" && (!OPCODES.has(text) || /^c[1-8]$/.test(text))
      : COUNTER.test(text) || (index < 6 && /^\d+[.,:]$/.test(text)));
  const stop = words.findIndex((word, index) => !isField(word, index));
  return stop < 0 ? words.length : stop;
}

/** Whether a known opcode that comes next starts a new operation, rather than being one more operand. */
function endsBefore({ opcode, operands }: Operation, next: string): boolean {
  if (/^["\d-]/.test(operands.at(-1)?.text ?? "") || takesMoves(opcode.text)) return true;
  const kind = OPCODES.get(opcode.text)?.takes.kind;
  if (kind) return kind === "none" || kind === "integer";
  // A stray word before an operation must not swallow it.
  return operands.length === 0 && (takesMoves(next) || !/^[a-z]/i.test(opcode.text));
}

function controlsAmong(text: string, words: Word[], span: Span): Span | undefined {
  let start = span.start;
  for (const word of words) {
    const controls = controlsIn(text, { start, end: word.start });
    if (controls) return controls;
    start = word.end;
  }
  return controlsIn(text, { start, end: span.end });
}

export function parseEpdLine(text: string, line: Span): EpdLine {
  const words = matchesIn(text, line, WORD);
  const fieldCount = countFields(words);
  const operations: Operation[] = [];
  let current: Operation | undefined;
  for (let index = fieldCount; index < words.length; index++) {
    const word = words[index];
    // The comment opcodes c1 to c8 are pawn moves too.
    const isOpcode =
      OPCODES.has(word.text) && (!/^c[1-8]$/.test(word.text) || words[index + 1]?.text[0] === '"');
    if (word.text === ";") current = undefined;
    else if (current && !(isOpcode && endsBefore(current, word.text))) current.operands.push(word);
    else operations.push((current = { opcode: word, operands: [], lacksSemicolon: current !== undefined }));
    if (current && /^"(?:$|[^]*[^"]$)/.test(word.text)) current.unclosedString = word;
  }
  const end = words[fieldCount - 1]?.end ?? line.end;
  const rest = { start: end, end: line.end };
  const controls = controlsIn(text, rest) && controlsAmong(text, words.slice(fieldCount), rest);
  return { position: { start: line.start, end }, operations, controls };
}

/** The operand of an opcode that takes one whole number, if it is one and in range. */
export function integerOperand({ opcode, operands }: Operation): number | undefined {
  const takes = OPCODES.get(opcode.text)?.takes;
  if (takes?.kind !== "integer" || operands.length !== 1 || !/^[-+]?\d+$/.test(operands[0].text))
    return undefined;
  const value = Math.min(Number(operands[0].text), Number.MAX_SAFE_INTEGER);
  return value >= takes.least && value <= (takes.most ?? value) ? value : undefined;
}

/** Mate solvers write a distance, such as #3 or #-2, in place of a move. */
const NOT_A_MOVE = /[\s",]|#[-+]?\d+(?![^\s",;])/y;

/** The moves among an operation's operands, without the numbers, glyphs, commas and quotes that suites add. */
export function movesIn(text: string, { operands }: Operation): Span[] {
  const moves: Span[] = [];
  const end = operands.at(-1)?.end ?? 0;
  for (let start = operands[0]?.start ?? 0; start < end;) {
    const skipped = endOfMatch(NOT_A_MOVE, text, start);
    const word = skipped >= 0 ? { kind: "space", end: skipped } : readWord(text, start);
    if (word.kind === "move" || word.kind === "unknown") moves.push({ start, end: Math.min(word.end, end) });
    start = word.end;
  }
  return moves;
}
