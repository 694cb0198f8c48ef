// A shortcut for a flawless game of tags and bare moves, as most of a database is. format-game.ts would lay it out the same.
import type { GameHead } from "../game/game";
import { LINE_WIDTH } from "../pgn/limits";
import { textOf } from "../text/span";

/** What the scan passes over and the formatter keeps. */
const KEPT = ["%", "\x1a", "\ufeff"];
/** A variation, a glyph, or a number without a move. */
const MORE_THAN_MOVES = /[($!?]|\.\s*(?:\d|$)/;
const MOVE = /[a-hKQRBNO]\S*/g;

/** Undefined for any other game. */
export function layOutPlainGame({ syntax, scanned }: GameHead, lineEnd: string): string | undefined {
  const { text, tags, comments, result } = syntax;
  if (!scanned || !result || comments.length > 0 || KEPT.some((sign) => text.includes(sign)))
    return undefined;
  const movetext = text.slice(scanned.from, result.start);
  if (MORE_THAN_MOVES.test(movetext) || tags.some(({ fault }) => fault)) return undefined;

  let laidOut = "";
  for (const { writtenName, valueSpan } of tags)
    laidOut += `[${writtenName} "${textOf(text, valueSpan)}"]${lineEnd}`;
  let column = LINE_WIDTH;
  const add = (word: string): void => {
    const fits = column + 1 + word.length <= LINE_WIDTH;
    laidOut += (fits ? " " : lineEnd) + word;
    column = word.length + (fits ? column + 1 : 0);
  };
  const first = scanned.start.ply;
  movetext.match(MOVE)?.forEach((move, index) => {
    const ply = first + index;
    add(ply % 2 === 0 ? `${ply >> 1}. ${move}` : index === 0 ? `${ply >> 1}... ${move}` : move);
  });
  add(textOf(text, result));
  return laidOut + lineEnd + lineEnd;
}
