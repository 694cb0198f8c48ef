// When two spellings are one player's name.
import { editDistance, folded } from "../text/wording";
import { BYE } from "./byes";
import { append, mix } from "./hash";

const SEPARATORS = " \t,.-_'’";
/** By ASCII code: the small letter, or 0 between words. */
const LETTERS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return SEPARATORS.includes(character) ? 0 : character.toLowerCase().charCodeAt(0);
});
const BETWEEN_WORDS = /[\s,._'’-]+/;
/** A slip in a shorter word too often makes another name. */
const SHORTEST_MISTYPED = 5;

export const NOBODY = /^(?:N\.? ?N\.?|unknown|anonymous)$/i;
/** What programs and typists write where a name is missing, and what books put in a name's place. */
const NO_NAME = /^[-?.*\s]*$|^(?:white|black|amateur|allies|analysis|study|player ?[12]?)$/i;
const NO_PLAYER = new RegExp([NO_NAME, NOBODY].map(({ source }) => source).join("|"), "i");

export const isNobody = (name: string): boolean => NO_PLAYER.test(name.trim()) || BYE.test(name);

const wordsOf = (name: string): string[] => folded(name).split(BETWEEN_WORDS).filter(Boolean);

export interface NameKeys {
  spelling: number;
  /** Of the words, in any order, case and punctuation. */
  words: number;
  /** Of the first letters of the first two words, in either order. */
  initials: number;
}

/** Fills `keys`, and copies the name to an offset in `units`. */
export function readName(name: string, keys: NameKeys, units: Uint16Array, unit: number): void {
  if (!readAsWritten(name, keys, units, unit)) readFolded(name, keys);
}

function readFolded(name: string, keys: NameKeys): void {
  const { spelling } = keys;
  const words = wordsOf(name).join(" ");
  readAsWritten(words, keys, new Uint16Array(words.length), 0);
  keys.spelling = spelling;
}

/** In one pass, since every game of a database comes by here. False if the name is not ASCII. */
function readAsWritten(name: string, keys: NameKeys, units: Uint16Array, unit: number): boolean {
  let spelling = 1;
  let words = 0;
  let initials = 0;
  let word = 0;
  let count = 0;
  let bits = 0;
  for (let at = 0; at < name.length; at++) {
    const code = name.charCodeAt(at);
    units[unit + at] = code;
    spelling = append(spelling, code);
    bits |= code;
    const letter = code < 128 ? LETTERS[code] : code;
    if (letter === 0) {
      words = (words + mix(word, 0)) | 0;
      word = 0;
    } else {
      if (word === 0 && count++ < 2) initials = (initials + mix(1, letter)) | 0;
      word = append(word, letter);
    }
  }
  keys.spelling = spelling || 1;
  keys.words = (words + mix(word, 0)) | 0;
  keys.initials = initials;
  return bits < 128;
}

/** One letter wrong, lost, added or swapped, but not the last: that parts Ivanov from Ivanova. */
function isMistyped(one: string, other: string): boolean {
  if (Math.min(one.length, other.length) < SHORTEST_MISTYPED || one.at(-1) !== other.at(-1)) return false;
  if (Math.abs(one.length - other.length) > 1) return false;
  const at = [...one].findIndex((_, index) => one[index] !== other[index]);
  const swapped = one.slice(0, at) + one[at + 1] + one[at] + one.slice(at + 2);
  return swapped === other || editDistance(one, other) === 1;
}

/** From the closest to the furthest. */
export const enum Likeness {
  /** But for case, accents and punctuation. */
  SameWords,
  Reordered,
  /** An initial for a name, or one slip. */
  Near,
  /** A name is cut short or left out, as in Alex and Alexander, but also Ann and Anna. Or a slip beside a bare initial. */
  Shortened,
  Other,
}

function likenessInOrder(one: string[], other: string[]): Likeness {
  const count = Math.min(one.length, other.length);
  let likeness = one.length === other.length ? Likeness.Near : Likeness.Shortened;
  let [same, sameInitials, slips] = [0, 0, 0];
  for (let index = 0; index < count; index++) {
    const [short, long] = [one[index], other[index]].sort((a, b) => a.length - b.length);
    if (short === long && short.length > 1) same++;
    else if (short === long) sameInitials++;
    else if (long.startsWith(short)) likeness = short.length > 1 ? Likeness.Shortened : likeness;
    else if (++slips > 1 || !isMistyped(short, long)) return Likeness.Other;
  }
  if (count > 1 && same > 0) return likeness;
  return slips === 1 && sameInitials > 0 ? Likeness.Shortened : Likeness.Other;
}

export function likenessOf(name: string, otherName: string): Likeness {
  // Numbers tell versions of an engine apart, and accounts on a server.
  if (name.replace(/\D/g, "") !== otherName.replace(/\D/g, "")) return Likeness.Other;
  const [one, other] = [wordsOf(name), wordsOf(otherName)];
  if (one.join("") === other.join("")) return Likeness.SameWords;
  if (one.toSorted().join() === other.toSorted().join()) return Likeness.Reordered;
  const surnameFirst = (words: string[]): string[] => [...words.slice(-1), ...words.slice(0, -1)];
  return Math.min(
    likenessInOrder(one, other),
    likenessInOrder(surnameFirst(one), other),
    likenessInOrder(one, surnameFirst(other)),
  );
}
