/** From a 32-bit hash to a number other than 0. A `Map` would take several times the time and the heap. */
export class HashTable {
  /** Each key beside its value, so that a new key costs one read of memory. */
  private slots = new Int32Array(16);
  /** Keys go by their highest bits, so that growing reads and writes in order. */
  private shift = 29;
  /** How many more keys it takes before it is three quarters full. */
  private room = 6;

  /** 0 if it has none. */
  get(key: number): number {
    return this.slots[this.slotOf(key) + 1];
  }

  /** Gives the value that the key had, or 0. */
  swap(key: number, value: number): number {
    const { slots } = this;
    const slot = this.slotOf(key);
    const before = slots[slot + 1];
    slots[slot] = key;
    slots[slot + 1] = value;
    if (before === 0 && --this.room === 0) this.grow();
    return before;
  }

  /** The key's slot, or the free one that it would take. */
  private slotOf(key: number): number {
    const { slots } = this;
    let slot = (key >>> this.shift) << 1;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const { slots } = this;
    // Fresh memory that is read before it is written costs two page faults.
    this.slots = new Int32Array(2 * slots.length).fill(0);
    this.shift--;
    this.room = (3 * slots.length) >> 3;
    for (let old = 0; old < slots.length; old += 2) {
      if (slots[old + 1] === 0) continue;
      const slot = this.slotOf(slots[old]);
      this.slots[slot] = slots[old];
      this.slots[slot + 1] = slots[old + 1];
    }
  }
}
