// Mends the line breaks around an edit, and leaves the rest of the user's layout alone.
import { tokenAt } from "../pgn/cursor";
import { LINE_WIDTH } from "../pgn/limits";
import { endOfTags, type GameSyntax } from "../pgn/syntax";
import { differenceOf } from "../text/edits";
import { endOfLine, startOfLine } from "../text/lines";
import { type Edit, replace, type Span, textOf } from "../text/span";

/** Programs fill lines to anything from this width to 80. A line that ends sooner was ended on purpose. */
const NARROWEST = 70;
const WIDEST = 80;
const LINE_END = /\r\n|\r|\n/g;

/** Whether a line may end at some white space, as the formatter has it. */
function isBreakable(syntax: GameSyntax, { start, end }: Span): boolean {
  const { text } = syntax;
  const before = tokenAt(syntax, start - 1);
  if (!before || /[%[}]/.test(text.charAt(end))) return false;
  if (before.end === start) return before.kind !== "number" && before.kind !== "dots";
  const isLong = before.end - before.start > LINE_WIDTH || /[\r\n]/.test(textOf(text, before));
  const isInCommand = /^[^[\]]*\]/.test(text.slice(end, Math.min(before.end, end + 200)));
  return before.kind === "comment" && isLong && text[start - 1] !== "{" && !isInCommand;
}

/** Words that stay on one line, and the white space before them. */
interface Chunk extends Span {
  gap: Span;
}

/** From an offset to the end of the moves. A line end that is there already always parts two chunks. */
function* chunksFrom(syntax: GameSyntax, from: number): Generator<Chunk> {
  const end = syntax.result?.end ?? syntax.text.trimEnd().length;
  const spaces = /[ \t\r\n]+/g;
  let gap: Span = { start: from, end: from };
  spaces.lastIndex = from;
  for (let found; (found = spaces.exec(syntax.text)) && found.index < end;) {
    const next = { start: found.index, end: spaces.lastIndex };
    if (!/[\r\n]/.test(found[0]) && !isBreakable(syntax, next)) continue;
    yield { start: gap.end, end: next.start, gap };
    gap = next;
  }
  if (gap.end < end) yield { start: gap.end, end, gap };
}

/**
 * Fills the lines of `after` from where its moves differ from those of `before`, until the old line ends fit
 * again. A game on one long line stays there.
 */
export function refill(before: GameSyntax, after: GameSyntax): Edit[] {
  const { text } = after;
  const [oldMoves, offset] = [before.text.slice(endOfTags(before)), endOfTags(after)];
  const change = differenceOf(oldMoves, text.slice(offset));
  const oldWidthAt = (at: number): number => endOfLine(oldMoves, at) - startOfLine(oldMoves, at);
  if (change.text === "" && change.start === change.end) return [];
  if (Math.max(oldWidthAt(change.start), oldWidthAt(change.end)) > WIDEST) return [];

  const [start, end] = [offset + change.start, offset + change.start + change.text.length];
  const firstWord = offset + Math.max(0, text.slice(offset).search(/\S/));
  // What now starts the edited line may fit on the one before.
  const lineStart = startOfLine(text, Math.max(firstWord, startOfLine(text, start) - 2));
  const indentAt = (at: number): string => /^[ \t]*/.exec(text.slice(at, endOfLine(text, at)))?.[0] ?? "";
  const isSoft = ({ gap, ...chunk }: Chunk, indent: string): boolean => {
    const isEdited = gap.start === endOfLine(text, end);
    const width = isEdited ? oldWidthAt(change.end) : gap.start - startOfLine(text, gap.start);
    return (
      textOf(text, gap).match(LINE_END)?.length === 1 &&
      indentAt(startOfLine(text, chunk.start)) === indent &&
      !/^(?:line-comment|escape|prose|tag)$/.test(tokenAt(after, gap.start - 1)?.kind ?? "") &&
      !/^(?:escape|prose)$/.test(tokenAt(after, chunk.start)?.kind ?? "") &&
      width + 1 + chunk.end - chunk.start > NARROWEST
    );
  };

  const edits: Edit[] = [];
  let indent = indentAt(lineStart);
  let column = indent.length;
  for (const chunk of chunksFrom(after, Math.max(firstWord, lineStart + indent.length))) {
    const { gap } = chunk;
    const [space, width] = [textOf(text, gap), chunk.end - chunk.start];
    const wasBreak = /[\r\n]/.test(space);
    const fits = column + (wasBreak ? 1 : space.length) + width <= LINE_WIDTH;
    const isBeforeEdit = chunk.end < start;
    const isBreak = wasBreak
      ? !fits || isBeforeEdit || !isSoft(chunk, indent)
      : !fits && space !== "" && !isBeforeEdit;
    if (isBreak && wasBreak && gap.start >= end) break;
    if (isBreak && wasBreak) indent = indentAt(startOfLine(text, chunk.start));
    if (isBreak !== wasBreak) edits.push(replace(gap, isBreak ? `\n${indent}` : " "));
    column = width + (isBreak ? indent.length : column + (wasBreak ? 1 : space.length));
  }
  return edits;
}
