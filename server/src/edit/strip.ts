import { bodyOf, commandsIn, runOnComments } from "../pgn/annotations/comments";
import { IGNORE } from "../pgn/annotations/markers";
import { isBlacksNumber } from "../pgn/move-numbers";
import type { GameSyntax, Line, Token } from "../pgn/syntax";
import { removeTidily } from "../text/edits";
import { applyEdits, type Edit, remove, type Span, textOf } from "../text/span";

const CLOCKS = ["clk", "emt", "egt", "mct"];
const holds = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Removes tokens, and each "12..." that only they had made necessary. */
function removeTokens({ text, tokens }: GameSyntax, isDoomed: (token: Token) => boolean): Edit[] {
  const runs: Span[] = [];
  let lastKept: Token | undefined;
  let isInRun = false;
  for (const token of tokens) {
    const followsMove = lastKept?.kind === "move" || lastKept?.kind === "nag" || lastKept?.kind === "suffix";
    const goes: boolean =
      isDoomed(token) ||
      (isInRun &&
        followsMove &&
        (token.kind === "dots" || (token.kind === "number" && isBlacksNumber(text, token))));
    if (goes && isInRun) runs[runs.length - 1].end = token.end;
    else if (goes) runs.push({ start: token.start, end: token.end });
    else lastKept = token;
    isInRun = goes;
  }
  return runs.map((run) => removeTidily(text, run));
}

export function removeVariations(syntax: GameSyntax, lines: Line[]): Edit[] {
  const ends = new Map(
    lines.flatMap(({ open, close }) => (open && close ? [[open, close.end] as const] : [])),
  );
  let doomedUntil = 0;
  return removeTokens(
    syntax,
    (token) => token.start < (doomedUntil = Math.max(doomedUntil, ends.get(token) ?? 0)),
  );
}

export function stripVariations(syntax: GameSyntax, within: Span): Edit[] {
  return removeVariations(
    syntax,
    syntax.variations.filter(
      ({ open, close }) => open && close && holds(within, open) && holds(within, close),
    ),
  );
}

/** Our own markers stay, since they change what the game means. So does a comment that has run on over moves. */
export function stripComments(syntax: GameSyntax, within: Span): Edit[] {
  const { text, comments } = syntax;
  const isMarker = (comment: Token): boolean =>
    [IGNORE, "[%illegal"].some((marker) => textOf(text, comment).includes(marker));
  const runOn = new Set(runOnComments(syntax));
  const doomed = new Set(
    comments.filter((comment) => holds(within, comment) && !isMarker(comment) && !runOn.has(comment)),
  );
  return removeTokens(syntax, (token) => doomed.has(token));
}

/** A comment that held nothing but clocks goes with them. */
export function stripClocks(syntax: GameSyntax, within: Span): Edit[] {
  const { text, comments } = syntax;
  const emptied = new Set<Token>();
  const inner = comments
    .filter((comment) => holds(within, comment))
    .flatMap((comment) => {
      const clocks = commandsIn(text, comment).filter(({ name }) => CLOCKS.includes(name));
      const body = bodyOf(text, comment);
      const rest = applyEdits(
        textOf(text, body),
        clocks.map(({ start, end }) => remove({ start: start - body.start, end: end - body.start })),
      );
      if (clocks.length === 0 || rest.trim() !== "")
        return clocks.map(({ start, end }) => remove({ start, end: text[end] === " " ? end + 1 : end }));
      emptied.add(comment);
      return [];
    });
  return [...inner, ...removeTokens(syntax, (token) => emptied.has(token))];
}
