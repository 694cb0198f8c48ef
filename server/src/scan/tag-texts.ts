// The tags of the game that was scanned last. Each distinct value, and each distinct list of names, is decoded only once.
import { namesOf } from "../pgn/plain-tag";
import { decode } from "../text/utf8";
import { Area, MOST_TAGS, TagField } from "./layout";
import { type Scan } from "./module";

/** Which tags a game has, in their order. The games of one source nearly all share a few such lists. */
export interface TagNames {
  /** In their usual case, if they are known ones. */
  usual: readonly string[];
  written: readonly string[];
  hasRepeat: boolean;
  /** The index of the first such tag, or -1. */
  fen: number;
  setUp: number;
  variant: number;
  result: number;
}

/** All by the scan's numbers. */
const texts: string[] = [];
const lists = new Map<number, TagNames>();
const memories: unknown[][] = [];
/** By tag: the number of its value, and the scan's `serial` for which that holds. Several readers ask for one value. */
const numbers = new Int32Array(MOST_TAGS);
const serials = new Float64Array(MOST_TAGS).fill(-1);

function add(number: number, text: string): string {
  if (number === 0) {
    texts.length = 0;
    lists.clear();
    serials.fill(-1);
    for (const meanings of memories) meanings.length = 0;
  }
  texts.push(text);
  return text;
}

function addValue({ tags, bytes }: Scan, index: number, number: number): void {
  const start = tags[index * TagField.Count + TagField.ValueAddress];
  add(number, decode(bytes, start, start + tags[index * TagField.Count + TagField.ValueBytes]));
}

function numberOfValue(scan: Scan, index: number): number {
  if (serials[index] === scan.serial) return numbers[index];
  let number = scan.calls.numberOfValue(index);
  if (number < 0) addValue(scan, index, (number = ~number));
  serials[index] = scan.serial;
  return (numbers[index] = number);
}

export const valueOfTag = (scan: Scan, index: number): string => texts[numberOfValue(scan, index)];

/** Gives `read` of a tag's value, which it remembers for as long as the scan does. */
export function rememberingValues<Meaning>(
  read: (text: string) => Meaning,
): (scan: Scan, index: number) => Meaning {
  const meanings: (Meaning | undefined)[] = [];
  memories.push(meanings);
  return (scan, index) => {
    const number = numberOfValue(scan, index);
    while (meanings.length <= number) meanings.push(undefined);
    return (meanings[number] ??= read(texts[number]));
  };
}

function readNames(text: string): TagNames {
  const names = text.trimEnd().split(" ").map(namesOf);
  const usual = names.map(({ name }) => name);
  const written = names.map(({ written }) => written);
  const [fen, setUp, variant, result] = ["FEN", "SetUp", "Variant", "Result"].map((name) =>
    usual.indexOf(name),
  );
  return { usual, written, hasRepeat: new Set(usual).size < usual.length, fen, setUp, variant, result };
}

export function namesOfTags(scan: Scan): TagNames {
  let number = scan.calls.numberOfNames();
  if (number < 0) {
    const start = scan.calls.addressOf(Area.Names);
    add((number = ~number), decode(scan.bytes, start, start + scan.calls.lengthOfNames()));
  }
  let names = lists.get(number);
  if (!names) lists.set(number, (names = readNames(texts[number])));
  return names;
}
