import type { Color } from "../chess/piece";
import { type Keeper, Seat, type Summary } from "./summary";

/** An engine match can give thousands of games one key, and comparing each with each would take too long. */
const MOST_TRIED = 64;

const enum Entry {
  /** The entry before it with its key, or 0. */
  Previous,
  /** The index of its game's keeper, doubled, plus the side. */
  Keeper,
  Offset,
  Count,
}

/** The seats of earlier games, by a hash. A `Map` of them would take several times the time and the heap. */
export class Seen {
  private readonly keepers: Keeper[] = [];
  /** The latest, which most games share. */
  private keeper: Keeper | undefined;
  /** Each key beside its latest entry, so that a new key costs one read of memory. Under half full. */
  private slots = new Int32Array(16);
  /** Keys go by their highest bits, so that growing reads and writes in order. */
  private shift = 29;
  private entries = new Int32Array(4 * Entry.Count);
  private last = 0;

  add(key: number, { keeper, at }: Summary, side: Color): void {
    const entry = (this.last += Entry.Count);
    if (entry === this.entries.length) this.grow();
    if (keeper !== this.keeper) this.keepers.push((this.keeper = keeper));
    const { slots, entries } = this;
    const slot = this.slotOf(key);
    entries[entry + Entry.Previous] = slots[slot + 1];
    entries[entry + Entry.Keeper] = 2 * (this.keepers.length - 1) + side;
    entries[entry + Entry.Offset] = at;
    slots[slot] = key;
    slots[slot + 1] = entry;
  }

  has(key: number): boolean {
    return this.slots[this.slotOf(key) + 1] !== 0;
  }

  /** The latest with this key that passes. Hashes can be equal by chance, so `test` must not rely on the key. */
  find(key: number, test: (earlier: Seat) => boolean, mostTried = MOST_TRIED): Seat | undefined {
    let entry = this.slots[this.slotOf(key) + 1];
    for (let tried = 0; entry > 0 && tried < mostTried; tried++) {
      const seat = this.seatOf(entry);
      if (test(seat)) return seat;
      entry = this.entries[entry + Entry.Previous];
    }
    return undefined;
  }

  /** In their order. */
  *all(): Generator<Seat> {
    for (let entry: number = Entry.Count; entry <= this.last; entry += Entry.Count) yield this.seatOf(entry);
  }

  private seatOf(entry: number): Seat {
    const packed = this.entries[entry + Entry.Keeper];
    return new Seat(
      this.keepers[packed >> 1].gameAt(this.entries[entry + Entry.Offset]),
      (packed & 1) as Color,
    );
  }

  /** The key's slot, or the free one that it would take. */
  private slotOf(key: number): number {
    const { slots } = this;
    let slot = (key >>> this.shift) << 1;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const { slots, entries } = this;
    this.slots = new Int32Array(4 * slots.length);
    this.shift -= 2;
    this.entries = new Int32Array(4 * entries.length);
    this.entries.set(entries);
    for (let old = 0; old < slots.length; old += 2) {
      if (slots[old + 1] === 0) continue;
      const slot = this.slotOf(slots[old]);
      this.slots[slot] = slots[old];
      this.slots[slot + 1] = slots[old + 1];
    }
  }
}
