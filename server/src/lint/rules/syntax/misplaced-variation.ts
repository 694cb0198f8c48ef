import { asComment } from "../../../pgn/annotations/comments";
import { lastTokenOf } from "../../../pgn/annotations/notes";
import type { GameSyntax, Token } from "../../../pgn/syntax";
import { removeTidily } from "../../../text/edits";
import { insert, replace, textOf } from "../../../text/span";
import { excerpt } from "../../../text/wording";
import { choice, type Fix, type Rule } from "../../rule";

function fixesFor({ text, moves }: GameSyntax, open: Token, close: Token, depth: number): Fix[] {
  const whole = { start: open.start, end: close.end };
  const written = textOf(text, whole);
  const fixes = [choice("Make it a comment", replace(whole, asComment(written.slice(1, -1))))];
  const next = moves.find((node) => node.start > close.start && node.line.depth < depth);
  if (next?.ply !== 0) return fixes;
  const { end } = lastTokenOf(next);
  return [
    choice(
      `Move it after ${excerpt(textOf(text, next))}`,
      removeTidily(text, whole),
      insert(end, ` ${written}`),
    ),
    ...fixes,
  ];
}

export const misplacedVariation: Rule = {
  name: "misplaced-variation",
  level: "error",
  finds: "A variation with no move before it to stand in for.",
  fix: "Choice: move it after the next move, or make it a comment.",
  example: "(1. d4 d5) 1. e4 *",
  fixed: "1. e4 (1. d4 d5) *",
  checkFlaws({ syntax }, report) {
    for (const { open, close, replaces, depth } of syntax.variations) {
      // An unclosed one has its own finding.
      if (replaces || !open || !close) continue;
      report({
        at: open,
        message:
          "A variation comes after the move that it stands in for, and there is no move before this one.",
        fixes: () => fixesFor(syntax, open, close, depth),
      });
    }
  },
};
