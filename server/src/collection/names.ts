// How alike two names are, by their letters alone. players.ts adds what the games show.
import { isDigit } from "../text/scan";
import { editDistance, folded } from "../text/wording";
import { append, mix } from "./hash";
import { remembering } from "./texts";

/** A full stop between digits is part of a version number, and an underscore is part of an account's name. */
const WORD = /(?:[^\s,.'’-]|(?<=\d)\.(?=\d))+/g;
/** What is left of a letter that was read in the wrong encoding, as Ã¶ is of ö. */
const DAMAGED_LETTER = /[Â-Å][^ -~À-ÿ]|\ufffd/g;
const split = (text: string): string[] => text.match(WORD) ?? [];

/** The hashes by which a name is looked up. */
export interface NameKeys {
  /** Of the name exactly as it is written. */
  spelling: number;
  /** Without letter case, spaces and punctuation. */
  letters: number;
  /** Of its words in any order, and without accents too. */
  words: number;
  /** Of the first letters of its first two words, and of all its words, in any order. */
  initials: number;
  allInitials: number;
  isAscii: boolean;
}

const FULL_STOP = 0x2e;
/** By ASCII code: the small letter, or 0 between words. */
const LETTERS = Uint8Array.from(
  { length: 128 },
  (_, code) => split(String.fromCharCode(code)).at(0)?.toLowerCase().charCodeAt(0) ?? 0,
);

/** Hot path: finds the words of `WORD` in one pass, which is several times as quick as looking the name up. */
function keysOfAscii(name: string): NameKeys {
  let [spelling, letters, words, initials, allInitials, word, count, bits] = [1, 1, 0, 0, 0, 0, 0, 0];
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
      if (word === 0) allInitials = (allInitials + mix(1, letter)) | 0;
      if (word === 0 && count++ < 2) initials = allInitials;
      word = append(word, letter);
    } else if (word !== 0) {
      letters = mix(letters, word);
      words = (words + mix(word, 0)) | 0;
      word = 0;
    }
  }
  return { spelling, letters: letters || 1, words, initials, allInitials, isAscii: bits < 128 };
}

const keysOfAny = remembering((name): NameKeys => ({
  ...keysOfAscii(split(folded(name)).join(" ")),
  spelling: keysOfAscii(name).spelling,
  letters: keysOfAscii(split(name.normalize().toLowerCase()).join(" ")).letters,
}));

export function keysOfName(name: string): NameKeys {
  const keys = keysOfAscii(name);
  return keys.isAscii ? keys : keysOfAny(name);
}

/** What typists write where a name is missing, and what books put in a name's place. */
const NOBODY = /^(?:N\.? ?N\.?|unknown|anonymous|amateur|allies|analysis|study)$/i;
export const isNobody = (name: string): boolean => NOBODY.test(name);

const wordsOf = remembering((name) => split(folded(name.replace(DAMAGED_LETTER, "?"))));
const numbersIn = (name: string): string | undefined => name.match(/\d+/g)?.join();

/** From the closest to the furthest. */
export const enum Likeness {
  /** The same words: "Sørby, Ola" and "Ola Sorby". */
  Same,
  /** An initial for a word: "Berg, Ann" and "Berg, A". */
  Initial,
  /** A typo, a given name left out, or the surname and the given name swapped. */
  Close,
  /** Just as often two people: Ann and Anna, or "Hansen, J" and "Hanson, J". */
  Loose,
  Other,
}

/** In letters. A word may have one typo for each so many, up to two. */
const LETTERS_A_TYPO = 5;

/** Letters wrong, lost, added or swapped, but not the last: that parts Ivanov from Ivanova. */
function isMistyped(short: string, long: string): boolean {
  if (short.length === long.length && /\?/.test(short + long))
    return [...short].every((letter, at) => letter === long[at] || letter === "?" || long[at] === "?");
  const allowed = Math.min(2, Math.floor(short.length / LETTERS_A_TYPO));
  if (long.length - short.length > allowed || allowed === 0 || short.at(-1) !== long.at(-1)) return false;
  const at = [...short].findIndex((letter, index) => letter !== long[index]);
  const swapped = short.slice(0, at) + short[at + 1] + short[at] + short.slice(at + 2);
  return swapped === long || editDistance(short, long) <= allowed;
}

/** Compares word by word, as far as the shorter name goes. */
function likenessInOrder(one: string[], other: string[]): Likeness {
  const count = Math.min(one.length, other.length);
  let likeness = one.length === other.length ? Likeness.Initial : Likeness.Close;
  let [sameWords, sameInitials, mistyped] = [0, 0, ""];
  for (let index = 0; index < count; index++) {
    const [short, long] = [one[index], other[index]].sort((a, b) => a.length - b.length);
    if (short === long && short.length > 1) sameWords++;
    else if (short === long) sameInitials++;
    else if (long.startsWith(short)) likeness = short.length > 1 ? Likeness.Loose : likeness;
    else if (mistyped === "" && isMistyped(short, long)) mistyped = short;
    else return Likeness.Other;
  }
  if (mistyped === "") return count > 1 && sameWords > 0 ? likeness : Likeness.Other;
  // A short word with a typo is often another name, so the rest of the name must bear it out.
  if (sameWords > 0 || mistyped.length >= 2 * LETTERS_A_TYPO) return Math.max(likeness, Likeness.Close);
  return sameInitials > 0 ? Likeness.Loose : Likeness.Other;
}

export function likenessOf(name: string, otherName: string): Likeness {
  // Numbers tell versions of an engine apart, and accounts on a server.
  if (numbersIn(name) !== numbersIn(otherName)) return Likeness.Other;
  const commas = Number(name.includes(",")) + Number(otherName.includes(","));
  // A comma shows which word is the surname, so only a name without one may be turned round.
  const [fixed, free] = (name.includes(",") ? [name, otherName] : [otherName, name]).map(wordsOf);
  if (fixed.join("") === free.join("")) return Likeness.Same;
  if (fixed.toSorted().join() === free.toSorted().join())
    return commas === 2 ? Likeness.Close : Likeness.Same;
  // Only a person has given names to leave out. "Stockfish dev" and "Stockfish dev NNUE" are two builds.
  if (commas === 0 && fixed.length !== free.length) return Likeness.Other;
  const orders = commas === 2 ? [free] : free.map((_, at) => [...free.slice(at), ...free.slice(0, at)]);
  return Math.min(Likeness.Other, ...orders.map((words) => likenessInOrder(fixed, words)));
}
