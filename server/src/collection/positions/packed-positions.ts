// The positions of one game, packed so that millions fit in memory and can be searched in a few milliseconds.
import type { Key } from "../../chess/key";
import type { PositionList } from "../../game/position-list";
import { LineTable, type Place, type Range, startOfNextLine } from "../../text/lines";
import { lastPassing } from "../../text/span";

/** Entries share their arrays, since each typed array costs as much as a dozen positions. */
class Slab {
  readonly keys: Float64Array;
  /** The same bytes, whose halves are quicker to compare. */
  readonly words: Uint32Array;
  readonly numbers: Uint32Array;
  keyCount = 0;
  numberCount = 0;

  constructor(keyRoom: number, numberRoom: number) {
    this.keys = new Float64Array(keyRoom);
    this.words = new Uint32Array(this.keys.buffer);
    this.numbers = new Uint32Array(numberRoom);
  }
}

const SLAB_KEYS = 1 << 15;
/** A database needs about a sixth more numbers than keys. */
const SLAB_NUMBERS = Math.round(1.17 * SLAB_KEYS);
let shared = new Slab(0, 0);

function slabFor(keyCount: number, numberCount: number): Slab {
  if (numberCount > SLAB_KEYS / 8) return new Slab(keyCount, numberCount);
  const isFull =
    shared.keyCount + keyCount > shared.keys.length ||
    shared.numberCount + numberCount > shared.numbers.length;
  return isFull ? (shared = new Slab(SLAB_KEYS, SLAB_NUMBERS)) : shared;
}

/** A place is a move's offset, its length in 7 bits, and a bit for the main line. No game has 2 ** 24 characters. */
const LONGEST_WORD = 127;

/** Keys to look for. Nearly every other key is turned away by one look into a table. */
export class KeyFilter {
  readonly table = new Uint8Array(1 << 16);

  constructor(readonly keys: ReadonlySet<Key>) {
    const words = new Uint32Array(Float64Array.from(keys).buffer);
    for (let at = 0; at < words.length; at += 2) this.table[slotOf(words, at)] = 1;
  }
}

const slotOf = (words: Uint32Array, at: number): number => ((words[at] ^ words[at + 1]) >>> 8) & 0xffff;

/**
 * The tags take most of a game's lines, and only the start can be among them. So it adds the start's line and that
 * line's offset, the first move's line, and the offset of each line from there on. Gives how many those are.
 */
function addLines(numbers: number[], list: PositionList, text: string): number {
  if (list.count === 0) return 0;
  let [first, last] = [text.length, 0];
  for (let index = 1; index < list.count; index++) {
    first = Math.min(first, list.startOf(index));
    last = Math.max(last, list.startOf(index));
  }
  const lines = new LineTable(text);
  const start = lines.placeOf(list.startOf(0));
  const moves = lines.placeOf(Math.min(first, last));
  const count = numbers.push(start.line, list.startOf(0) - start.character, moves.line);
  for (
    let at = Math.min(first, last) - moves.character;
    at <= last && at < text.length;
    at = startOfNextLine(text, at)
  )
    numbers.push(at);
  return numbers.length - count;
}

/** Occurrences come game by game, so one game's jumps are sorted out at a time. */
let lastJumps: { of?: PackedPositions; byParent: Map<number, number[]> } = { byParent: new Map() };

/** The positions are numbered as in the list that they came from, and 0 is the start. */
export class PackedPositions {
  readonly count: number;
  private readonly slab: Slab;
  private readonly firstKey: number;
  /** The numbers are a place for each position, then the jumps, then lines as `addLines` writes them. */
  private readonly firstNumber: number;
  /** A jump is a position and its parent, where that is not the position before it. */
  private readonly jumpCount: number;
  private readonly lineCount: number;

