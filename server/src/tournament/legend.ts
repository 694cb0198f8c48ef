// What a table's signs and headings mean. It explains only those that the table has.
import { listOf, sentencesOf } from "../text/wording";
import { TIE_BREAKS, type TieBreak } from "./tie-breaks";

/** `results` are as the cells show them. */
export function legendOf(results: string[], tieBreaks: readonly TieBreak[]): string {
  const has = (sign: RegExp): boolean => results.some((result) => sign.test(result));
  const uncounted = [has(/\*$/) && "unfinished (*)", has(/\?$/) && "left out (?)"].filter(Boolean);
  const unplayed = [has(/[+-]$/) && "forfeits (+ and -)", has(/^bye/) && "byes"].filter(Boolean);
  const meanings = tieBreaks.map((code) => `${TIE_BREAKS[code].heading} is ${TIE_BREAKS[code].name}`);
  return sentencesOf(
    has(/^[\d?]+[wb]/) && "12w1 is a win with White against row 12.",
    uncounted.length > 0 && `A game that is ${uncounted.join(" or ")} counts for nothing.`,
    unplayed.length > 0 && `Points from ${unplayed.join(" and ")} add nothing to games or performance.`,
    meanings.length > 0 && `${listOf(meanings)}.`,
  );
}
