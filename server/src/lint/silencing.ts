import type { Analysis } from "../analysis/file-type";
import { bodyOf } from "../pgn/comments";
import { isMovetext } from "../pgn/syntax";
import { startOfLine } from "../text/lines";
import { insert, textOf } from "../text/span";
import { choice, type Fix } from "./rule";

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

/** The edit that silences a rule in this game, or for this position. */
export function silencing(analysis: Analysis, rule: string): Fix | undefined {
  if (analysis.kind === "record") {
    return (
      analysis.fen &&
      choice(
        `Ignore ${rule} for this position`,
        insert(startOfLine(analysis.text, analysis.fen.span.start), `# ${IGNORE} ${rule}\n`),
      )
    );
  }
  const { text, tokens, tags, comments, moves } = analysis.syntax;
  const title = `Ignore ${rule} in this game`;
  const marker = comments.find((comment) => text.startsWith(`{${IGNORE} `, comment.start));
  if (marker) return choice(title, insert(marker.start + `{${IGNORE}`.length, ` ${rule}`));
  const comment = `{${IGNORE} ${rule}}`;
  const lastTag = tags.at(-1);
  if (lastTag) {
    const first = tokens.find(
      (token) => token.start >= lastTag.end && (token.kind === "comment" || isMovetext(token)),
    );
    return choice(title, first ? insert(first.start, `${comment} `) : insert(lastTag.end, `\n\n${comment}`));
  }
  // Before the moves of a game without tags, it could count as the last game's.
  const [move] = moves;
  return (
    move &&
    choice(
      title,
      insert(
        tokens[move.tokenIndex + 1]?.kind === "suffix" ? tokens[move.tokenIndex + 1].end : move.end,
        ` ${comment}`,
      ),
    )
  );
}
