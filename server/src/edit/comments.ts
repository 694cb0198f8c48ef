// Writes the words of a move's comment. Clocks, arrows and what an engine wrote stay as they are.
import { moveAfter } from "../game/branches";
import type { Game } from "../game/game";
import { positionAfter, wasPlayed } from "../game/walk";
import { commandsIn } from "../pgn/annotations/commands";
import { asComment, bodyOf } from "../pgn/annotations/comments";
import { proseOf } from "../pgn/annotations/engine-comments";
import { nearNotes } from "../pgn/annotations/notes";
import type { GameSyntax, MoveNode, Token } from "../pgn/syntax";
import { differenceOf } from "../text/edits";
import { type Edit, insert, replace, textOf } from "../text/span";
import { insertAfter, insertAtStart, numberResumed } from "./insert";
import { removeTokens } from "./strip";

export const braceCommentsOf = ({ mainLine }: GameSyntax, node: MoveNode | undefined): Token[] =>
  (node?.notes ?? mainLine.leadingNotes).filter(({ kind }) => kind === "comment");

/** A new comment after a move and its notes, or at the start. */
export function addComment({ syntax, replay }: Game, node: MoveNode | undefined, comment: string): Edit[] {
  if (!node) return [insertAtStart(syntax, comment)];
  const isPlayed = replay && wasPlayed(replay, node);
  return [
    insertAfter(syntax, nearNotes(node).findLast(({ kind }) => kind !== "line-comment") ?? node, comment),
    ...(isPlayed ? numberResumed(moveAfter(syntax, node), positionAfter(replay, node)) : []),
  ];
}

/** At the end, since other programs look for an engine's score at the start. */
export function appendToComment(text: string, comment: Token, words: string): Edit {
  const head = text.slice(comment.start, comment.end - 1).trimEnd();
  return insert(comment.start + head.length, head === "{" ? words : ` ${words}`);
}

/** Where each character of a comment's words stands, leaving out commands and all but one of each run of spaces. */
function offsetsOfWords(text: string, comment: Token): number[] {
  const { start, end } = bodyOf(text, comment);
  const commands = new Map(commandsIn(text, comment).map((command) => [command.start, command.end]));
  const offsets: number[] = [];
  let gap: number | undefined;
  for (let at = start; at < end; at = commands.get(at) ?? at + 1) {
    if (commands.has(at) || /\s/.test(text[at])) gap ??= at;
    else {
      if (gap !== undefined && offsets.length > 0) offsets.push(gap);
      offsets.push(at);
      gap = undefined;
    }
  }
  return offsets;
}

/** The comment that the user edits: the first with prose in it. */
const ownComment = (syntax: GameSyntax, node: MoveNode | undefined): Token | undefined =>
  braceCommentsOf(syntax, node).find((comment) => proseOf(syntax, comment) !== "");

export function commentText(syntax: GameSyntax, node: MoveNode | undefined): string {
  const comment = ownComment(syntax, node);
  return comment ? proseOf(syntax, comment) : "";
}

/** Touches only the words that differ, so that paragraphs and commands keep their places. */
function reword(syntax: GameSyntax, comment: Token, words: string): Edit[] {
  const { text } = syntax;
  const old = proseOf(syntax, comment);
  const all = offsetsOfWords(text, comment);
  const commands = commandsIn(text, comment);
  if (words === "" && all.length === old.length && commands.length === 0)
    return removeTokens(syntax, (token) => token === comment);
  const offsets = [...all.slice(-old.length), all[all.length - 1] + 1];
  const change = differenceOf(old, words);
  const [start, end] = [offsets[change.start], offsets[change.end]];
  const kept = commands.filter((command) => start <= command.start && command.end <= end);
  return [replace({ start, end }, change.text + kept.map((command) => textOf(text, command)).join(""))];
}

/** Changes the words that `commentText` gives. */
export function setComment(game: Game, node: MoveNode | undefined, typed: string): Edit[] {
  const { syntax } = game;
  const words = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const old = commentText(syntax, node);
  if (words === old) return [];
  const plain = asComment(words).slice(1, -1);
  const comment = ownComment(syntax, node);
  if (comment) return reword(syntax, comment, plain);
  // Words after an engine's would make prose of those too.
  const bare = braceCommentsOf(syntax, node).find((other) => offsetsOfWords(syntax.text, other).length === 0);
  return bare ? [appendToComment(syntax.text, bare, plain)] : addComment(game, node, asComment(plain));
}
