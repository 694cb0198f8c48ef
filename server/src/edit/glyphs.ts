import { nagOf, signOfNag } from "../pgn/annotations/glyphs";
import { nearGlyphs } from "../pgn/annotations/notes";
import { type GameSyntax, isGlyph, type MoveNode, type Token } from "../pgn/syntax";
import { type Edit, insert, textOf } from "../text/span";
import { areContraryGlyphs } from "../tree/contrary-notes";
import { removeTokens } from "./strip";

/** The NAGs up to this one judge a move, and have a suffix such as !?. */
const LAST_SUFFIX = 6;

/** Gives a move a glyph in place of its rivals. The same glyph again is taken off. */
export function toggleGlyph(syntax: GameSyntax, node: MoveNode, nag: number): Edit[] {
  const { text, tokens } = syntax;
  const nagIn = (note: Token): number => nagOf(textOf(text, note)) ?? -1;
  const rivals = [...node.leadingNotes, ...node.notes].filter(
    (note) => isGlyph(note) && (nagIn(note) === nag || areContraryGlyphs(nagIn(note), nag)),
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

/** A NAG to write in place of a sign, with the spaces that it needs there. */
export const spacedNag = (text: string, { start, end }: Token, nag: number): string =>
  `${/[\s(]/.test(text[start - 1] ?? " ") ? "" : " "}$${nag}${/[\s)]/.test(text[end] ?? " ") ? "" : " "}`;
