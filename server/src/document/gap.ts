import { chessInProse } from "../game/doubt";
import { isUnclosed } from "../pgn/annotations/comments";
import { parseGame } from "../pgn/parser";
import { STANDARD_RESULTS } from "../pgn/results";
import { endOfGame } from "../pgn/splitter";
import { isGame, isMovetext, tagNamed } from "../pgn/syntax";
import { lineEndOf } from "../text/lines";

/** Enough to hold two line ends and the blanks between them. */
const TAIL_LENGTH = 80;
const MARKER_AT_END = /(?:1-0|0-1|1\/2-1\/2|\*)$/;
/** Text after a result and a blank line, which is read as the title of any game that follows. */
const GOES_ON = /(?:-[01]|1\/2|\*)[ \t]*(?:\r\n|\n|\r(?!\n))[ \t]*[\r\n]\s*\S/;
/** A } alone would hide that the game is damaged. */
const COMMENT_CLOSER = "{The comment above was never closed.}";

/** What an entry lacks to end in so many line ends. `lineEnd` is for a text that has none. */
export function missingLineEnds(text: string, count: number, lineEnd: string): string {
  const tail = text.slice(-TAIL_LENGTH);
  const present = tail.slice(tail.trimEnd().length).match(/\r\n?|\n/g) ?? [];
  return present.length < count
    ? (present.at(-1) ?? lineEndOf(text) ?? lineEnd).repeat(count - present.length)
    : "";
}

/** Spares most games a parse: it ends in a result that is no part of a tag or a comment. */
function isPlainlyEnded(text: string): boolean {
  const game = text.trimEnd();
  const lastWords = game.slice(Math.max(game.lastIndexOf("\n"), game.lastIndexOf("}")) + 1);
  return MARKER_AT_END.test(lastWords.slice(-8)) && !/["%;[]/.test(lastWords);
}

/** Other programs would read the games after it as part of that comment. */
function endsInComment(text: string): boolean {
  if (text.lastIndexOf("{") <= text.lastIndexOf("}")) return false;
  return parseGame(text).comments.some((comment) => isUnclosed(text, comment));
}

/** Whether the `next` game, put straight after this one, may not be read as a game of its own. */
export function runsInto(text: string, next: string): boolean {
  if (endsInComment(text)) return true;
  if (next.startsWith("[") && isPlainlyEnded(text)) return false;
  return endOfGame(text + next, 0) > text.length;
}

/** What a game needs after it, so that it neither takes from the `next` game nor gives it text that may be moves. */
function endingOf(text: string, next: string): string[] {
  const closer = endsInComment(text) ? [COMMENT_CLOSER] : [];
  if (closer.length === 0 && isPlainlyEnded(text) && !GOES_ON.test(text)) return [];
  const closed = [text, ...closer].join("\n");
  const syntax = parseGame(closed);
  if (!isGame(syntax)) return closer;
  const seam = `${closed}\n\n`;
  const end = endOfGame(seam + next, 0);
  // Other programs take tags without moves for the next game's.
  const takes = end > seam.length || !syntax.tokens.some(isMovetext);
  const gives = [...chessInProse(syntax)].some(({ start }) => start >= end);
  const marker = STANDARD_RESULTS.find((result) => result === tagNamed(syntax, "Result")?.value) ?? "*";
  return takes || gives ? [...closer, marker] : closer;
}

/** What to put after a game, for the `next` to follow it and be read as a game of its own. */
export function gapBetween(text: string, next: string, lineEnd: string): string {
  const ending = next === "" ? [] : endingOf(text, next);
  if (ending.length === 0) return missingLineEnds(text, 2, lineEnd);
  return missingLineEnds(text, 1, lineEnd) + [...ending, "", ""].join(lineEnd);
}
