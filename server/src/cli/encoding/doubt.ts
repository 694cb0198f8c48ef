// A guessed encoding may be wrong. What reads as a space, a sign or a backslash may then be part of a letter.
import type { Finding, Fix } from "../../lint/rule";
import { applyEdits } from "../../text/span";
import type { Spellings } from "./spelling";

/** Characters above ASCII, each with what could be its second byte. */
const WORD = /(?:[^\0-\x7f](?:\\+|\}+|[@-~])?){1,500}/g;
/** What Windows-1252 has that means something among moves and tags. */
export const SIGNS = "\xa0±½¼¾…–—×†‡“”„";
const ONLY_SIGNS = new RegExp(`^[${SIGNS}@-[\\]-~]+$`);
const NON_LATIN = new RegExp(`(?:[^\\0-\\x7f${SIGNS}][${SIGNS}]?){3}`);
/** A sign against small letters that are no move and no tag's name. In DOS, the á of está is a no-break space. */
const IN_WORD = /[a-z][\xa0±½¼¾…–—†‡](?!["“])|[\xa0±½¼¾…–—†‡][a-z]+(?![a-z×:.]*\d|[a-z]|\.p)/;
const ADVICE = "The file's encoding is a guess, so this is not fixed. Name it with --encoding.";

/** Signs among moves and tags, such as ½-½, as against signs within a word of letters. */
function isPlainSign(text: string, word: string, at: number): boolean {
  const before = text.charAt(at - 1);
  const around = before + text.slice(at, at + word.length + 6);
  const isPair =
    !/[\w.]$/.test(before) && /[a-z]$/i.test(word) && !/[\w-]/.test(text.charAt(at + word.length));
  return ONLY_SIGNS.test(word) && !IN_WORD.test(around) && !isPair;
}

/** The words of an entry that no change may touch. Beside another script, even a plain sign may be a letter. */
export function doubtfulWords(text: string, guessed: Spellings): string[] {
  if (guessed.size === 0) return [];
  const words = [...text.matchAll(WORD)].filter(({ 0: word, index }) =>
    word.split("").some((_, offset) => guessed.has(index + offset)),
  );
  const hasOtherScript = words.some(([word]) => NON_LATIN.test(word));
  return words.flatMap(({ 0: word, index }) =>
    hasOtherScript || !isPlainSign(text, word, index) ? word : [],
  );
}

export function keepsWords(before: string, after: string, words: readonly string[]): boolean {
  if (words.length === 0) return true;
  const gains = new Map(words.map((word) => [word, 0]));
  const count = (text: string, step: number): void =>
    text.match(WORD)?.forEach((word) => gains.has(word) && gains.set(word, (gains.get(word) ?? 0) + step));
  count(before, -1);
  count(after, 1);
  return [...gains.values()].every((gain) => gain >= 0);
}

function harms(text: string, { edits }: Fix, words: readonly string[]): boolean {
  const isNear = edits.some(({ start, end }) =>
    /[^\0-\x7f]/.test(text.slice(Math.max(0, start - 3), end + 1)),
  );
  return isNear && !keepsWords(text, applyEdits(text, edits), words);
}

/** Takes from the findings each safe fix that would alter a doubtful word, and says why. */
export function sparingWords(findings: Finding[], text: string, words: readonly string[] = []): Finding[] {
  if (words.length === 0) return findings;
  return findings.map((finding) =>
    finding.fixes?.().some((fix) => fix.isSafe && harms(text, fix, words))
      ? { ...finding, message: `${finding.message} ${ADVICE}`, fixes: undefined }
      : finding,
  );
}
