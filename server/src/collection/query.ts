// The matcher behind the preview's game list and workspace symbols.
import { folded } from "../text/wording";
import type { ShortHeader } from "./titles";

export const queryWordsOf = (text: string): string[] =>
  folded(text)
    .split(/[\s,]+/)
    .filter(Boolean);

/** Games share their names, so each text is searched only once. */
function headerTest(word: string): (header: ShortHeader) => boolean {
  const known = new Map<string, boolean>();
  const holds = (text: string): boolean =>
    text !== "" && (known.get(text) ?? known.set(text, folded(text).includes(word)).get(text) === true);
  const isNumber = /^\d+$/.test(word);
  const rates = (elo: number): boolean => isNumber && elo > 0 && String(elo).includes(word);
  return (header) =>
    holds(header.white) ||
    holds(header.black) ||
    holds(header.event) ||
    holds(header.site) ||
    holds(header.dateText) ||
    holds(header.result) ||
    holds(header.eco) ||
    holds(header.opening) ||
    holds(header.variant) ||
    rates(header.whiteElo) ||
    rates(header.blackElo);
}

/** Each word must be part of some field. */
export function headerMatcher(words: string[]): (header: ShortHeader) => boolean {
  const tests = words.map(headerTest);
  return (header) => tests.every((test) => test(header));
}
