// Putting new movetext among the old. Line ends are \n here, and lines may grow long: the caller sees to both.
import { BLACK } from "../chess/piece";
import type { Position } from "../chess/position";
import { numberDue } from "../game/numbering";
import { type GameSyntax, isMovetext, type MoveNode, type Token } from "../pgn/syntax";
import { type Edit, insert } from "../text/span";

/** Edits, and where the cursor goes in the text that they make. */
export interface EditsAndCursor {
  edits: Edit[];
  cursor: number;
}

/** On the same line, unless a comment runs to the end of that. */
export function insertAfter({ text }: GameSyntax, token: Token, words: string, startsLine = false): Edit {
  const endsLine = token.kind === "line-comment" || token.kind === "escape";
  const gap = /[^\s)]/.test(text.charAt(token.end)) ? " " : "";
  return insert(token.end, (endsLine || startsLine ? "\n" : " ") + words + gap);
}

/** Ahead of any move or result, and after the tags and opening comments. */
export function insertAtStart({ tokens, text }: GameSyntax, words: string): Edit {
  const first = tokens.find(isMovetext);
  if (first) return insert(first.start, `${words} `);
  const last = tokens.at(-1);
  if (!last) return insert(0, words);
  const tail = last.end === text.length ? "\n" : "";
  return insert(last.end, "\n".repeat(last.kind === "comment" ? 1 : 2) + words + tail);
}

/** Black's move needs its number once something stands between it and White's. */
export function numberResumed(node: MoveNode | undefined, before: Position): Edit[] {
  return node && !node.number && before.turn === BLACK ? [insert(node.start, numberDue(before, true))] : [];
}
