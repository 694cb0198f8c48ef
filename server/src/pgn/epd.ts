// The syntax of .fen and .epd files: one position a line.
import { endOfLine, startOfNextLine } from "../text/lines";
import type { Span } from "../text/span";
import { isBlank } from "./lexer";
import { OPCODES } from "./opcodes";
import { readWord } from "./words";

/** The first line from `start` that is neither blank nor a comment, without the blanks around it. */
export function positionLine(text: string, start = 0): Span | undefined {
  for (let at = start; at < text.length; at = endOfLine(text, at)) {
    while (isBlank(text.charCodeAt(at))) at++;
    if (at === text.length || text[at] === "#") continue;
    let end = endOfLine(text, at);
    while (isBlank(text.charCodeAt(end - 1))) end--;
    return { start: at, end };
  }
  return undefined;
}

/** A record is a position with the comments above it, which may silence its rules. */
export function endOfRecord(text: string, start: number): number {
  const line = positionLine(text, start);
  return line ? startOfNextLine(text, line.end) : text.length;
}

export interface Word extends Span {
  text: string;
}

export interface Operation {
  opcode: Word;
  operands: Word[];
  unclosedString?: Word;
  /** The operation before this one runs straight into it. */
  lacksSemicolon: boolean;
}

const WORD = /"(?:[^"\\]|\\.)*"(?=[\s;]|$)|"[^"]*"?|;|[^\s;"]+/g;

/** Parts an EPD line into its position, with or without counters, and its operations. */
export function parseEpdLine(text: string, line: Span): { position: Span; operations: Operation[] } {
  const words = [...text.slice(line.start, line.end).matchAll(WORD)].map((match): Word => {
    return {
      start: line.start + match.index,
      end: line.start + match.index + match[0].length,
      text: match[0],
    };
  });
  const isField = ({ text: word }: Word, index: number): boolean =>
    index === 0 ||
    (index < 4
      ? word !== ";" && (!OPCODES.has(word) || /^c[1-8]$/.test(word))
      : /^[-+]?\d+(?:\+\d)?$/.test(word));
  const stop = words.findIndex((word, index) => !isField(word, index));
  const fieldCount = stop < 0 ? words.length : stop;

  const operations: Operation[] = [];
  let current: Operation | undefined;
  for (let index = fieldCount; index < words.length; index++) {
    const word = words[index];
    // The comment opcodes c1 to c8 are pawn moves too.
    const isOpcode =
      OPCODES.has(word.text) && (!/^c[1-8]$/.test(word.text) || words[index + 1]?.text[0] === '"');
    const isComplete =
      current &&
      (OPCODES.get(current.opcode.text)?.moves || /^["\d-]/.test(current.operands.at(-1)?.text ?? ""));
    if (word.text === ";") current = undefined;
    else if (current && !(isComplete && isOpcode)) current.operands.push(word);
    else operations.push((current = { opcode: word, operands: [], lacksSemicolon: current !== undefined }));
    if (current && /^"(?:$|[^]*[^"]$)/.test(word.text)) current.unclosedString = word;
  }
  return { position: { start: line.start, end: words[fieldCount - 1]?.end ?? line.end }, operations };
}

/** The moves among an operation's operands, without the numbers, glyphs, commas and quotes that suites add. */
export function movesIn(text: string, { operands }: Operation): Span[] {
  const moves: Span[] = [];
  const end = operands.at(-1)?.end ?? 0;
  for (let start = operands[0]?.start ?? 0; start < end;) {
    const word = /[\s",]/.test(text[start]) ? { kind: "space", end: start + 1 } : readWord(text, start);
    if (word.kind === "move" || word.kind === "unknown") moves.push({ start, end: Math.min(word.end, end) });
    start = word.end;
  }
  return moves;
}
