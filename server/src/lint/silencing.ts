import type { Analysis } from "../document/file-type";
import { IGNORE } from "../pgn/annotations/markers";
import { nearGlyphs } from "../pgn/annotations/notes";
import { isMovetext } from "../pgn/syntax";
import { startOfLine } from "../text/lines";
import { insert } from "../text/span";
import { choice, type Fix } from "./rule";

/** The edit that silences a rule in this game, or for this position. */
export function silenceFix(analysis: Analysis, rule: string): Fix | undefined {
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
  return move && choice(title, insert((nearGlyphs(move).at(-1) ?? move).end, ` ${comment}`));
}
