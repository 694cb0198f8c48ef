import type { Key } from "../chess/key";
import type { Span } from "../text/span";

export const NO_PARENT = -1;

/**
 * The positions of one game or FEN, the start first. A position comes after its parent, but otherwise in no
 * set order: of several with one parent, the main move's has the lowest `start`. A list is filled again for each game.
 */
export class PositionList {
  count = 0;
  /** For a search: once a line has fewer men, the scan only reads its moves, and neither plays nor lists them. */
  fewestMen = 0;
  keys = new Float64Array(256);
  /** Four numbers for each position, in the order of the scan's `Link`. */
  private links = new Int32Array(4 * 256);

  /** `start` and `end` are those of the move that leads to it. Gives its index. */
  add(key: Key, parent: number, start: number, end: number, isMainLine: boolean): number {
    const index = this.count++;
    if (index === this.keys.length) this.grow();
    const { links } = this;
    const ply = parent === NO_PARENT ? 0 : this.plyOf(parent) + 1;
    this.keys[index] = key;
    links[4 * index] = parent;
    links[4 * index + 1] = start;
    links[4 * index + 2] = end;
    links[4 * index + 3] = 2 * ply + (isMainLine ? 1 : 0);
    return index;
  }

  /** Takes the positions as the scan lists them. */
  fill(keys: Float64Array, links: Int32Array): void {
    while (keys.length > this.keys.length) this.grow();
    this.count = keys.length;
    this.keys.set(keys);
    this.links.set(links);
  }

  parentOf(index: number): number {
    return this.links[4 * index];
  }

  startOf(index: number): number {
    return this.links[4 * index + 1];
  }

  endOf(index: number): number {
    return this.links[4 * index + 2];
  }

  spanOf(index: number): Span {
    return { start: this.startOf(index), end: this.endOf(index) };
  }

  /** Counted from the game's start position. */
  plyOf(index: number): number {
    return this.links[4 * index + 3] >> 1;
  }

  isMainLine(index: number): boolean {
    return (this.links[4 * index + 3] & 1) === 1;
  }

  private grow(): void {
    const [keys, links] = [new Float64Array(2 * this.keys.length), new Int32Array(2 * this.links.length)];
    keys.set(this.keys);
    links.set(this.links);
    [this.keys, this.links] = [keys, links];
  }
}
