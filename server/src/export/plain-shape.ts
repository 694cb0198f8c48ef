// Whether a value from outside has the shape of a game, and if not, which field is at fault.
import { HIGHEST_NAG } from "../pgn/annotations/glyphs";
import { LIMITS } from "../pgn/limits";
import { meaningOfResult } from "../pgn/results";
import { excerpt } from "../text/wording";
import type { UnreadableGame } from "./plain";

type Fields = Record<string, [expected: string, fits: (value: unknown) => boolean]>;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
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
    (tags) => isRecord(tags) && Object.entries(tags).every(isTag),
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
      isRecord(score) &&
      ("mate" in score ? Number.isInteger(score.mate) && isAmount(score.mate) : isAmount(score.pawns)),
  ],
  variations: ["a list of lists of moves", isListOf(Array.isArray)],
};

/** Null counts as left out, as many writers of JSON mean it. */
function misfitIn(record: Record<string, unknown>, fields: Fields, path: string): string | undefined {
  for (const [name, [expected, fits]] of Object.entries(fields))
    if ((record[name] ?? undefined) !== undefined && !fits(record[name]))
      return `${excerpt(path, 120)}${name} must be ${expected}.`;
  return undefined;
}

function misfitInLine(moves: unknown[], path: string, depth: number): string | undefined {
  if (depth > LIMITS.nesting) return `Its variations are nested over ${LIMITS.nesting} deep.`;
  for (const [index, move] of moves.entries()) {
    const here = `${path}[${index}]`;
    if (!isRecord(move) || !(move.san ?? move.uci))
      return `${excerpt(here, 120)} must be an object with "san" or "uci".`;
    let misfit = misfitIn(move, MOVE, `${here}.`);
    for (const [at, line] of misfit ? [] : ((move.variations ?? []) as unknown[][]).entries())
      misfit ??= misfitInLine(line, `${here}.variations[${at}]`, depth + 1);
    if (misfit) return misfit;
  }
  return undefined;
}

/** Undefined for a `GameInput`. */
export function misfitOf(value: unknown): string | undefined {
  if (!isRecord(value) || !Array.isArray(value.moves))
    return 'A game must be an object with a list of "moves".';
  return misfitIn(value, GAME, "") ?? misfitInLine(value.moves, "moves", 0);
}

export const isUnreadableGame = (value: unknown): value is UnreadableGame =>
  isRecord(value) && isText(value.error) && isText(value.text);
