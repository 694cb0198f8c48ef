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

const TWO_LETTERS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

/** Rating lists write Hübner as Huebner. */
const spelledOut = (text: string): string =>
  ASCII.test(text)
    ? text
    : text.normalize("NFC").replace(/[äöüøå]/gi, (letter) => TWO_LETTERS[letter.toLowerCase()]);

/** Numbers that a sign joins, as in 180+2, stay in their order. */
const WORD = /(?:[^\0-/:-@[-`{-¿‐-⁞、。]|['*]|(?<=\d)[^\s,](?=\d))+/g;

function wordsIn(all: string, isOpen: boolean): string[][] {
  return [...all.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const [, before, core, after] = /^(\**)([^*]*)(\**)$/.exec(word) ?? [];
    if (core === undefined) throw new QueryError("A * can stand only at the start or the end of a word.");
    const goesOn = after !== "" || (isOpen && index + word.length === all.length);
    if (spaced(core) === " ") return [];
    return [spellingsOf(core).map((spelling) => spelling.slice(before ? 1 : 0, goesOn ? -1 : undefined))];
  });
}

/** What `hasWords` looks for. With `isOpen`, the last word may go on. */
export function wordsOf(text: string, isOpen = false): string[][] {
  const longer = wordsIn(plain(spelledOut(text)), isOpen);
  return wordsIn(plain(text), isOpen).map((spellings, index) => [
    ...new Set([...spellings, ...longer[index]]),
  ]);
}

export function hasWords(words: string[][]): (value: string) => boolean {
  // Most values lack even the letters of a word, which is much quicker to see.
  const starts = [...new Set(words[0].map((spelling) => spelling.trim().split(" ")[0]))];
  return (value) => {
    const texts = ASCII.test(value) ? [value.toLowerCase()] : [plain(value), plain(spelledOut(value))];
    if (!texts.some((text) => text.includes("'") || starts.some((start) => text.includes(start))))
      return false;
    const all = texts.flatMap(spellingsOf).join("");
    return words.every((spellings) => spellings.some((spelling) => all.includes(spelling)));
  };
}
