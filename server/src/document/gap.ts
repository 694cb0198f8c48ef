import { parseGame } from "../pgn/parser";
import { endOfGame } from "../pgn/splitter";
import { isGame } from "../pgn/syntax";
import { lineEndOf } from "../text/lines";

/** Enough to hold two line ends and the blanks between them. */
const TAIL_LENGTH = 80;
const ENDED = /(?:1-0|0-1|1\/2-1\/2|\*)\s*$/;

/** What an entry lacks to end in so many line ends. `lineEnd` is for a text that has none. */
export function missingLineEnds(text: string, count: number, lineEnd: string): string {
  const tail = text.slice(-TAIL_LENGTH);
  const present = tail.slice(tail.trimEnd().length).match(/\r\n?|\n/g) ?? [];
  return present.length < count
    ? (present.at(-1) ?? lineEndOf(text) ?? lineEnd).repeat(count - present.length)
    : "";
}

/** What to put after a game, for the `next` to follow it and be read as a game of its own. */
export function gapBetween(text: string, next: string, lineEnd: string): string {
  const blankLine = missingLineEnds(text, 2, lineEnd);
  // A game without a result may take the next one's tags or moves for its own.
  const seam = `${text}\n\n`;
  const isOpen = next !== "" && !ENDED.test(text.slice(-TAIL_LENGTH)) && isGame(parseGame(text));
  return isOpen && endOfGame(seam + next, 0) > seam.length ? `${blankLine}*${lineEnd}${lineEnd}` : blankLine;
}
