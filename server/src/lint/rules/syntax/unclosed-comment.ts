import { isUnclosed } from "../../../pgn/annotations/comments";
import { remove } from "../../../text/span";
import { choice, type Rule } from "../../rule";
import { closingFixes } from "./comment-edits";

export const unclosedComment: Rule = {
  name: "unclosed-comment",
  level: "error",
  finds: "A `{` that is never closed. The comment is taken to stop at the next game, which is still checked.",
  fix: "Choice: close it at a likely place, or remove the `{`.",
  example: "1. e4 {best by test 1... e5 *",
  fixed: "1. e4 {best by test} 1... e5 *",
  checkFlaws({ syntax: { text, comments } }, report) {
    for (const comment of comments) {
      if (!isUnclosed(text, comment)) continue;
      const at = { start: comment.start, end: comment.start + 1 };
      report({
        at,
        message: "This comment is never closed with }, so it hides the rest of the game.",
        fixes: () => [...closingFixes(text, comment), choice("Remove the {", remove(at))],
      });
    }
  },
};
