// The main line as a scoresheet: one word for each cell, whether or not it can be read.
import { WRITTEN } from "../../pgn/annotations/markers";
import { claimedPly, isBlacksNumber, numberOf } from "../../pgn/move-numbers";
import { isMove } from "../../pgn/cursor";
import { type GameSyntax, isComment, isGlyph, type Line, type MoveNode, type Token } from "../../pgn/syntax";
import { type Span, textOf } from "../../text/span";
import { commandsNamed } from "../../pgn/annotations/commands";

export interface Word extends Span {
  text: string;
  /** Absent if the parser took it for no move. */
  node: MoveNode | undefined;
  number: Token | undefined;
  /** The ply that its move number claims. */
  claimedPly: number | undefined;
  /** The glyphs and comments after it, before any variation. */
  notes: Token[];
  /** What stood here before an earlier repair. */
  original: string | undefined;
  /** Those that follow it in the text. The parser gives the ones after an unread word to the move before. */
  variations: Line[];
}

const LONGEST_WORD = 10;
const LONG_WORD = /^\p{L}?\p{Ll}{4}/u;
const WORD_PARTS = ["move", "unknown", "suffix", "symbol", "number"];

/** The main line's tokens after the tags, with only the opening parenthesis of each variation. */
function mainLineTokens({ tokens, tags }: GameSyntax): Token[] {
  let depth = 0;
  const from = tags.at(-1)?.end ?? 0;
  return tokens.filter(({ kind, start }) => {
    if (kind === "close") depth--;
    else if (kind === "open") return depth++ === 0;
    return depth === 0 && kind !== "close" && start >= from;
  });
}

/** A number without a dot may be a scanned 64 for b4, unless it is the one that is due. */
function isMoveNumber(text: string, token: Token, next: Token | undefined, due: number | undefined): boolean {
  if (token.kind !== "number") return false;
  return !/\d$/.test(textOf(text, token)) || next?.kind === "dots" || numberOf(text, token) === due;
}

/** The tokens from `at` that make one word, if they do. The lexer parts "?f3" and "8b5". */
function partsAt(text: string, tokens: Token[], at: number, mayBeBlot: boolean): Token[] {
  const first = tokens[at];
  if (isMove(first)) return [first];
  const parts: Token[] = [];
  for (
    let next = at;
    WORD_PARTS.includes(tokens[next]?.kind) && (next === at || tokens[next].start === tokens[next - 1].end);
    next++
  )
    parts.push(tokens[next]);
  const isBlot =
    mayBeBlot &&
    /\s|\./.test(text.charAt(first.start - 1)) &&
    (parts.length > 1 ? /^\?$/ : /^\?{3,}$/).test(textOf(text, first));
  if (isGlyph(first) && !isBlot) return [];
  while (parts.length > 1 && isGlyph(parts[parts.length - 1])) parts.pop();
  return parts;
}

/** A ? that stands apart, between White's move and the next number. As a glyph, it would blame White's move. */
function fillsBlacksCell(
  text: string,
  token: Token,
  previous: Word | undefined,
  next: Token | undefined,
): boolean {
  const isLone = /^\s\?\??$/.test(text.slice(token.start - 1, token.end));
  return (
    isLone &&
    next?.kind === "number" &&
    claimedPly(text, next) - 2 === previous?.claimedPly &&
    previous.claimedPly % 2 === 0
  );
}

/** Undefined if there is more among the moves than a scoresheet has, such as a remark without braces. */
export function wordsOf(syntax: GameSyntax, firstNumber: number, isLegal: boolean): Word[] | undefined {
  const { text } = syntax;
  const tokens = mainLineTokens(syntax);
  const variations = new Map(syntax.variations.map((line) => [line.open, line]));
  const words: Word[] = [];
  let number: Token | undefined;
  const hasDots = tokens.some((token) => token.kind === "number" && text[token.end - 1] === ".");
  // Where there are numbers, the parser has told a blot from a glyph by them.
  const mayBeBlot = !isLegal && !syntax.mainLine.moves.some((node) => node.number);
  let last = { value: firstNumber - 1, wordCount: -2 };
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const previous = words.at(-1);
    const isDue = !hasDots || words.length - last.wordCount >= 2;
    if (isMoveNumber(text, token, tokens[at + 1], isDue ? last.value + 1 : undefined)) {
      number = token;
      last = {
        value: numberOf(text, token),
        wordCount: words.length - (isBlacksNumber(text, token) ? 1 : 0),
      };
      continue;
    }
    const parts =
      !isLegal && fillsBlacksCell(text, token, previous, tokens[at + 1])
        ? [token]
        : partsAt(text, tokens, at, mayBeBlot);
    if (parts.length === 0) {
      const variation = variations.get(token);
      if (variation) previous?.variations.push(variation);
      if (!previous || previous.variations.length > 0 || number || !(isComment(token) || isGlyph(token)))
        continue;
      previous.notes.push(token);
      previous.original ??= commandsNamed(text, [token], WRITTEN).at(0)?.operands;
      continue;
    }
    at += parts.length - 1;
    const { end } = parts[parts.length - 1];
    // The lexer leaves a glyph on a word that it cannot read. A lone ? may be a blot.
    const suffix = /(?<=[^!?])(?:!!|!\?|\?!|!)$/.exec(text.slice(token.start, end))?.[0] ?? "";
    const span = { start: token.start, end: end - suffix.length };
    const written = textOf(text, span);
    const node = isMove(token) ? token : undefined;
    if (written === ",") continue;
    if (!node && (written.length > LONGEST_WORD || /[[\]{}]/.test(written))) return undefined;
    // One word such as "Resigns" may stand in a cell, but two in a row are a remark.
    const isRemark =
      !node &&
      !number &&
      previous &&
      !previous.node &&
      [written, previous.text].some((word) => LONG_WORD.test(word));
    if (isRemark) return undefined;
    words.push({
      ...span,
      text: written,
      node,
      number,
      claimedPly: number && claimedPly(text, number),
      notes: suffix ? [{ kind: "suffix", start: span.end, end }] : [],
      original: undefined,
      variations: [],
    });
    number = undefined;
  }
  return words;
}
