import { nagOf, signOfNag } from "../pgn/annotations/glyphs";
import { nearGlyphs } from "../pgn/annotations/notes";
import { type GameSyntax, isGlyph, type MoveNode, type Token } from "../pgn/syntax";
import { type Edit, insert, textOf } from "../text/span";
import { removeTokens } from "./strip";

/** A move has one verdict, such as !, and its position one assessment, such as ±. */
const GLYPH_GROUPS = [
  [1, 6],
  [10, 21],
];
const LAST_SUFFIX = GLYPH_GROUPS[0][1];

/** Gives a move a glyph in place of its rivals. The same glyph again is taken off. */
export function toggleGlyph(syntax: GameSyntax, node: MoveNode, nag: number): Edit[] {
  const { text, tokens } = syntax;
  const [low, high] = GLYPH_GROUPS.find(([first, last]) => first <= nag && nag <= last) ?? [nag, nag];
  const nagIn = (note: Token): number => nagOf(textOf(text, note)) ?? -1;
  const rivals = [...node.leadingNotes, ...node.notes].filter(
    (note) => isGlyph(note) && low <= nagIn(note) && nagIn(note) <= high,
  );
  const removals = removeTokens(syntax, (token) => rivals.includes(token));
  if (rivals.some((rival) => nagIn(rival) === nag)) return removals;
  const kept = nearGlyphs(node).filter((glyph) => !rivals.includes(glyph));
  // The standard writes NAGs, but a game keeps the style that it has.
  const isSuffix =
    nag <= LAST_SUFFIX &&
    tokens.some(({ kind }) => kind === "suffix") &&
    !kept.some(({ kind }) => kind === "suffix");
  const at = nag <= LAST_SUFFIX && kept[0]?.kind !== "suffix" ? node : (kept.at(-1) ?? node);
  const added = isSuffix ? insert(node.end, signOfNag(nag) ?? "") : insert(at.end, ` $${nag}`);
  return [added, ...removals];
}
