import { isInterrupted } from "../game/numbering";
import { commandsIn, commandsNamed } from "../pgn/annotations/commands";
import { holdsGameStart, runOnComments } from "../pgn/annotations/comments";
import { reportIn } from "../pgn/annotations/engine-comments";
import {
  type ListedPart,
  mayHaveMark,
  readEngineMark,
  writeEngineMark,
} from "../pgn/annotations/engine-marks";
import { holdsMarker } from "../pgn/annotations/markers";
import { tokensIn } from "../pgn/cursor";
import { isBlacksNumber } from "../pgn/move-numbers";
import {
  type GameSyntax,
  isComment,
  isGlyph,
  isMovetext,
  type Line,
  type MoveNode,
  spanOfVariation,
  type Token,
} from "../pgn/syntax";
import { removeTidily } from "../text/edits";
import { type Edit, replace, type Span, spanOf, textOf } from "../text/span";
import { withoutParts } from "./commands";

const CLOCKS = ["clk", "emt", "egt", "mct"];
const EVALS = ["eval", "evp", "wdl"];

const holds = (parts: readonly Span[], inner: Span | undefined): boolean =>
  inner !== undefined && parts.some(({ start, end }) => start <= inner.start && inner.end <= end);

/** The parentheses of the variations that would be left with nothing in them. */
function emptiedParentheses(syntax: GameSyntax, isDoomed: (token: Token) => boolean): Set<Token> {
  const emptied = new Set<Token>();
  for (const { open, close, moves } of syntax.variations.toReversed()) {
    if (!open || !close || moves.length > 0) continue;
    const inner = tokensIn(syntax, { start: open.end, end: close.start });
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
    else if (goes) runs.push(spanOf(token));
    else if (!isGlyph(token)) kept.push(token);
    isInRun = goes;
  }
  return runs.map((run) => removeTidily(text, run));
}

export function removeVariations(syntax: GameSyntax, lines: Line[]): Edit[] {
  const doomed = new Set<Token>();
  for (const { open, close } of lines)
    if (open && close && !doomed.has(open))
      for (const token of tokensIn(syntax, { start: open.start, end: close.end })) doomed.add(token);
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
  const lines = syntax.variations.filter((line) => holds(within, spanOfVariation(line)));
  return removeVariations(syntax, lines);
}

/** Our own markers stay, since they change what the game means. So does a comment that may have run on over moves or games. */
export function stripComments(syntax: GameSyntax, within: readonly Span[]): Edit[] {
  const runOn = new Set([...runOnComments(syntax), ...syntax.unsureComments]);
  const stays = (comment: Token): boolean =>
    runOn.has(comment) || [holdsMarker, holdsGameStart].some((test) => test(textOf(syntax.text, comment)));
  return removeTokens(syntax, (token) => isComment(token) && holds(within, token) && !stays(token));
}

/** A comment that held nothing else goes too. */
function stripFromComments(
  syntax: GameSyntax,
  comments: Token[],
  partsOf: (comment: Token) => Span[],
  alsoGoes: (token: Token) => boolean = () => false,
): Edit[] {
  const inOrder = (comment: Token): Span[] => partsOf(comment).sort((a, b) => a.start - b.start);
  const { edits, emptied } = withoutParts(syntax.text, comments, inOrder);
  return [...edits, ...removeTokens(syntax, (token) => emptied.has(token) || alsoGoes(token))];
}

export function stripClocks(syntax: GameSyntax, within: readonly Span[]): Edit[] {
  const { text } = syntax;
  const comments = syntax.comments.filter((comment) => holds(within, comment));
  return stripFromComments(syntax, comments, (comment) => [
    ...commandsNamed(text, [comment], ...CLOCKS),
    ...reportIn(text, comment).times,
  ]);
}

/** Takes a part out of each `[%engine]` mark. A mark that lists nothing else is to be removed. */
function unlist(
  { text, comments }: GameSyntax,
  part: ListedPart,
): { edits: Edit[]; emptied: Map<Token, Span[]> } {
  const [edits, emptied] = [[] as Edit[], new Map<Token, Span[]>()];
  for (const comment of mayHaveMark(text) ? comments : [])
    for (const command of commandsIn(text, comment)) {
      const mark = readEngineMark(command);
      if (!mark?.[part]) continue;
      const rest = writeEngineMark({ ...mark, [part]: undefined });
      if (rest) edits.push(replace(command, rest));
      else emptied.set(comment, [...(emptied.get(comment) ?? []), command]);
    }
  return { edits, emptied };
}

export function stripEvals(syntax: GameSyntax): Edit[] {
  const { text, comments } = syntax;
  const { edits, emptied } = unlist(syntax, "score");
  const partsOf = (comment: Token): Span[] => [
    ...commandsNamed(text, [comment], ...EVALS),
    ...reportIn(text, comment).search,
    ...(emptied.get(comment) ?? []),
  ];
  return [...edits, ...stripFromComments(syntax, comments, partsOf)];
}

export function stripGlyphs(syntax: GameSyntax): Edit[] {
  const { edits, emptied } = unlist(syntax, "nag");
  const partsOf = (comment: Token): Span[] => emptied.get(comment) ?? [];
  return [...edits, ...stripFromComments(syntax, [...emptied.keys()], partsOf, isGlyph)];
}
