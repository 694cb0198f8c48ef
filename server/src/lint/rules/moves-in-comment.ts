import { swallowedBrace } from "../../pgn/comments";
import { closingFixes } from "../comment-edits";
import type { Rule } from "../rule";

export const movesInComment: Rule = {
  name: "moves-in-comment",
  level: "warning",
  finds:
    "A comment that was not closed and ran on over moves into the next comment. Other readers lose those moves silently.",
  fix: "Choice: close it at a likely place.",
  example: "1. e4 {good) e5 2. Nf3 {ok} Nc6 *",
  checkGame({ syntax: { text, comments } }, report) {
    for (const comment of comments) {
      const brace = swallowedBrace(text, comment);
      if (brace < 0) continue;
      const swallowed = {
        start: comment.start,
        end: comment.start + text.slice(comment.start, brace).trimEnd().length,
      };
      report({
        at: swallowed,
        message:
          "This comment seems to lack its }. It runs on to the end of the next comment, so the moves in between are not part of the game.",
        related: { start: brace, end: brace + 1, message: "The next comment starts here." },
        fixes: () => closingFixes(text, swallowed),
      });
    }
  },
};
