import type { Span } from "../../text/span";
import { type GameSyntax, isComment, type Token } from "../syntax";
import { NUMBERED_MOVE } from "../words";

export const isUnclosed = (text: string, comment: Token): boolean =>
  comment.kind === "comment" && text[comment.end - 1] !== "}";

/** A comment without its braces or semicolon. */
export function bodyOf(text: string, comment: Token): Span {
  const hasClosingBrace = comment.kind === "comment" && !isUnclosed(text, comment);
  return { start: comment.start + 1, end: comment.end - (hasClosingBrace ? 1 : 0) };
}

const MOVE_BEFORE_BRACE = /[\s)\]](?:[KQRBN]?[a-h]?x?[a-h][1-8]|O-O(?:-O)?)[+#!?]*(?:\s+\$\d+)?\s*$/;

/** The first `{` inside a closed comment, or -1. */
export function innerBrace(text: string, comment: Token): number {
  if (comment.kind !== "comment" || isUnclosed(text, comment)) return -1;
  const brace = text.indexOf("{", comment.start + 1);
  return brace < comment.end ? brace : -1;
}

/** Whether moves stand before a `{` inside a comment. They may be the game's, or only cited. */
export function hasMovesBeforeBrace(text: string, comment: Token): boolean {
  if (innerBrace(text, comment) < 0) return false;
  const before = text.slice(comment.start + 1, text.lastIndexOf("{", comment.end - 1));
  return NUMBERED_MOVE.test(before) || MOVE_BEFORE_BRACE.test(before.slice(-40));
}

/** The comments that hide part of the game: never closed, closed too late, or begun by a book's semicolon. */
export function runOnComments({ text, comments, rareTokens }: GameSyntax): Token[] {
  return [...comments.filter((comment) => isUnclosed(text, comment)), ...rareTokens.filter(isComment)];
}

/** As the comment does that a stray { and a stray } make of the games between them. */
export const holdsGameStart = (text: string): boolean => text.includes('[Event "', 1);

/** Text that ends with a }, though no { opens it. */
export const unopenedComments = ({ text, rareTokens }: GameSyntax): Token[] =>
  rareTokens.filter(({ kind, end }) => kind === "unknown" && text[end - 1] === "}");

/** For text that goes into a comment, which a brace would end. */
export const withoutBraces = (text: string): string => text.replaceAll("{", "(").replaceAll("}", ")");

/** Any text as a brace comment. */
export const asComment = (text: string): string => `{${withoutBraces(text)}}`;
