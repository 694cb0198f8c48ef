// The numbered moves on a page of a book, and how likely each is to be played rather than cited.
import { endOfMatch } from "../text/scan";
import { type Span, textOf } from "../text/span";
import { isIllegibleMove } from "./illegible";
import { isGlyph, type Token } from "./syntax";
import { readWord } from "./words";

/** A move number with one or two moves. */
export interface NumberedMoves extends Span {
  /** Counted as `Position.ply` is. */
  ply: number;
  count: number;
  /** Each with its glyphs. */
  words: string[];
  weight: number;
  /** A result or a word such as "Resigns" follows. */
  endsGame: boolean;
}

/** A row is a line of nothing but moves. Cited moves can fill a line too, but then it is within a paragraph. */
export const WEIGHTS = { rowApart: 10, row: 7, opensParagraph: 4, opensSentence: 1, cited: 0.05 };

interface Word extends Token {
  line: PageLine;
}

interface PageLine {
  words: Word[];
  /** It starts a paragraph, or goes on with a block of rows. */
  isApart: boolean;
  isRow: boolean;
}

/** A page number or the mark of a footnote, which may stand in the middle of a row. */
const MARK = /\{[^{}\r\n]{0,20}\}|\([a-z]\)/y;
const MARKS = new RegExp(MARK.source, "g");
const GAME_OVER =
  /[\s,]{0,80}(?:(?:and )?(?:(?:White|Black) )?(?:[Rr]esign(?:s|ed)|Drawn?\b|Abandonan?|Rinden?|Tablas)|1[-–]0|0[-–]1|1\/2|½)/y;
const FIRST_NUMBER = /1(?!\d| ?\. ?\.| ?…)/y;
/** After a move, this shows that the move may be the first word of a sentence: "P x P is better". */
const SENTENCE_GOES_ON = /\s{0,80}[\p{Ll},;(]/uy;
const IS_PROSE = /\p{Ll}{3}|^\p{L}\p{Ll}$|[,;:(){}[\]]/u;
/** Braces and semicolons mean nothing here, so the lexer would misread the page. */
function linesOf(text: string, from: number): PageLine[] {
  const lines: PageLine[] = [];
  const spaces = /\s*/y;
  for (let end = from, start = endOfMatch(spaces, text, end); start < text.length;) {
    const gap = text.slice(end, start).split(/\r\n|\r|\n/);
    if (gap.length > 1 || lines.length === 0) {
      const endsSentence = /[.!?:]/.test(text.charAt(end - 1));
      const isApart = lines.length === 0 || gap.length !== 2 || gap[1].length > 1 || endsSentence;
      lines.push({ words: [], isApart, isRow: false });
    }
    const line = lines[lines.length - 1];
    const markEnd = endOfMatch(MARK, text, start);
    const word = /[;(){]/.test(text[start])
      ? { kind: "unknown" as const, end: start + 1 }
      : readWord(text, start);
    end = markEnd >= 0 ? markEnd : word.end;
    const last = line.words.at(-1);
    const isMoveDue = last !== undefined && /^(?:number|dots)$/.test(last.kind) && text[last.end - 1] === ".";
    const kind = isMoveDue && isIllegibleMove(text.slice(start, end)) ? "unknown" : word.kind;
    if (markEnd < 0) line.words.push({ kind, start, end, line });
    start = endOfMatch(spaces, text, end);
  }
  lines.forEach((line, index) => {
    const prose = line.words.find((word) => word.kind === "unknown" && IS_PROSE.test(textOf(text, word)));
    line.isRow = !prose || (endOfMatch(GAME_OVER, text, prose.start) >= 0 && line.words[0] !== prose);
    line.isApart ||= lines[index - 1].isRow && lines[index - 1].isApart;
  });
  return lines;
}

/** `before` is the weight of the moves that it follows, if only a comma or the like parts them. */
function weightOf(text: string, words: Word[], index: number, before: number | undefined): number {
  const { line } = words[index];
  const previous: Word | undefined = words[index - 1];
  if (line.isRow && line.isApart) return WEIGHTS.rowApart;
  if (line.isApart && previous?.line !== line)
    return previous?.line.isRow && !/\n\s*\n/.test(text.slice(previous.end, words[index].start))
      ? WEIGHTS.row
      : WEIGHTS.opensParagraph;
  if (before !== undefined) return Math.min(before, line.isRow ? WEIGHTS.row : WEIGHTS.opensParagraph);
  // A heading has no full stop, and on a page that has lost its line ends the game follows straight on.
  const followsHeading =
    endOfMatch(FIRST_NUMBER, text, words[index].start) >= 0 && !/^\p{Ll}/u.test(text.charAt(previous?.start));
  const opensSentence = !previous || followsHeading || /[.!?)\]]/.test(text[previous.end - 1]);
  // Prose that lacks its full stop may stand right above a row.
  if (line.isRow && previous?.line !== line) return WEIGHTS.row;
  return opensSentence ? WEIGHTS.opensSentence : WEIGHTS.cited;
}

