import type { Color } from "../chess/piece";
import { Seat, type Summary } from "./summary";

/** An engine match can give thousands of games one key, and comparing each with each would take too long. */
const MOST_TRIED = 64;

/** The seats of earlier games, by a hash. A `Map` of them would take several times the time and the heap. */
export class SeatIndex {
  /** In their order. An entry is an index into this, plus 1. */
  readonly games: Summary[] = [];
  /** For each entry: the one before it with its key or 0, doubled, plus its side. */
  private links = new Int32Array(4);
  /** Each key beside its latest entry, so that a new key costs one read of memory. Under half full. */
  private slots = new Int32Array(16);
  /** Keys go by their highest bits, so that growing reads and writes in order. */
  private shift = 29;

  add(key: number, game: Summary, side: Color): void {
    const entry = this.games.push(game);
    if (entry === this.links.length) this.grow();
    const { slots } = this;
    const slot = this.slotOf(key);
    this.links[entry] = 2 * slots[slot + 1] + side;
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
      const seat = new Seat(this.games[entry - 1], (this.links[entry] & 1) as Color);
      if (test(seat)) return seat;
      entry = this.links[entry] >> 1;
    }
    return undefined;
  }

  /** All that pass among the latest with this key, the earliest first. */
  filter(key: number, test: (earlier: Seat) => boolean): Seat[] {
    const seats: Seat[] = [];
    this.find(key, (seat) => test(seat) && seats.push(seat) < 0);
    return seats.reverse();
  }

  /** The key's slot, or the free one that it would take. */
  private slotOf(key: number): number {
    const { slots } = this;
    let slot = (key >>> this.shift) << 1;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const { slots, links } = this;
    this.slots = new Int32Array(4 * slots.length);
    this.shift -= 2;
    (this.links = new Int32Array(4 * links.length)).set(links);
    for (let old = 0; old < slots.length; old += 2) {
      if (slots[old + 1] === 0) continue;
      const slot = this.slotOf(slots[old]);
      this.slots[slot] = slots[old];
      this.slots[slot + 1] = slots[old + 1];
    }
  }
}
