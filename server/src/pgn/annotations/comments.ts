import type { Span } from "../../text/span";
import type { GameSyntax, Token } from "../syntax";
import { NUMBERED_MOVE } from "../words";

export const isUnclosed = (text: string, comment: Token): boolean =>
  comment.kind === "comment" && text[comment.end - 1] !== "}";

/** A comment without its braces or semicolon. */
export function bodyOf(text: string, comment: Token): Span {
  const hasClosingBrace = comment.kind === "comment" && !isUnclosed(text, comment);
  return { start: comment.start + 1, end: comment.end - (hasClosingBrace ? 1 : 0) };
}

const MOVE_BEFORE_BRACE = /[\s)\]](?:[KQRBN]?[a-h]?x?[a-h][1-8]|O-O(?:-O)?)[+#!?]*(?:\s+\$\d+)?\s*$/;

/** The `{` inside a comment that has run on over moves into the next comment, or -1. */
export function swallowedBrace(text: string, comment: Token): number {
  if (comment.kind !== "comment" || isUnclosed(text, comment)) return -1;
  // Searching forward is much the quicker, and nearly always settles it.
  const next = text.indexOf("{", comment.start + 1);
  if (next < 0 || next >= comment.end) return -1;
  const brace = text.lastIndexOf("{", comment.end - 1);
  const before = text.slice(comment.start + 1, brace);
  return NUMBERED_MOVE.test(before) || MOVE_BEFORE_BRACE.test(before.slice(-40)) ? brace : -1;
}

/** The comments that hide part of the game: never closed, closed too late, or begun by a book's semicolon. */
export function runOnComments({ text, comments, rareTokens }: GameSyntax): Token[] {
  return [
    ...comments.filter((comment) => isUnclosed(text, comment) || swallowedBrace(text, comment) >= 0),
    ...rareTokens.filter(({ kind }) => kind === "line-comment"),
  ];
}

/** Any text as a brace comment. */
export const asComment = (text: string): string =>
  `{${text.replace(/[{}]/g, (brace) => (brace === "{" ? "(" : ")"))}}`;
