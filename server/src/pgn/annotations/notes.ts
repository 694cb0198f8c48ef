// A move's notes are its glyphs and comments. The parser decides which move has which.
import { textOf } from "../../text/span";
import { type GameSyntax, isComment, isGlyph, type MoveNode, type Token } from "../syntax";
import { type Command, commandsIn } from "./commands";
import { nagOf } from "./glyphs";

export const commentsAfterResult = ({ comments, result }: GameSyntax): Token[] =>
  result ? comments.filter(({ start }) => start >= result.end) : [];

/** The comments on a move; without one, on the start position. Those after the result are on the last position. */
export function commentsOn(syntax: GameSyntax, node: MoveNode | undefined): Token[] {
  const own = (node?.notes ?? syntax.mainLine.leadingNotes).filter(isComment);
  return node === syntax.mainLine.moves.at(-1) ? [...own, ...commentsAfterResult(syntax)] : own;
}

export const commandsOn = (syntax: GameSyntax, node: MoveNode | undefined): Command[] =>
  commentsOn(syntax, node).flatMap((comment) => commandsIn(syntax.text, comment));

export const nagsIn = (text: string, notes: readonly Token[]): number[] =>
  notes.flatMap((note) => (isGlyph(note) ? (nagOf(textOf(text, note)) ?? []) : []));

/** The notes of a move that stand before its variations. */
export function nearNotes({ notes, variations }: MoveNode): Token[] {
  const end = variations?.[0].open?.start ?? Infinity;
  return notes.filter(({ start }) => start < end);
}

/** The glyphs straight after a move. A new comment goes after them. */
export function nearGlyphs(node: MoveNode): Token[] {
  const notes = nearNotes(node);
  const comment = notes.findIndex(isComment);
  return comment < 0 ? notes : notes.slice(0, comment);
}

/** The last token of a move with its notes and variations. */
export function lastTokenOf(node: MoveNode): Token {
  const [note, close] = [node.notes.at(-1) ?? node, node.variations?.at(-1)?.close ?? node];
  return close.end > note.end ? close : note;
}
