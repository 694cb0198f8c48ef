import type { Color } from "../chess/piece";
import { HashTable } from "./hash-table";
import { Seat, type Summary } from "./summary";

/** An engine match can give thousands of games one key, and comparing each with each would take too long. */
const MOST_TRIED = 64;

/** The seats of earlier games, by a hash. */
export class SeatIndex {
  /** In their order. */
  readonly games: Summary[] = [];
  /** An entry is two numbers: its game's index, doubled, plus its side; and where the one before it with its key is, or 0. */
  private entries = new Int32Array(8);
  private end = 2;
  private readonly latest = new HashTable();

  add(key: number, game: Summary, side: Color): void {
    const { games, end } = this;
    if (games.length === 0 || games[games.length - 1] !== game) games.push(game);
    if (end === this.entries.length) this.grow();
    this.entries[end] = 2 * (games.length - 1) + side;
    this.entries[end + 1] = this.latest.swap(key, end);
    this.end += 2;
  }

  has(key: number): boolean {
    return this.latest.get(key) !== 0;
  }

  hasSeveral(key: number): boolean {
    return this.entries[this.latest.get(key) + 1] !== 0;
  }

  /** The latest with this key that passes. Hashes can be equal by chance, so `test` must not rely on the key. */
  find(key: number, test: (earlier: Seat) => boolean, mostTried = MOST_TRIED): Seat | undefined {
    const { entries, games } = this;
    for (let at = this.latest.get(key); at !== 0 && mostTried-- > 0; at = entries[at + 1]) {
      const seat = new Seat(games[entries[at] >> 1], (entries[at] & 1) as Color);
      if (test(seat)) return seat;
    }
    return undefined;
  }

  /** All that pass among the latest with this key, the earliest first. */
  filter(key: number, test: (earlier: Seat) => boolean): Seat[] {
    const seats: Seat[] = [];
    this.find(key, (seat) => test(seat) && seats.push(seat) < 0);
    return seats.reverse();
  }

  private grow(): void {
    const { entries } = this;
    (this.entries = new Int32Array(4 * entries.length)).set(entries);
  }
}
