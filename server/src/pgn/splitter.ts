import { isLineEnd } from "../text/lines";
import { endOfMatch } from "../text/scan";
import { isUnclosed } from "./annotations/comments";
import { conflictOpenedIn, endOfConflictedGame } from "./conflicts";
import { isBlank, Lexer } from "./lexer";
import { LOOK_AHEAD } from "./limits";
import { isLoneMarker } from "./words";

/** Stretches with no blank line, result or tag in them cannot end a game, so they need no lexing. */
const PLAIN_TAGS = /(?:\r?\n\[(?!Event )\w{1,255} "[ !#-[\]-\uffff]*"\](?! ?\])){1,100}/y;
/** A comment with a quote and a bracket in it may be unclosed, and hold the tags of the next game. */
const PLAIN_MOVES =
  /(?:[ a-hKQRBNx\d.+#=()$!?]+|\{(?:[^{}"]*|[^{}[]*)\}|O-O(?:-O)?|\r?\n(?= {0,80}[\da-hKQRBNO{()$])){0,500}/y;
const END_OF_TAGS = /(?<="\])(?![ \t]*(?:\r\n|\r|\n)?[ \t]*\[)/;
const TAG_NAME = /\[{0,3}\s{0,80}(\w{0,255})/y;
const FIRST_MOVE = /1(?!\d|\.?\s{0,3}(?:\.\.|…))/y;

function tagNameAt(text: string, start: number): string {
  TAG_NAME.lastIndex = start;
  return TAG_NAME.exec(text)?.[1] ?? "";
}

/**
 * Stops three words short, not counting comments, since the last ones may be the start of a result such as
 * 1 - 0. Gives the end of the plain stretch, within which another try would only scan the same text again.
 */
function skipPlainMoves(lexer: Lexer): number {
  const { text, end } = lexer;
  const plainEnd = endOfMatch(PLAIN_MOVES, text, end);
  let at = plainEnd - 1;
  for (let words = 0; at > end && words < 3;) {
    if (text[at] === "}") at = text.lastIndexOf("{", at) - 1;
    else if (isBlank(text.charCodeAt(at))) at--;
    else {
      while (at > end && text[at] !== "}" && !isBlank(text.charCodeAt(at))) at--;
      words++;
    }
  }
  if (at > end) lexer.end = at + 1;
  return plainEnd;
}

/** A game starts with its line, so that indentation and a byte order mark go with it. */
function cutBefore({ text, start, lineEnds }: Lexer): number {
  let at = start;
  while (lineEnds > 0 && isBlank(text.charCodeAt(at - 1)) && !isLineEnd(text.charCodeAt(at - 1))) at--;
  return at;
}

/** After a result, or a blank line where one was forgotten, moves are a new game if they count from 1. */
function startsBareGame(lexer: Lexer): boolean {
  if (lexer.kind === "number") return endOfMatch(FIRST_MOVE, lexer.text, lexer.start) >= 0;
  return lexer.kind === "move" && lexer.lineEnds > 0;
}

/**
 * Tells a game of tags alone from one with a gap or a repeat among its tags: only after the first do they start
 * over. A gap is a blank line or other text. Without one, it takes a second Event and some other value.
 */
function startsTagsOver({ text, start }: Lexer, firstTag: number, hasGap: boolean): boolean {
  const name = tagNameAt(text, start);
  if (hasGap && name === tagNameAt(text, firstTag)) return true;
  if (!hasGap && name !== "Event") return false;
  const earlier = text.slice(firstTag, Math.min(start, firstTag + LOOK_AHEAD / 2));
  const [block] = text.slice(start, start + LOOK_AHEAD / 2).split(END_OF_TAGS, 1);
  const repeats = [...block.matchAll(/(\[\w+ ").*?(?:"\]|$)/gm)].filter(([, head]) => earlier.includes(head));
  const repeatsEvent = name === "Event" && earlier.includes("[Event ");
  if (hasGap) return repeatsEvent || repeats.length > 1;
  return repeatsEvent && repeats.length > 1 && repeats.some(([tag]) => !earlier.includes(tag));
}

/**
 * Where the game that starts at `start` ends. What follows its result stays with it up to the first blank
 * line; from there on, titles and comments belong to the next game.
 */
export function endOfGame(text: string, start: number): number {
  const end = endOfAnyGame(text, start);
  const conflict = conflictOpenedIn(text, start, end);
  if (!conflict) return end;
  // A game that is over before the conflict has no part in it.
  return isFinished(text.slice(start, conflict.start))
    ? conflict.start
    : endOfConflictedGame(text, start, conflict);
}

function isFinished(game: string): boolean {
  const lexer = new Lexer(game);
  while (lexer.next());
  return lexer.section === "after" && !isUnclosed(game, lexer);
}

function endOfAnyGame(text: string, start: number): number {
  const lexer = new Lexer(text, start);
  let firstTag = -1;
  let afterBlankLine = -1;
  let numberCount = 0;
  let plainEnd = 0;
  let lastKind = lexer.kind;
  let hasMoves = false;
  /** Whether a tag breaks off where the next begins, as in a file that was cut short and joined to another. */
  let isAfterCut = false;
  for (let section = lexer.section; lexer.next(); section = lexer.section) {
    const { kind } = lexer;
    if (lexer.lineEnds > 1 && afterBlankLine < 0 && section !== "before") afterBlankLine = cutBefore(lexer);
    if (
      kind === "comment" ||
      kind === "line-comment" ||
      kind === "escape" ||
      kind === "prose" ||
      kind === "space"
    ) {
      // A comment between the last move and the next tags is about that move.
      if (section === "moves" && kind === "comment") afterBlankLine = -1;
      // At the head of a game, a repeated marker would be read as that game's own.
      if (kind === "prose" && isLoneMarker(text, lexer.start)) afterBlankLine = -1;
      continue;
    }
    let isNewGame: boolean;
    if (section === "after") isNewGame = kind === "tag" || startsBareGame(lexer);
    else if (kind !== "tag") {
      const followsMoves = numberCount > 1 && (lastKind === "move" || lastKind === "number");
      isNewGame = kind === "number" && lexer.lineEnds > 1 && followsMoves && startsBareGame(lexer);
    } else if (firstTag < 0 || hasMoves) isNewGame = section === "moves";
    // Stray text with no move in it may be a broken tag, and does not part the tags around it.
    else
      isNewGame = startsTagsOver(lexer, firstTag, afterBlankLine >= 0 || section === "moves" || isAfterCut);
    if (isNewGame) return afterBlankLine < 0 ? cutBefore(lexer) : afterBlankLine;
    afterBlankLine = -1;
    lastKind = kind;
    hasMoves ||= kind === "move" || kind === "number" || kind === "result";
    isAfterCut = kind === "tag" && !lexer.plainTag && lexer.isFaultyTag && lexer.text[lexer.end] === "[";
    if (kind === "tag" && firstTag < 0) firstTag = lexer.start;
    if (kind === "number") numberCount++;
    if (kind === "tag") lexer.end = Math.max(lexer.end, endOfMatch(PLAIN_TAGS, text, lexer.end));
    else if (kind === "move" && numberCount > 1 && lexer.end >= plainEnd) plainEnd = skipPlainMoves(lexer);
  }
  return text.length;
}
