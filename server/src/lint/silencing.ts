import type { Analysis } from "../analysis/file-type";
import { bodyOf } from "../pgn/comments";
import { textOf } from "../text/span";

export const IGNORE = "arbiter-ignore";
const NOTHING: ReadonlySet<string> = new Set();

function commentsOf(analysis: Analysis): string[] {
  if (analysis.kind === "record")
    return [...analysis.text.matchAll(/^[ \t\ufeff]*#(.*)/gm)].map((match) => match[1]);
  const { text, comments } = analysis.syntax;
  return comments.map((comment) => textOf(text, bodyOf(text, comment)));
}

/** The rules named by `{arbiter-ignore RULE...}` in a game, or by `# arbiter-ignore RULE...` above a position. */
export function silencedRules(analysis: Analysis): ReadonlySet<string> {
  if (!(analysis.kind === "game" ? analysis.syntax.text : analysis.text).includes(IGNORE)) return NOTHING;
  // Other programs join neighbouring comments, so the marker need not come first.
  const lists = commentsOf(analysis).flatMap((comment) => comment.split(IGNORE).slice(1));
  return new Set(lists.flatMap((list) => list.match(/[a-z][a-z-]*/g) ?? []));
}
