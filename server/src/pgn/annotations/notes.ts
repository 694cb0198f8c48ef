// A move's notes are its glyphs and comments. The parser decides which move has which.
import { textOf } from "../../text/span";
import { type GameSyntax, isComment, isGlyph, type MoveNode, type Token } from "../syntax";
import { type Command, commandsIn } from "./commands";
import { nagOf } from "./glyphs";

export function notesAfterResult({ tokens, result }: GameSyntax): Token[] {
  const after = result ? tokens.slice(tokens.lastIndexOf(result)) : [];
  return after.filter((token) => isComment(token) || isGlyph(token));
}

/** The comments on the position after a move, or at the start. That includes any before the next move or after the result. */
export function commentsOn(syntax: GameSyntax, node: MoveNode | undefined): Token[] {
  const { mainLine } = syntax;
  const next = node ? node.line.moves.at(node.ply + 1) : mainLine.moves.at(0);
  const later = node === mainLine.moves.at(-1) ? notesAfterResult(syntax) : (next?.leadingNotes ?? []);
  return [...(node?.notes ?? mainLine.leadingNotes), ...later].filter(isComment);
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