  constructor(list: PositionList, text: string) {
    const { count } = list;
    const extra: number[] = [];
    for (let index = 1; index < count; index++)
      if (list.parentOf(index) !== index - 1) extra.push(index, list.parentOf(index));
    this.jumpCount = extra.length / 2;
    this.lineCount = addLines(extra, list, text);

    const slab = (this.slab = slabFor(count, count + extra.length));
    this.count = count;
    this.firstKey = slab.keyCount;
    this.firstNumber = slab.numberCount;
    for (let index = 0; index < count; index++) {
      const start = list.startOf(index);
      const length = Math.min(LONGEST_WORD, list.endOf(index) - start);
      slab.keys[slab.keyCount++] = list.keys[index];
      slab.numbers[slab.numberCount++] = (start << 8) | (length << 1) | (list.isMainLine(index) ? 1 : 0);
    }
    for (const number of extra) slab.numbers[slab.numberCount++] = number;
  }

  keyAt(index: number): Key {
    return this.slab.keys[this.firstKey + index];
  }

  /** The first position from `from` on that passes, or -1. */
  find({ table, keys }: KeyFilter, from: number): number {
    const { slab, firstKey, count } = this;
    const { words } = slab;
    for (let at = firstKey + from; at < firstKey + count; at++)
      if (table[slotOf(words, 2 * at)] === 1 && keys.has(slab.keys[at])) return at - firstKey;
    return -1;
  }

  /** Where the move that leads to a position starts in the entry's text. */
  offsetOf(index: number): number {
    return this.slab.numbers[this.firstNumber + index] >>> 8;
  }

  /** The position after the move that starts at an offset. */
  indexAt(offset: number): number {
    let index = this.count - 1;
    while (index > 0 && this.offsetOf(index) !== offset) index--;
    return index;
  }

  isMainLine(index: number): boolean {
    return (this.slab.numbers[this.firstNumber + index] & 1) === 1;
  }

  /** The same move by line and column, for an entry that starts at `origin`. */
  rangeOf(index: number, origin: Place): Range {
    const { numbers } = this.slab;
    const lines = this.firstNumber + this.count + 2 * this.jumpCount;
    const offset = this.offsetOf(index);
    const later = lastPassing(this.lineCount, (at) => numbers[lines + 3 + at] <= offset);
    const line = index === 0 ? numbers[lines] : numbers[lines + 2] + later;
    const character =
      offset - numbers[index === 0 ? lines + 1 : lines + 3 + later] + (line === 0 ? origin.character : 0);
    const length = (numbers[this.firstNumber + index] >> 1) & LONGEST_WORD;
    const start = { line: origin.line + line, character };
    return { start, end: { line: start.line, character: character + length } };
  }

  /** -1 for the start. */
  parentOf(index: number): number {
    const { numbers } = this.slab;
    const jumps = this.firstNumber + this.count;
    const jump = lastPassing(this.jumpCount, (at) => numbers[jumps + 2 * at] <= index);
    return jump >= 0 && numbers[jumps + 2 * jump] === index ? numbers[jumps + 2 * jump + 1] : index - 1;
  }

  /** The positions that follow one, the main move's first. */
  childrenOf(index: number): number[] {
    const { numbers } = this.slab;
    const jumps = this.firstNumber + this.count;
    const children = index + 1 < this.count && this.parentOf(index + 1) === index ? [index + 1] : [];
    if (this.jumpCount > 0 && lastJumps.of !== this) {
      lastJumps = { of: this, byParent: new Map() };
      for (let at = jumps; at < jumps + 2 * this.jumpCount; at += 2) {
        const siblings = lastJumps.byParent.get(numbers[at + 1]) ?? [];
        lastJumps.byParent.set(numbers[at + 1], siblings);
        siblings.push(numbers[at]);
      }
    }
    for (const child of (this.jumpCount > 0 && lastJumps.byParent.get(index)) || []) children.push(child);
    return children.length > 1 ? children.sort((a, b) => this.offsetOf(a) - this.offsetOf(b)) : children;
  }
}
