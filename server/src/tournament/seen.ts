import type { Color } from "../chess/piece";
import { Seat, type Summary } from "./summary";

/** An engine match can give thousands of games one key, and comparing each with each would take too long. */
const MOST_TRIED = 64;

/** The seats of earlier games, by a hash. A `Map` of them would take several times the time and the heap. */
export class Seen {
  readonly games: Summary[] = [];
  /** By slot, the latest entry, counted from 1. */
  private latest = new Int32Array(8);
  /** By entry: its key, then the slot's entry before it, doubled, plus the side. */
  private entries = new Int32Array(16);

  add(key: number, { game, side }: Seat): void {
    if (this.games.length === this.latest.length - 1) this.grow();
    this.link(this.games.push(game), key, side);
  }

  /** The latest with this key that passes. Hashes can be equal by chance, so `test` must not rely on the key. */
  find(key: number, test: (earlier: Seat) => boolean): Seat | undefined {
    const { entries, latest } = this;
    let tried = 0;
    for (let entry = latest[key & (latest.length - 1)]; entry > 0; entry = entries[2 * entry + 1] >> 1) {
      if (entries[2 * entry] !== key) continue;
      const seat = new Seat(this.games[entry - 1], (entries[2 * entry + 1] & 1) as Color);
      if (test(seat)) return seat;
      if (++tried === MOST_TRIED) break;
    }
    return undefined;
  }

  private link(entry: number, key: number, side: number): void {
    const slot = key & (this.latest.length - 1);
    this.entries[2 * entry] = key;
    this.entries[2 * entry + 1] = 2 * this.latest[slot] + side;
    this.latest[slot] = entry;
  }

  private grow(): void {
    const old = this.entries;
    this.latest = new Int32Array(4 * this.latest.length);
    this.entries = new Int32Array(2 * this.latest.length);
    for (let entry = 1; entry <= this.games.length; entry++)
      this.link(entry, old[2 * entry], old[2 * entry + 1] & 1);
  }
}
