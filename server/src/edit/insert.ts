// Putting new movetext among the old.
import { BLACK } from "../chess/piece";
import type { Position } from "../chess/position";
import { numberDue } from "../game/numbering";
import { LINE_WIDTH } from "../pgn/limits";
import { type GameSyntax, isMovetext, type MoveNode, type Token } from "../pgn/syntax";
import { endOfLine, startOfLine } from "../text/lines";
import { type Edit, insert } from "../text/span";

/** Edits, and where the cursor goes in the text that they make. */
export interface EditsAndCursor {
  edits: Edit[];
  cursor: number;
}

/** On the same line if it fits there, or if the file does not wrap its lines anyway. */
export function insertAfter({ text }: GameSyntax, token: Token, words: string, lineEnd: string): Edit {
  const column = token.end - startOfLine(text, token.end);
  const rest = endOfLine(text, token.end) - token.end;
  const overflows = column + rest <= LINE_WIDTH && column + rest + words.length >= LINE_WIDTH;
  const endsLine = token.kind === "line-comment" || token.kind === "escape";
  const gap = /[^\s)]/.test(text.charAt(token.end)) ? " " : "";
  return insert(token.end, (endsLine || overflows ? lineEnd : " ") + words + gap);
}

/** Ahead of any move or result, and after the tags and opening comments. */
export function insertAtStart({ tokens, text }: GameSyntax, words: string, lineEnd: string): Edit {
  const first = tokens.find(isMovetext);
  if (first) return insert(first.start, `${words} `);
  const last = tokens.at(-1);
  if (!last) return insert(0, words);
  const tail = last.end === text.length ? lineEnd : "";
  return insert(last.end, lineEnd.repeat(last.kind === "comment" ? 1 : 2) + words + tail);
}

/** Black's move needs its number once something stands between it and White's. */
export function numberResumed(node: MoveNode | undefined, before: Position): Edit[] {
  return node && !node.number && before.turn === BLACK ? [insert(node.start, numberDue(before, true))] : [];
}
