import type { Language } from "../chess/notation/languages";
import { writeSan } from "../chess/notation/san";
import { LineWriter } from "../format/line-writer";
import { isInterrupted, numberDue } from "../game/numbering";
import type { TokenKind } from "../pgn/syntax";
import { writeTag } from "../pgn/tags/tag-pair";
import { type GameTree, type MoveTree, walkWithEnds } from "./tree";

/** A token with the number and the parentheses that stay on its line. */
interface Written {
  kind: TokenKind;
  text: string;
}

/** No brace comment can hold a }. */
export function commentWord(comment: string): Written {
  if (comment.includes("}") && !/[\r\n]/.test(comment)) return { kind: "line-comment", text: `;${comment}` };
  return { kind: "comment", text: `{${comment.replaceAll("}", ")")}}` };
}

function writtenTokens(tree: MoveTree, language?: Language): Written[] {
  const words: Written[] = [];
  const addNotes = (nags: readonly number[], comments: readonly string[]): void => {
    for (const nag of nags) words.push({ kind: "nag", text: `$${nag}` });
    for (const comment of comments) words.push(commentWord(comment));
  };
  addNotes(tree.root.nags, tree.root.comments);
  for (const step of walkWithEnds(tree)) {
    if ("first" in step) {
      words.push({ kind: "close", text: ")" });
      addNotes([], step.first.commentsAfterVariation);
      continue;
    }
    const { node, move, before, startsVariation } = step;
    if (startsVariation) words.push({ kind: "open", text: "(" });
    // Before the move's number, since pgn-extract cannot read a comment between the two.
    addNotes([], node.leadingComments);
    const number = numberDue(before, isInterrupted(words, words.length));
    words.push({ kind: "move", text: number + writeSan(before, move, language) });
    addNotes(node.nags, node.comments);
  }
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
