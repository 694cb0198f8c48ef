// Reads a player's name: its words, and the hashes by which it is looked up.
import { isDigit } from "../text/scan";
import { folded } from "../text/wording";
import { append, mix } from "./hash";
import { remembering } from "./texts";

/** A full stop between digits is part of a version number, and an underscore is part of an account's name. */
const WORD = /(?:[^\s,.'’-]|(?<=\d)\.(?=\d))+/g;
export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

export interface NameKeys {
  /** Of the name exactly as it is written. */
  spelling: number;
  /** Without letter case, spaces and punctuation. */
  letters: number;
  /** Of its words in any order, and without accents too. */
  words: number;
  /** Of the first letters of its first two words, in either order. */
  initials: number;
  /**
   * Two like names share one of these three. The first two are of those initials, with the first and last letter of the
   * first or the second word. The third is of all the initials, for a name of more words.
   */
  firstWord: number;
  secondWord: number;
  allInitials: number;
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
    firstWord: 0,
    secondWord: 0,
    allInitials: 0,
    isAscii: true,
  };
  let count = 0;
  let word = 0;
  let first = 0;
  let last = 0;
  for (let at = 0; at <= name.length; at++) {
    const code = at < name.length ? name.charCodeAt(at) : SPACE;
    const isInNumber = code === FULL_STOP && isDigit(last) && isDigit(name.charCodeAt(at + 1) | 0);
    const letter = code < 128 && !isInNumber ? LETTERS[code] : code;
    keys.spelling = append(keys.spelling, code);
    if (code >= 128) keys.isAscii = false;
    if (letter !== 0) {
      if (last === 0) first = letter;
      word = append(word, letter);
    } else if (last !== 0) {
      const ends = word === first ? 0 : (first << 16) | last;
      keys.letters = mix(keys.letters, word);
      keys.words = (keys.words + mix(word, 0)) | 0;
      keys.allInitials = (keys.allInitials + mix(1, first)) | 0;
      if (count < 2) keys.initials = keys.allInitials;
      if (count === 0) keys.firstWord = ends;
      if (count === 1) keys.secondWord = ends;
      count++;
      word = 0;
    }
    last = letter;
  }
  keys.letters ||= 1;
  keys.firstWord &&= mix(keys.initials, keys.firstWord);
  keys.secondWord &&= mix(keys.initials, keys.secondWord);
  if (count < 3) keys.allInitials = 0;
  return keys;
}

const keysOfAny = remembering((name): NameKeys => ({
  ...keysOfAscii(wordsIn(folded(name)).join(" ")),
  spelling: keysOfAscii(name).spelling,
  letters: keysOfAscii(wordsIn(name.normalize().toLowerCase()).join(" ")).letters,
}));

export function keysOfName(name: string): NameKeys {
  const keys = keysOfAscii(name);
  return keys.isAscii ? keys : keysOfAny(name);
}

/** What typists write where a name is missing, and what books put in a name's place. */
const NOBODY = /^(?:N\.? ?N\.?|unknown|anonymous|amateur|allies|analysis|study)$/i;
export const isNobody = (name: string): boolean => NOBODY.test(name);
