// How alike two names are, by their letters alone. players.ts adds what the games show.
import { editDistance, folded } from "../text/wording";
import { wordsIn } from "./name-keys";
import { remembering } from "./texts";

/** What is left of a letter that was read in the wrong encoding, as Ã¶ is of ö. */
const DAMAGED_LETTER = /[Â-Å][^ -~À-ÿ]|\ufffd/g;
const plainWordsOf = remembering((name) => wordsIn(folded(name.replace(DAMAGED_LETTER, "?"))));
/** A name with more is a title, and is not turned round. */
const MOST_WORDS = 6;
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
  if (short.length === long.length && (short.includes("?") || long.includes("?")))
    return [...short].every((letter, at) => letter === long[at] || letter === "?" || long[at] === "?");
  const allowed = Math.min(2, Math.floor(short.length / LETTERS_A_TYPO));
  if (long.length - short.length > allowed || allowed === 0 || short.at(-1) !== long.at(-1)) return false;
  const at = [...short].findIndex((letter, index) => letter !== long[index]);
  const swapped = short.slice(0, at) + short[at + 1] + short[at] + short.slice(at + 2);
  const hasOneTypo = short.slice(short.length === long.length ? at + 1 : at) === long.slice(at + 1);
  return swapped === long || hasOneTypo || (allowed > 1 && editDistance(short, long) <= allowed);
}

/** Compares word by word, as far as the shorter name goes. */
function likenessInOrder(one: string[], other: string[]): Likeness {
  const count = Math.min(one.length, other.length);
  let likeness = one.length === other.length ? Likeness.Initial : Likeness.Close;
  let [sameWords, sameInitials, mistyped] = [0, 0, ""];
  for (let index = 0; index < count; index++) {
    const [short, long] =
      one[index].length <= other[index].length ? [one[index], other[index]] : [other[index], one[index]];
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
  const [fixed, free] = (name.includes(",") ? [name, otherName] : [otherName, name]).map(plainWordsOf);
  if (fixed.join("") === free.join("")) return Likeness.Same;
  if (fixed.every((word) => free.includes(word)) && fixed.toSorted().join() === free.toSorted().join())
    return commas === 2 ? Likeness.Close : Likeness.Same;
  // Only a person has given names to leave out. "Stockfish dev" and "Stockfish dev NNUE" are two builds.
  if (commas === 0 && fixed.length !== free.length) return Likeness.Other;
  let likeness = likenessInOrder(fixed, free);
  for (let at = 1; commas < 2 && at < Math.min(free.length, MOST_WORDS); at++)
    likeness = Math.min(likeness, likenessInOrder(fixed, [...free.slice(at), ...free.slice(0, at)]));
  return likeness;
}
