// Whole words, in spite of letter case, accents and punctuation.
// A text is compared in its spaced form: "Vachier-Lagrave, M." is " vachier lagrave m ".
import { lazy } from "../../text/cached";
import { folded } from "../../text/wording";
import { QueryError } from "./query";

const ASCII = /^[ -_a-~]*$/;
const APOSTROPHES = /[`´‘’ʻʼ′]/g;

const patterns = lazy(() => {
  /** These scripts put no spaces between words, so each character counts as one. */
  const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
  return { unspaced: new RegExp(`[${unspaced}]`, "gu"), gaps: /[^\p{L}\p{N}]+/gu };
});

/** Without letter case and accents, and with one kind of apostrophe. */
const plain = (text: string): string =>
  ASCII.test(text) ? text.toLowerCase() : folded(text.replace(APOSTROPHES, "'")).replaceAll("ς", "σ");

function spaced(text: string): string {
  if (ASCII.test(text)) return ` ${text} `.replace(/[^a-z\d]+/g, " ");
  const { unspaced, gaps } = patterns();
  return ` ${text} `.replace(unspaced, " $& ").replace(gaps, " ");
}

/** The form in which two whole values are compared. */
export const wholeOf = (text: string): string => plain(text).trim().replace(/\s+/g, " ");

/** "O'Kelly" is both "o kelly" and "okelly". */
const spellingsOf = (word: string): string[] =>
  word.includes("'") ? [spaced(word), spaced(word.replaceAll("'", ""))] : [spaced(word)];

/** Numbers that a sign joins, as in 180+2, stay in their order. */
const WORD = /(?:[^\0-/:-@[-`{-¿‐-⁞、。]|['*]|(?<=\d)[^\s,](?=\d))+/g;

/** What `hasWords` looks for. With `isOpen`, the last word may go on. */
export function wordsOf(text: string, isOpen = false): string[][] {
  const all = plain(text);
  return [...all.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const [, before, core, after] = /^(\**)([^*]*)(\**)$/.exec(word) ?? [];
    if (core === undefined) throw new QueryError("A * can stand only at the start or the end of a word.");
    const goesOn = after !== "" || (isOpen && index + word.length === all.length);
    if (spaced(core) === " ") return [];
    return [spellingsOf(core).map((spelling) => spelling.slice(before ? 1 : 0, goesOn ? -1 : undefined))];
  });
}

export function hasWords(words: string[][]): (value: string) => boolean {
  // Most values lack even the letters of a word, which is much quicker to see.
  const letters = words[0][0].trim().split(" ")[0];
  return (value) => {
    const text = plain(value);
    if (!text.includes(letters) && !text.includes("'")) return false;
    const all = spellingsOf(text).join("");
    return words.every((spellings) => spellings.some((spelling) => all.includes(spelling)));
  };
}
