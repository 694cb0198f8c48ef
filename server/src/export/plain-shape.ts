// Whether a value from outside has the shape of a game, and if not, which field is at fault.
import { isObject } from "../config/configuration";
import { HIGHEST_NAG } from "../pgn/annotations/glyphs";
import { LIMITS } from "../pgn/limits";
import { meaningOfResult } from "../pgn/results";
import { excerpt } from "../text/wording";
import type { UnreadableGame } from "./plain";

type Fields = Record<string, [expected: string, fits: (value: unknown) => boolean]>;

const isListOf =
  (fits: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(fits);
const isText = (value: unknown): value is string => typeof value === "string";
const isLine = (value: unknown): boolean => isText(value) && !/[\r\n]/.test(value);
const isWord = (value: unknown): boolean => isText(value) && /^[\w@=+#-]{1,20}$/.test(value);
const isNag = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= HIGHEST_NAG;
const isAmount = (value: unknown): boolean => typeof value === "number" && Math.abs(value) < 1e9;
const isTag = ([name, value]: [string, unknown]): boolean =>
  /^[^\s"[\]]+$/.test(name) && (isLine(value) || Number.isFinite(value));

const NOTES: Fields = {
  nags: [`a list of numbers from 0 to ${HIGHEST_NAG}`, isListOf(isNag)],
  comments: ["a list of strings", isListOf(isText)],
};
const GAME: Fields = {
  ...NOTES,
  tags: [
    "an object whose names have no spaces, and whose values are strings of one line",
    (tags) => isObject(tags) && Object.entries(tags).every(isTag),
  ],
  heading: NOTES.comments,
  variant: ["a variant's name", isLine],
  fen: ["a FEN", isLine],
  result: ["a result, such as 1-0", (result) => isText(result) && meaningOfResult(result) !== undefined],
};
const MOVE: Fields = {
  ...NOTES,
  san: ["one move, without its number or glyphs", isWord],
  uci: ["one move", isWord],
  commentsBefore: NOTES.comments,
  commentsAfterVariation: NOTES.comments,
  clock: ["a number of seconds", isAmount],
  score: [
    'an object with a number as "pawns" or "mate"',
    (score) =>
      isObject(score) &&
      ("mate" in score ? Number.isInteger(score.mate) && isAmount(score.mate) : isAmount(score.pawns)),
  ],
  variations: ["a list of lists of moves", isListOf(Array.isArray)],
};

/** Null counts as left out, as many writers of JSON mean it. */
function shapeErrorIn(record: Record<string, unknown>, fields: Fields, path: string): string | undefined {
  for (const [name, [expected, fits]] of Object.entries(fields))
    if ((record[name] ?? undefined) !== undefined && !fits(record[name]))
      return `${excerpt(path, 120)}${name} must be ${expected}.`;
  return undefined;
}

function shapeErrorInLine(moves: unknown[], path: string, depth: number): string | undefined {
  if (depth > LIMITS.nesting) return `Its variations are nested over ${LIMITS.nesting} deep.`;
  for (const [index, move] of moves.entries()) {
    const here = `${path}[${index}]`;
    if (!isObject(move) || !(move.san ?? move.uci))
      return `${excerpt(here, 120)} must be an object with "san" or "uci".`;
    let error = shapeErrorIn(move, MOVE, `${here}.`);
    for (const [at, line] of error ? [] : ((move.variations ?? []) as unknown[][]).entries())
      error ??= shapeErrorInLine(line, `${here}.variations[${at}]`, depth + 1);
    if (error) return error;
  }
  return undefined;
}

/** Undefined for a `GameInput`. */
export function shapeErrorOf(value: unknown): string | undefined {
  if (!isObject(value) || !Array.isArray(value.moves))
    return 'A game must be an object with a list of "moves".';
  return shapeErrorIn(value, GAME, "") ?? shapeErrorInLine(value.moves, "moves", 0);
}

export const isUnreadableGame = (value: unknown): value is UnreadableGame =>
  isObject(value) && isText(value.error) && isText(value.text);
