import { isInterrupted } from "../game/numbering";
import { commandsIn } from "../pgn/annotations/commands";
import { bodyOf, runOnComments } from "../pgn/annotations/comments";
import { holdsMarker } from "../pgn/annotations/markers";
import { tokenIndexAt } from "../pgn/cursor";
import { isBlacksNumber } from "../pgn/move-numbers";
import {
  type GameSyntax,
  isComment,
  isGlyph,
  isMovetext,
  type Line,
  type MoveNode,
  type Token,
} from "../pgn/syntax";
import { removeTidily } from "../text/edits";
import { type Edit, remove, replace, type Span, textOf } from "../text/span";

const CLOCKS = ["clk", "emt", "egt", "mct"];
const holds = (parts: readonly Span[], inner: Span): boolean =>
  parts.some(({ start, end }) => start <= inner.start && inner.end <= end);

/** The parentheses of the variations that would be left with nothing in them. */
function emptiedParentheses(syntax: GameSyntax, isDoomed: (token: Token) => boolean): Set<Token> {
  const emptied = new Set<Token>();
  for (const { open, close, moves } of syntax.variations.toReversed()) {
    if (!open || !close || moves.length > 0) continue;
    const inner = syntax.tokens.slice(
      tokenIndexAt(syntax, open.start) + 1,
      tokenIndexAt(syntax, close.start),
    );
    const goes = (token: Token): boolean => isDoomed(token) || emptied.has(token);
    if (
      inner.some(goes) &&
      inner.every((token) => goes(token) || token.kind === "number" || token.kind === "dots")
    )
      for (const token of [open, ...inner, close]) emptied.add(token);
  }
  return emptied;
}

/** Removes tokens, each variation that only they had filled, and each "12..." that only they had made necessary. */
export function removeTokens(syntax: GameSyntax, isDoomed: (token: Token) => boolean): Edit[] {
  const { text, tokens } = syntax;
  const emptied = emptiedParentheses(syntax, isDoomed);
  const runs: Span[] = [];
  const kept: Token[] = [];
  let isInRun = false;
  for (const token of tokens) {
    const isNumber = token.kind === "dots" || (token.kind === "number" && isBlacksNumber(text, token));
    const goes: boolean =
      isDoomed(token) || emptied.has(token) || (isInRun && isNumber && !isInterrupted(kept, kept.length));
    if (goes && isInRun) runs[runs.length - 1].end = token.end;
    else if (goes) runs.push({ start: token.start, end: token.end });
    else if (!isGlyph(token)) kept.push(token);
    isInRun = goes;
  }
  return runs.map((run) => removeTidily(text, run));
}

export function removeVariations(syntax: GameSyntax, lines: Line[]): Edit[] {
  const ends = new Map(
    lines.flatMap(({ open, close }) => (open && close ? [[open, close.end] as const] : [])),
  );
  let doomedUntil = 0;
  const doomed = new Set(
    syntax.tokens.filter(
      (token) => token.start < (doomedUntil = Math.max(doomedUntil, ends.get(token) ?? 0)),
    ),
  );
  return removeTokens(syntax, (token) => doomed.has(token));
}

/** Removes a move and the rest of its line, with their notes and variations. */
export function removeRestOfLine(syntax: GameSyntax, node: MoveNode): Edit[] {
  const { line, ply } = node;
  if (ply === 0 && line.depth > 0) return removeVariations(syntax, [line]);
  const { start } = node.number ?? node;
  const end = (line.close ?? syntax.result)?.start ?? syntax.text.length;
  const isOfLine = (token: Token): boolean => isMovetext(token) || isComment(token) || token.kind === "space";
  return removeTokens(syntax, (token) => start <= token.start && token.start < end && isOfLine(token));
}

export function stripVariations(syntax: GameSyntax, within: readonly Span[]): Edit[] {
  return removeVariations(
    syntax,
    syntax.variations.filter(
      ({ open, close }) => open && close && holds(within, { start: open.start, end: close.end }),
    ),
  );
}

/** Our own markers stay, since they change what the game means. So does a comment that may have run on over moves. */
export function stripComments(syntax: GameSyntax, within: readonly Span[]): Edit[] {
  const { text, comments } = syntax;
  const runOn = new Set([...runOnComments(syntax), ...syntax.unsureComments]);
  const doomed = new Set(
    comments.filter(
      (comment) => holds(within, comment) && !holdsMarker(textOf(text, comment)) && !runOn.has(comment),
    ),
  );
  return removeTokens(syntax, (token) => doomed.has(token));
}

/** Clocks with only white space between them are one span. */
function clocksIn(text: string, comment: Token): Span[] {
  const runs: Span[] = [];
  for (const { name, start, end } of commandsIn(text, comment)) {
    if (!CLOCKS.includes(name)) continue;
    const last = runs.at(-1);
    if (last && text.slice(last.end, start).trim() === "") last.end = end;
    else runs.push({ start, end });
  }
  return runs;
}

/** Leaves one space where words stand on both sides, and none at an end of the comment that had none. */
function removeFromComment(text: string, body: Span, { start, end }: Span): Edit {
  const [isFirst, isLast] = [start === body.start, end === body.end];
  const [hasSpaceBefore, hasSpaceAfter] = [/\s/.test(text[start - 1]), /\s/.test(text.charAt(end))];
  // A line that starts with % means something to other programs.
  if ((isFirst || hasSpaceBefore) && text[end] === " " && text[end + 1] !== "%")
    return remove({ start, end: end + 1 });
  if (isLast && text[start - 1] === " ") return remove({ start: start - 1, end });
  return replace({ start, end }, isFirst || isLast || hasSpaceBefore || hasSpaceAfter ? "" : " ");
}

/** A comment that held nothing but clocks goes with them. */
export function stripClocks(syntax: GameSyntax, within: readonly Span[]): Edit[] {
  const { text, comments } = syntax;
  const emptied = new Set<Token>();
  const inner = comments
    .filter((comment) => holds(within, comment))
    .flatMap((comment) => {
      const [clocks, body] = [clocksIn(text, comment), bodyOf(text, comment)];
      if (clocks.length !== 1 || textOf(text, clocks[0]) !== textOf(text, body).trim())
        return clocks.map((clock) => removeFromComment(text, body, clock));
      emptied.add(comment);
      return [];
    });
  return [...inner, ...removeTokens(syntax, (token) => emptied.has(token))];
}