/** A row with a word that is no move stays a row, so that the slip is reported and not hidden in a comment. */
function isDamagedRow(text: string, { words, isRow, isApart }: PageLine): boolean {
  return (
    isRow &&
    isApart &&
    words.length < 20 &&
    words.some((word) => word.kind === "unknown" && endOfMatch(GAME_OVER, text, word.start) < 0) &&
    !words.slice(1).some(({ kind, end }) => kind === "number" && text[end - 1] === ".")
  );
}

/** The words in parentheses that close within their paragraph. Moves there are cited, however well they fit. */
function asidesIn(text: string, words: Word[]): Set<Word> {
  const asides = new Set<Word>();
  let inner: Word[][] = [];
  words.forEach((word, index) => {
    if (index > 0 && /\n\s*\n/.test(text.slice(words[index - 1].end, word.start))) inner = [];
    if (text[word.start] === "(" && word.end === word.start + 1) inner.push([]);
    else if (text[word.start] === ")") for (const cited of inner.pop() ?? []) asides.add(cited);
    else inner.at(-1)?.push(word);
  });
  return asides;
}

/** In the order of the text. A number with two moves is there twice if the second may be the start of prose. */
export function numberedMovesIn(text: string, from: number): NumberedMoves[] {
  const words = linesOf(text, from).flatMap((line) => line.words);
  const asides = asidesIn(text, words);
  const found: NumberedMoves[] = [];
  const spelt = (span: Span): string => textOf(text, span).replace(/\s+/g, " ");
  const isPunctuation = (word: Word | undefined): boolean => word !== undefined && /^[,;]$/.test(spelt(word));
  let last = { next: -1, weight: 0 };
  for (let index = 0; index < words.length; index++) {
    const number = words[index];
    if (number.kind !== "number" || asides.has(number)) continue;
    const weight = weightOf(text, words, index, last.next === index ? last.weight : undefined);
    let at = index + 1;
    while (words[at]?.kind === "dots") at++;
    const isBlacks = /\.\s*\.|…/.test(text.slice(number.start, words[at - 1].end));
    if (isBlacks && isPunctuation(words[at])) at++;
    const ply = 2 * parseInt(spelt(number)) + Number(isBlacks);
    const add = (count: number, moves: string[], end: number): void => {
      const endsGame = endOfMatch(GAME_OVER, text, end) >= 0;
      found.push({ start: number.start, end, ply, count, words: moves, weight, endsGame });
    };
    let taken = number.end;
    /** A word, after the marks that stand between it and the last one. */
    const take = (word: Span): string => {
      const marks = text.slice(taken, word.start).match(MARKS) ?? [];
      taken = word.end;
      return [...marks.map((mark) => (mark[0] === "{" ? mark : `{${mark}}`)), spelt(word)].join(" ");
    };
    const { line } = number;
    if (line.words[0] === number && words[at]?.line === line && isDamagedRow(text, line)) {
      const over = line.words.findIndex((word) => endOfMatch(GAME_OVER, text, word.start) >= 0);
      const { end } = line.words[Math.max(at - index, (over < 0 ? line.words.length : over) - 1)];
      const row = take({ start: words[at].start, end });
      for (const count of isBlacks ? [1] : [1, 2]) add(count, [row], end);
      index += line.words.length - 1;
      continue;
    }
    const moves: string[] = [];
    while (words[at]?.kind === "move" && moves.length < (isBlacks ? 1 : 2)) {
      const move = words[at++];
      if (moves.length > 0 && move.line !== line && !move.line.isRow && words[at]?.kind !== "number") break;
      let word = take(move);
      for (; words[at] && isGlyph(words[at]) && words[at].line === move.line; at++)
        word += (words[at].kind === "suffix" ? "" : " ") + take(words[at]);
      moves.push(word);
      // Dots hold the place of Black's move.
      while (
        words[at]?.kind === "dots" &&
        words[at].line === move.line &&
        !/[^\s]/.test(text.slice(words[at - 1].end, words[at].start))
      )
        at++;
      if (moves.length === 2 && endOfMatch(SENTENCE_GOES_ON, text, words[at - 1].end) < 0) found.pop();
      add(moves.length, [...moves], words[at - 1].end);
      if (isPunctuation(words[at])) at++;
      last = { next: at, weight };
    }
  }
  return found;
}
