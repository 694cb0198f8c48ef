import { isUnclosed } from "../pgn/annotations/comments";
import { parseGame } from "../pgn/parser";
import { STANDARD_RESULTS } from "../pgn/results";
import { endOfGame } from "../pgn/splitter";
import { isGame, isMovetext, tagNamed } from "../pgn/syntax";
import { lineEndOf } from "../text/lines";

/** Enough to hold two line ends and the blanks between them. */
const TAIL_LENGTH = 80;
const ENDED = /(?:1-0|0-1|1\/2-1\/2|\*)\s*$/;
/** With its own {, it leaves the fault for `check` to find. */
const COMMENT_CLOSER = "{The comment above was never closed.}";

/** What an entry lacks to end in so many line ends. `lineEnd` is for a text that has none. */
export function missingLineEnds(text: string, count: number, lineEnd: string): string {
  const tail = text.slice(-TAIL_LENGTH);
  const present = tail.slice(tail.trimEnd().length).match(/\r\n?|\n/g) ?? [];
  return present.length < count
    ? (present.at(-1) ?? lineEndOf(text) ?? lineEnd).repeat(count - present.length)
    : "";
}

/** Other programs would read the games after it as part of that comment. */
function endsInComment(text: string): boolean {
  if (text.lastIndexOf("{") <= text.lastIndexOf("}")) return false;
  return parseGame(text).comments.some((comment) => isUnclosed(text, comment));
}

/** Whether the `next` game, put straight after this one, may not be read as a game of its own. */
export function runsInto(text: string, next: string): boolean {
  if (endsInComment(text)) return true;
  if (next.startsWith("[") && ENDED.test(text.slice(-TAIL_LENGTH))) return false;
  return endOfGame(text + next, 0) > text.length;
}

/** What to put after a game, for the `next` to follow it and be read as a game of its own. */
export function gapBetween(text: string, next: string, lineEnd: string): string {
  const blankLine = missingLineEnds(text, 2, lineEnd);
  const isInComment = next !== "" && endsInComment(text);
  if (next === "" || (!isInComment && ENDED.test(text.slice(-TAIL_LENGTH)))) return blankLine;
  const syntax = parseGame(text);
  const closer = isInComment ? `${COMMENT_CLOSER}${lineEnd}` : "";
  // A game without a result may take the next one's tags or moves for its own. Elsewhere, tags alone always do.
  const seam = `${text}\n\n`;
  const isOpen =
    isGame(syntax) &&
    !syntax.result &&
    (isInComment || !syntax.tokens.some(isMovetext) || endOfGame(seam + next, 0) > seam.length);
  const marker = STANDARD_RESULTS.find((result) => result === tagNamed(syntax, "Result")?.value) ?? "*";
  const ending = closer + (isOpen ? marker + lineEnd : "");
  return ending === "" ? blankLine : missingLineEnds(text, isInComment ? 1 : 2, lineEnd) + ending + lineEnd;
}
