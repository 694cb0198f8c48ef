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
  isAscii: boolean;
}

const FULL_STOP = 0x2e;
/** By ASCII code: the small letter, or 0 between words. */
const LETTERS = Uint8Array.from(
  { length: 128 },
  (_, code) => wordsIn(String.fromCharCode(code)).at(0)?.toLowerCase().charCodeAt(0) ?? 0,
);

/** Hot path: finds the words of `WORD` in one pass, which is several times as quick as looking the name up. */
function keysOfAscii(name: string): NameKeys {
  let [spelling, letters, words, initials, word, count, bits] = [1, 1, 0, 0, 0, 0, 0];
  for (let at = 0; at <= name.length; at++) {
    const code = at < name.length ? name.charCodeAt(at) : 0x20;
    const isInNumber =
      code === FULL_STOP &&
      at > 0 &&
      at + 1 < name.length &&
      isDigit(name.charCodeAt(at - 1)) &&
      isDigit(name.charCodeAt(at + 1));
    const letter = code < 128 && !isInNumber ? LETTERS[code] : code;
    spelling = append(spelling, code);
    bits |= code;
    if (letter !== 0) {
      if (word === 0 && count++ < 2) initials = (initials + mix(1, letter)) | 0;
      word = append(word, letter);
    } else if (word !== 0) {
      letters = mix(letters, word);
      words = (words + mix(word, 0)) | 0;
      word = 0;
    }
  }
  return { spelling, letters: letters || 1, words, initials, isAscii: bits < 128 };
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
