// Finds the games of a file again after it has been edited, sorted, opened or closed.
import { mix } from "../../collection/hash";
import { HashTable } from "../../collection/hash-table";
import type { Part } from "../../collection/positions/indexed-file";
import { repeatTask, type Task } from "../../text/task";
import { entryCountOf, type GameFile } from "./listed-file";

export const GONE = -1;

/** What each entry of a file is known by. */
class Hashes {
  readonly count: number;
  readonly tags: Int32Array;
  readonly moves: Int32Array;
  private readonly table = new HashTable();

  constructor(private readonly file: GameFile) {
    this.count = entryCountOf(file);
    [this.tags, this.moves] = [new Int32Array(this.count), new Int32Array(this.count)];
  }

  *read(): Task<this> {
    for (const part of this.file.parts) yield this.add(part);
    return this;
  }

  /** Must come before `lookUp`. */
  *fillTable(): Task<void> {
    yield* repeatTask(this.count, (at) => {
      const key = mix(this.tags[at], this.moves[at]);
      if (this.table.swap(key, at + 1) !== 0) this.table.swap(key, -1);
    });
  }

  /** For an entry of either file: 1 more than the number of its one equal here, 0 if there is none, and -1 if several. */
  lookUp(other: Hashes, at: number): number {
    const found = this.table.get(mix(other.tags[at], other.moves[at]));
    return found > 0 && this.tags[found - 1] !== other.tags[at] ? 0 : found;
  }

  private add({ page, from, to, shift }: Part): void {
    for (let entry = from; entry < to; entry++) {
      this.tags[shift + entry] = page.tagsHashOf(entry);
      this.moves[shift + entry] = page.movesHashOf(entry);
    }
  }
}

const isSamePart = (one: Part, other: Part | undefined): boolean =>
  one.page === other?.page && one.from === other.from && one.to === other.to && one.shift === other.shift;

/**
 * Gives the later number of an entry, or `GONE`. A game that has moved must be unchanged and have no equal, and one that
 * has kept its place must have kept its tags or its moves.
 */
export function* renumbering(earlier: GameFile, later: GameFile): Task<(index: number) => number> {
  if (earlier.parts.every((part, at) => isSamePart(part, later.parts[at]))) return (index) => index;
  const [old, now] = [yield* new Hashes(earlier).read(), yield* new Hashes(later).read()];
  yield* old.fillTable();
  yield* now.fillTable();
  return (index) => {
    const keepsPlaces = old.count === now.count;
    const [hasTags, hasMoves] = [old.tags[index] === now.tags[index], old.moves[index] === now.moves[index]];
    if (keepsPlaces && hasTags && hasMoves) return index;
    const found = now.lookUp(old, index);
    if (found !== 0) return found > 0 && old.lookUp(old, index) > 0 ? found - 1 : GONE;
    return keepsPlaces && (hasTags || hasMoves) && old.lookUp(now, index) === 0 ? index : GONE;
  };
}
