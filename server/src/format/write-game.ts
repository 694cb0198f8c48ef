import { ENGLISH, inLanguage, type Language } from "../chess/notation/languages";
import { writeSan } from "../chess/notation/san";
import { isInterrupted, numberDue } from "../game/numbering";
import { type GameTree, type MoveTree, treeMoves, type TreeNode } from "../game/tree";
import { walk } from "../game/walk";
import { swallowedBrace } from "../pgn/annotations/comments";
import type { TokenKind } from "../pgn/syntax";
import { writeTag } from "../pgn/tags/tag-pair";
import { LineWriter } from "./line-writer";

/** A token with the number and the parentheses that stay on its line. */
interface Written {
  kind: TokenKind;
  text: string;
}

/** No brace comment can hold a }, and one with moves before a { would seem to have lost its end. */
export function commentWord(comment: string): Written {
  const braced = { kind: "comment", start: 0, end: comment.length + 2 } as const;
  if ((comment.includes("}") || swallowedBrace(`{${comment}}`, braced) >= 0) && !/[\r\n]/.test(comment))
    return { kind: "line-comment", text: `;${comment}` };
  return { kind: "comment", text: `{${comment.replaceAll("}", ")")}}` };
}

function writtenTokens(tree: MoveTree, language = ENGLISH): Written[] {
  const words: Written[] = [];
  const addNotes = (nags: number[], comments: string[]): void => {
    for (const nag of nags) words.push({ kind: "nag", text: `$${nag}` });
    for (const comment of comments) words.push(commentWord(comment));
  };
  let openCount = 0;
  const closeTo = (depth: number): void => {
    for (; openCount > depth; openCount--) words.push({ kind: "close", text: ")" });
  };
  addNotes(tree.root.nags, tree.root.comments);
  for (const { node, move, before, depth, startsVariation } of walk<TreeNode>(treeMoves(tree))) {
    closeTo(startsVariation ? depth - 1 : depth);
    if (startsVariation) {
      openCount++;
      words.push({ kind: "open", text: "(" });
      addNotes([], node.leadingComments);
    }
    const number = numberDue(before, isInterrupted(words, words.length));
    const san = writeSan(before, move);
    words.push({ kind: "move", text: number + (language === ENGLISH ? san : inLanguage(san, language)) });
    // Anywhere else, a comment before the move would be read as the last move's.
    addNotes(node.nags, startsVariation ? node.comments : [...node.leadingComments, ...node.comments]);
  }
  closeTo(0);
  return words;
}

/** Joins each parenthesis to the word inside it. */
function withParentheses(words: Written[]): Written[] {
  const joined: Written[] = [];
  for (const { kind, text } of words) {
    const last = joined.at(-1);
    if (last?.kind === "open") Object.assign(last, { kind, text: last.text + text });
    else if (kind === "close" && last && last.kind !== "line-comment") last.text += text;
    else joined.push({ kind, text });
  }
  return joined;
}

/** The moves in standard notation, with their notes and variations, on as few lines as they can be. */
export const writeMovetext = (tree: MoveTree): string =>
  withParentheses(writtenTokens(tree))
    .map(({ kind, text }) => text + (kind === "line-comment" ? "\n" : " "))
    .join("")
    .replace(/ $/, "");

/** A game as PGN, with LF for line ends and a blank line after it. */
export function writeGame(tree: GameTree, { language }: { language?: Language } = {}): string {
  const writer = new LineWriter();
  for (const { kind, text } of withParentheses(writtenTokens(tree, language))) {
    if (kind === "comment") writer.comment(text, true);
    else writer.word(text);
    if (kind === "line-comment") writer.endLine();
  }
  writer.word(tree.result);
  const tags = tree.tags.map(([name, value]) => `${writeTag(name, value)}\n`).join("");
  const heading = tree.heading
    .flatMap((text) => text.split(/\r\n?|\n/))
    .map((line) => `;${line}\n`)
    .join("");
  return `${heading}${heading && "\n"}${tags}${tags && "\n"}${writer.finish().join("\n")}\n\n`;
}
