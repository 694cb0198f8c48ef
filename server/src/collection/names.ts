// How alike two names are, by their letters alone. players.ts adds what the games show.
import { editDistance } from "../text/wording";
import { keysOfName, plainWordsOf } from "./name-keys";
import { type Seat, SeatField } from "./summary";
import { remembering } from "./texts";

/** From the closest to the furthest. */
export const enum Likeness {
  /** But for letter case, spaces and punctuation. */
  SameLetters,
  /** But for accents too, and for where the surname stands: "Sørby, Ola" and "Ola Sorby". */
  SameWords,
  /** An initial for a word: "Berg, Ann" and "Berg, A". */
  Initial,
  /** A typo, a given name left out, or the words in another order. */
  Close,
  /** Just as often two people: Ann and Anna, "Hansen, J" and "Hanson, J", or "Li, Wei" and "Wei, Li". */
  Loose,
  /** More words, and no comma to show that it is a person's name: "Stockfish dev" and "Stockfish dev NNUE". */
  Longer,
  Other,
}

/** A name with more is a title, and is not turned round. */
const MOST_WORDS = 6;
/** What is left of a letter that could not be decoded. */
const LOST_LETTER = "\ufffd";
/** In letters. A word may have one typo for each so many, up to two. */
const LETTERS_A_TYPO = 5;

/** Letters wrong, lost, added or swapped, but not the last: that parts Ivanov from Ivanova. */
function isMistyped(short: string, long: string): boolean {
  if (short.length === long.length && (short + long).includes(LOST_LETTER))
    return [...short].every(
      (letter, at) => [long[at], LOST_LETTER].includes(letter) || long[at] === LOST_LETTER,
    );
  const allowed = Math.min(2, Math.floor(short.length / LETTERS_A_TYPO));
  if (long.length - short.length > allowed || allowed === 0 || short.at(-1) !== long.at(-1)) return false;
  const at = [...short].findIndex((letter, index) => letter !== long[index]);
  const swapped = short.slice(0, at) + short[at + 1] + short[at] + short.slice(at + 2);
  const hasOneTypo = short.slice(short.length === long.length ? at + 1 : at) === long.slice(at + 1);
  return swapped === long || hasOneTypo || (allowed > 1 && editDistance(short, long) <= allowed);
}

/** Compares word by word, as far as the shorter name goes. `other` is read round from its word at `turn`. */
function likenessInOrder(one: string[], other: string[], turn: number): Likeness {
  const count = Math.min(one.length, other.length);
  let likeness = one.length === other.length ? Likeness.Initial : Likeness.Close;
  let sameWords = 0;
  let sameInitials = 0;
  let mistyped = "";
  for (let index = 0; index < count; index++) {
    const word = other[(index + turn) % other.length];
    const short = one[index].length <= word.length ? one[index] : word;
    const long = one[index].length <= word.length ? word : one[index];
    if (short === long && short.length > 1) sameWords++;
    else if (short === long) sameInitials++;
    else if (long.startsWith(short)) likeness = short.length > 1 ? Likeness.Loose : likeness;
    else if (mistyped === "" && isMistyped(short, long)) mistyped = short;
    else return Likeness.Other;
  }
  if (mistyped === "") return sameWords > 0 ? likeness : Likeness.Other;
  // A word with a typo is often another name, so the rest of the name must bear it out.
  if (sameWords > 0 || (sameInitials > 0 && mistyped.length >= 2 * LETTERS_A_TYPO))
    return one.length === other.length ? Math.max(likeness, Likeness.Close) : Likeness.Loose;
  return sameInitials > 0 ? Likeness.Loose : Likeness.Other;
}

const surnameOf = (name: string): string => plainWordsOf(name.split(",")[0]).join("");

/** Two names have the same letters in some order only if this is the same. */
function sumOfLetters(words: string[]): number {
  let sum = 0;
  for (const word of words) for (let at = 0; at < word.length; at++) sum += word.charCodeAt(at);
  return sum;
}

const partsOf = remembering((name) => {
  const words = plainWordsOf(name);
  const numbers = name.match(/(?:(?<=\s)-)?\d+/g)?.join();
  return { words, sum: sumOfLetters(words), numbers, hasComma: name.includes(",") };
});

/** Hot path: the hashes often spare reading the names. */
export const likenessOfSeats = (one: Seat, other: Seat): Likeness =>
  one.get(SeatField.Digits) === other.get(SeatField.Digits)
    ? likenessOf(one.name, other.name)
    : Likeness.Other;

export function likenessOf(name: string, otherName: string): Likeness {
  const one = partsOf(name);
  const other = partsOf(otherName);
  // Numbers tell versions of an engine apart, and accounts on a server.
  if (one.numbers !== other.numbers) return Likeness.Other;
  const commas = Number(one.hasComma) + Number(other.hasComma);
  // A comma shows which word is the surname, so only a name without one may be turned round.
  const fixed = (one.hasComma ? one : other).words;
  const free = (one.hasComma ? other : one).words;
  const mayShareLetters = one.sum === other.sum;
  let likeness = Likeness.Other;
  for (let at = 0; at < (commas === 2 || free.length > MOST_WORDS ? 1 : free.length); at++) {
    if (
      mayShareLetters &&
      fixed.join("") === [...free.slice(at), ...free.slice(0, at)].join("") &&
      (commas < 2 || surnameOf(name) === surnameOf(otherName))
    )
      return keysOfName(name).letters === keysOfName(otherName).letters
        ? Likeness.SameLetters
        : Likeness.SameWords;
    likeness = Math.min(likeness, likenessInOrder(fixed, free, at));
  }
  if (
    likeness === Likeness.Other &&
    mayShareLetters &&
    fixed.includes(free[0]) &&
    fixed.toSorted().join() === free.toSorted().join()
  )
    return commas === 2 ? Likeness.Loose : Likeness.Close;
  if (commas > 0 || likeness === Likeness.Other) return likeness;
  if (fixed.length !== free.length)
    return Math.min(fixed.length, free.length) > 1 ? Likeness.Longer : Likeness.Other;
  // The A of "Engine A" is no initial. That of "A. Berg" is.
  return likeness === Likeness.Initial && !/\p{L}\./u.test(`${name} ${otherName}`)
    ? Likeness.Close
    : likeness;
}
