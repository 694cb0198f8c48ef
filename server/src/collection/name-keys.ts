// Reads a player's name: its words, and the hashes by which it is looked up.
import { isDigit } from "../text/scan";
import { folded } from "../text/wording";
import { append, mix } from "./hash";
import { remembering } from "./texts";

/** A full stop between digits is part of a version number. */
const WORD = /(?:[^\s,._'’-]|(?<=\d)\.(?=\d))+/g;
const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

export interface NameKeys {
  /** Of the name exactly as it is written. */
  spelling: number;
  /** Without letter case, spaces and punctuation. */
  letters: number;
  /** Of its words in any order, and without accents too. */
  words: number;
  /** Of the first letters of its first two words, in either order. */
  initials: number;
  /** Of its digits, or 0. Names with other numbers are never alike. */
  digits: number;
  /**
   * Two like names share one of these, or 0 where a name has none: its letters in any order; its first word; the first
   * two initials, with the ends of the first or the second word; and all the initials of a longer name.
   */
  likeKeys: number[];
  isAscii: boolean;
}

const SPACE = 0x20;
const FULL_STOP = 0x2e;
/** By ASCII code: the small letter, or 0 between words. */
const LETTERS = Uint8Array.from(
  { length: 128 },
  (_, code) => wordsIn(String.fromCharCode(code)).at(0)?.toLowerCase().charCodeAt(0) ?? 0,
);

/** Hot path: finds the words of `WORD` in one pass, which is several times as quick as looking the name up. */
function keysOfAscii(name: string): NameKeys {
  const keys = {
    spelling: 1,
    letters: 1,
    words: 0,
    initials: 0,
    digits: 0,
    likeKeys: [0, 0, 0, 0, 0],
    isAscii: true,
  };
  const { likeKeys } = keys;
  let count = 0;
  let word = 0;
  let first = 0;
  let last = 0;
  for (let at = 0; at <= name.length; at++) {
    const code = at < name.length ? name.charCodeAt(at) : SPACE;
    const isInNumber = code === FULL_STOP && isDigit(last) && isDigit(name.charCodeAt(at + 1) | 0);
    const letter = code < 128 && !isInNumber ? LETTERS[code] : code;
    keys.spelling = append(keys.spelling, code);
    if (isDigit(code)) keys.digits = append(keys.digits, code);
    if (code >= 128) keys.isAscii = false;
    if (letter !== 0) {
      if (last === 0) first = letter;
      word = append(word, letter);
      likeKeys[0] = (likeKeys[0] + mix(2, letter)) | 0;
    } else if (last !== 0) {
      keys.letters = mix(keys.letters, word);
      keys.words = (keys.words + mix(word, 0)) | 0;
      likeKeys[4] = (likeKeys[4] + mix(1, first)) | 0;
      if (count === 0) likeKeys[1] = word;
      if (count < 2) {
        keys.initials = likeKeys[4];
        likeKeys[2 + count] = word === first ? 0 : (first << 14) ^ last;
      }
      count++;
      word = 0;
    }
    last = letter;
  }
  keys.letters ||= 1;
  likeKeys[2] &&= mix(keys.initials, likeKeys[2]);
  likeKeys[3] &&= mix(keys.initials, likeKeys[3]);
  if (count < 3) likeKeys[4] = 0;
  return keys;
}

/** The characters of Windows-1252 for the bytes from 0x80 to 0x9f. Those after them are Latin-1's. */
const HIGH_BYTES = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const DECODED_TWICE = new RegExp(`[Â-ÆÐÑ][${HIGH_BYTES}\\x80-\\xbf]|á[º»][${HIGH_BYTES}\\x80-\\xbf]`, "g");

/** Turns a Latin or Cyrillic letter back whose UTF-8 was read as Windows-1252, as Ã¶ for ö. */
const undamaged = (name: string): string =>
  name.replace(DECODED_TWICE, (letters) => {
    const bytes = [...letters].map((one) =>
      HIGH_BYTES.includes(one) ? 0x80 + HIGH_BYTES.indexOf(one) : one.charCodeAt(0),
    );
    return decodeURIComponent(bytes.map((byte) => `%${byte.toString(16)}`).join(""));
  });

/** A name's words without letter case and accents. */
export const plainWordsOf = (name: string): string[] => wordsIn(folded(undamaged(name)));

const keysOfAny = remembering((name): NameKeys => {
  const keys = keysOfAscii(plainWordsOf(name).join(" "));
  ({ spelling: keys.spelling, digits: keys.digits } = keysOfAscii(name));
  keys.letters = keysOfAscii(wordsIn(name.normalize().toLowerCase()).join(" ")).letters;
  return keys;
});

export function keysOfName(name: string): NameKeys {
  const keys = keysOfAscii(name);
  return keys.isAscii ? keys : keysOfAny(name);
}

/** What typists write where a name is missing, and what books put in a name's place. */
const NOBODY = /^(?:N\.? ?N\.?|unknown|anonymous|amateur|allies|analysis|study)$/i;
export const isNobody = (name: string): boolean => NOBODY.test(name);

/** What programs write for both players. These are also real names, which a game with a round is taken to have. */
export const arePlaceholders = (white: string, black: string): boolean =>
  /^(?:white|player ?1)$/i.test(white) && /^(?:black|player ?2)$/i.test(black);
