import type { Game } from "../game/game";
import { numbererOf } from "../game/numbering";
import { isBlacksNumber } from "../pgn/move-numbers";
import type { Line, MoveNode, Token } from "../pgn/syntax";
import { type Edit, replace } from "../text/span";

/** Swaps a variation with the line that it branches from. Every comment stays with its move. */
export function promoteVariation({ syntax, replay }: Game, variation: Line): Edit[] {
  const { text, tokens, result } = syntax;
  const { replaces, open, close, moves } = variation;
  const siblings = replaces?.variations ?? [];
  const [firstOpen, lastClose] = [siblings[0]?.open, siblings.at(-1)?.close];
  if (!replay || !replaces || !open || !close || !firstOpen || !lastClose || moves.length === 0) return [];
  const lineEnd = (replaces.line.depth > 0 ? replaces.line.close : result)?.start ?? text.length;
  const numberFor = numbererOf(syntax, replay.start);

  const between = (start: number, end: number): Token[] =>
    tokens.filter((token) => token.start >= start && token.end <= end);
  const startOf = (node: MoveNode): number => (node.number ?? node).start;
  /** The text of a stretch. Its first move gets a number, since something else now comes before it. */
  const copy = (start: number, end: number, first?: MoveNode): string => {
    const stretch = between(start, end);
    const last = stretch.at(-1);
    if (!last) return "";
    const cut = first && !first.number ? first.start : undefined;
    const written =
      first && cut !== undefined
        ? text.slice(stretch[0].start, cut) + numberFor(first, true) + text.slice(cut, last.end)
        : text.slice(stretch[0].start, last.end);
    return `${stretch[0].kind === "escape" ? "\n" : ""}${written}${last.kind === "line-comment" || last.kind === "escape" ? "\n" : ""}`;
  };
  const joined = (...parts: string[]): string =>
    parts.filter(Boolean).reduce((all, part) => all + (all.endsWith("\n") ? "" : " ") + part);

  /** Where a stretch starts once it needs no "12..." of its own, since it follows straight on White's move. */
  const unnumbered = (start: number, before: Token | undefined): number => {
    const [number, move] = between(start, text.length);
    const followsMove = before?.kind === "move" || before?.kind === "suffix" || before?.kind === "nag";
    return followsMove && number?.kind === "number" && move?.kind === "move" && isBlacksNumber(text, number)
      ? move.start
      : start;
  };
  const headStart = replaces.ply > 0 ? unnumbered(open.end, between(0, startOf(replaces)).at(-1)) : open.end;
  const needsNumber =
    headStart === open.end && (replaces.number !== undefined || moves[0].start > open.end + 1);
  const second: MoveNode | undefined = moves[1];
  const headEnd = second ? startOf(second) : close.start;
  const demoted = joined(
    copy(startOf(replaces), firstOpen.start, replaces),
    copy(unnumbered(lastClose.end, between(0, firstOpen.start).at(-1)), lineEnd),
  );
  const promoted = joined(
    copy(headStart, headEnd, needsNumber ? moves[0] : undefined),
    `(${demoted})`,
    copy(firstOpen.start, open.start),
    copy(close.end, lastClose.end),
    copy(headEnd, close.start, second),
  );
  const whole = between(startOf(replaces), lineEnd);
  return [replace({ start: whole[0].start, end: whole[whole.length - 1].end }, promoted)];
}
