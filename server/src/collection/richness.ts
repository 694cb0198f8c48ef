// Which of two copies has more in it, and so takes the other in.
import { parseGame } from "../pgn/parser";
import { type GameSyntax, isComment, isGlyph, type MoveNode, type Token } from "../pgn/syntax";
import { textOf } from "../text/span";
import { weightOf } from "./copy-tags";
import type { Summary } from "./summary";

/** The weightiest first: moves, a result, what a person wrote, all notes with their clock times, and tags. */
type Richness = readonly [plies: number, hasResult: number, words: number, notes: number, tags: number];

/** The lengths of a game's comments, glyphs and variations: without commands such as `[%clk 1:30:00]`, and with them. */
function noteLengthsOf({ text, tokens, tags }: GameSyntax): [words: number, notes: number] {
  const from = tags.at(0)?.start ?? 0;
  const isNote = (token: Token): boolean =>
    isComment(token) || isGlyph(token) || (token.kind === "move" && (token as MoveNode).line.depth > 0);
  const notes = tokens
    .flatMap((token) => (token.start >= from && isNote(token) ? textOf(text, token) : []))
    .join("")
    .replace(/\s+/g, "");
  return [notes.replace(/\[%[^[\]]*\]|[{}]/g, "").length, notes.length];
}

export function richnessOf(text: string, summary: Summary): Richness {
  const syntax = parseGame(text);
  return [
    summary.plies,
    Number(summary.result !== "*"),
    ...noteLengthsOf(syntax),
    syntax.tags.reduce((sum, { value }) => sum + weightOf(value), 0),
  ];
}

/** For sorting, the richest first. Of two that are level, the earlier stays first. */
export function byRichness(one: Richness, other: Richness): number {
  const index = one.findIndex((value, at) => value !== other[at]);
  return index < 0 ? 0 : other[index] - one[index];
}
