// Writes a move's comment and glyphs.
import { moveAfter } from "../game/branches";
import type { Game } from "../game/game";
import { positionAfter, wasPlayed } from "../game/walk";
import { commandsIn } from "../pgn/annotations/commands";
import { asComment, bodyOf } from "../pgn/annotations/comments";
import { nagOf, signOfNag } from "../pgn/annotations/glyphs";
import { nearGlyphs } from "../pgn/annotations/notes";
import { type GameSyntax, isGlyph, type MoveNode, type Token } from "../pgn/syntax";
import { type Edit, insert, replace, textOf } from "../text/span";
import { insertAfter, insertAtStart, numberResumed } from "./insert";
import { removeTokens } from "./strip";

/** A move has one verdict, such as !, and its position one assessment, such as ±. */
const GLYPH_GROUPS = [
  [1, 6],
  [10, 21],
];
const LAST_SUFFIX = GLYPH_GROUPS[0][1];

export const braceCommentsOf = ({ mainLine }: GameSyntax, node: MoveNode | undefined): Token[] =>
  (node?.notes ?? mainLine.leadingNotes).filter(({ kind }) => kind === "comment");

/** A new comment after a move and its glyphs, or at the start. */
export function addComment({ syntax, replay }: Game, node: MoveNode | undefined, comment: string): Edit[] {
  if (!node) return [insertAtStart(syntax, comment)];
  const isPlayed = replay && wasPlayed(replay, node);
  return [
    insertAfter(syntax, nearGlyphs(node).at(-1) ?? node, comment),
    ...(isPlayed ? numberResumed(moveAfter(syntax, node), positionAfter(replay, node)) : []),
  ];
}

/** A comment's words, and the commands that stand before them and elsewhere. */
function partsOf(text: string, comment: Token): { head: string[]; words: string; tail: string[] } {
  const body = bodyOf(text, comment);
  const [head, tail]: string[][] = [[], []];
  let [words, done] = ["", body.start];
  for (const command of commandsIn(text, comment)) {
    words += ` ${text.slice(done, command.start)}`;
    (words.trim() === "" ? head : tail).push(textOf(text, command));
    done = command.end;
  }
  return { head, words: `${words} ${text.slice(done, body.end)}`.replace(/\s+/g, " ").trim(), tail };
}

/** The comment that the user edits: the first with words in it. */
function ownComment(syntax: GameSyntax, node: MoveNode | undefined): Token | undefined {
  const comments = braceCommentsOf(syntax, node);
  return comments.find((comment) => partsOf(syntax.text, comment).words !== "") ?? comments.at(0);
}

export function commentText(syntax: GameSyntax, node: MoveNode | undefined): string {
  const comment = ownComment(syntax, node);
  return comment ? partsOf(syntax.text, comment).words : "";
}

/** Changes the words that `commentText` gives. Clocks, arrows and other commands stay. */
export function setComment(game: Game, node: MoveNode | undefined, typed: string): Edit[] {
  const { syntax } = game;
  const words = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (words === commentText(syntax, node)) return [];
  const comment = ownComment(syntax, node);
  if (!comment) return addComment(game, node, asComment(words));
  const { head, tail } = partsOf(syntax.text, comment);
  const body = [...head, words, ...tail].filter(Boolean).join(" ");
  return body ? [replace(comment, asComment(body))] : removeTokens(syntax, (token) => token === comment);
}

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
