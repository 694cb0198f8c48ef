// Writes the words of a move's comment. Clocks, arrows and what an engine wrote stay as they are.
import { moveAfter } from "../game/branches";
import type { Game } from "../game/game";
import { numberOrDots } from "../game/numbering";
import { positionAfter, wasPlayed } from "../game/walk";
import { commandsIn } from "../pgn/annotations/commands";
import { asComment, bodyOf, withoutBraces } from "../pgn/annotations/comments";
import { proseIn, proseOf } from "../pgn/annotations/engine-comments";
import { lastTokenOf, nearNotes } from "../pgn/annotations/notes";
import type { GameSyntax, MoveNode, Token } from "../pgn/syntax";
import { differenceOf } from "../text/edits";
import { type Edit, insert, replace, textOf } from "../text/span";
import { insertAfter, insertAtStart, numberResumed } from "./insert";
import { removeTokens } from "./strip";

export const braceCommentsOf = ({ mainLine }: GameSyntax, node: MoveNode | undefined): Token[] =>
  (node?.notes ?? mainLine.leadingNotes).filter(({ kind }) => kind === "comment");

/** A new comment after a move and its notes, or after another token of that move, or at the start. */
export function addComment(
  { syntax, replay }: Game,
  node: MoveNode | undefined,
  comment: string,
  after?: Token,
): Edit[] {
  if (!node) return [insertAtStart(syntax, comment)];
  const isPlayed = replay && wasPlayed(replay, node);
  return [
    insertAfter(
      syntax,
      after ?? nearNotes(node).findLast(({ kind }) => kind !== "line-comment") ?? node,
      comment,
    ),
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
const ownComment = (syntax: GameSyntax, notes: readonly Token[]): Token | undefined =>
  notes.find((note) => note.kind === "comment" && proseOf(syntax, note) !== "");

function ownWords(syntax: GameSyntax, notes: readonly Token[]): string {
  const comment = ownComment(syntax, notes);
  return comment ? proseOf(syntax, comment) : "";
}

export const commentText = (syntax: GameSyntax, node: MoveNode | undefined): string =>
  ownWords(syntax, braceCommentsOf(syntax, node));

/** The words before a move. Undefined where a comment there would belong to the move before. */
export function leadingCommentText(
  syntax: GameSyntax,
  { ply, line, leadingNotes }: MoveNode,
): string | undefined {
  const hasOwn = (ply === 0 && line.depth > 0) || leadingNotes.some(({ kind }) => kind === "comment");
  return hasOwn ? ownWords(syntax, leadingNotes) : undefined;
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

const oneLine = (typed: string): string => typed.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** Words after an engine's would make prose of those too, so only a comment of commands alone takes any. */
const isBare = (text: string, note: Token): boolean =>
  note.kind === "comment" && offsetsOfWords(text, note).length === 0;

function setWords(
  syntax: GameSyntax,
  notes: readonly Token[],
  typed: string,
  add: (comment: string) => Edit[],
): Edit[] {
  const words = oneLine(typed);
  if (words === ownWords(syntax, notes)) return [];
  const plain = withoutBraces(words);
  const comment = ownComment(syntax, notes);
  if (comment) return reword(syntax, comment, plain);
  const bare = notes.find((note) => isBare(syntax.text, note));
  return bare ? [appendToComment(syntax.text, bare, plain)] : add(asComment(plain));
}

/** Changes the words that `commentText` gives. */
export const setComment = (game: Game, node: MoveNode | undefined, typed: string): Edit[] =>
  setWords(game.syntax, braceCommentsOf(game.syntax, node), typed, (comment) =>
    addComment(game, node, comment),
  );

/** Changes the words that `leadingCommentText` gives. A new comment goes ahead of the move's number. */
export function setLeadingComment(syntax: GameSyntax, node: MoveNode, typed: string): Edit[] {
  const { start } = numberOrDots(syntax, node) ?? node;
  return setWords(syntax, node.leadingNotes, typed, (comment) => [insert(start, `${comment} `)]);
}

/** Adds to what a move's comments say, unless one says just that. `isLast` puts it after the move's variations. */
export function addTypedComment(
  game: Game,
  node: MoveNode | undefined,
  typed: string,
  isLast: boolean,
): Edit[] {
  const { syntax } = game;
  const { text } = syntax;
  const words = withoutBraces(oneLine(typed));
  const comments = braceCommentsOf(syntax, node);
  if (words === "" || comments.some((old) => oneLine(textOf(text, bodyOf(text, old))) === words)) return [];
  const last = !node ? comments.at(-1) : isLast ? lastTokenOf(node) : nearNotes(node).at(-1);
  const takesWords = last?.kind === "comment" && (isBare(text, last) || proseOf(syntax, last) !== "");
  if (takesWords && proseIn(words) === words) return [appendToComment(text, last, words)];
  return addComment(game, node, asComment(words), isLast ? last : undefined);
}
