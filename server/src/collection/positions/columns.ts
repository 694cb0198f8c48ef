// How a page lies in its buffer: the size of each column in bytes, then the columns, each at a multiple of 4.

/** The fields of a header that are texts. Their columns hold the number of a text of the page. */
export const TEXT_FIELDS = [
  "white",
  "black",
  "result",
  "event",
  "site",
  "dateText",
  "eco",
  "opening",
  "variant",
] as const;

/** With a number for each entry. A page of positions has no headers, so these are empty there. */
const HEADER_COLUMNS = [...TEXT_FIELDS, "whiteElo", "blackElo"] as const;
/** With a number for each entry or text, and one for the end of the last. Lines and characters count from the block's start. */
const START_COLUMNS = ["lines", "characters", "treeStarts", "placeStarts", "textStarts"] as const;
/** The positions as `scan/trees.ts` packs them, where their moves stand, and each distinct text in UTF-8. */
const BYTE_COLUMNS = ["trees", "places", "texts"] as const;

export const NUMBER_COLUMNS = [...HEADER_COLUMNS, ...START_COLUMNS] as const;
export type NumberColumn = (typeof NUMBER_COLUMNS)[number];
export type Columns = Record<NumberColumn, Uint32Array> & Record<(typeof BYTE_COLUMNS)[number], Uint8Array>;

const NAMES = [...NUMBER_COLUMNS, ...BYTE_COLUMNS];
const padded = (size: number): number => (size + 3) & ~3;

export function joinColumns(columns: Columns): Uint8Array {
  const sizes = Uint32Array.from(NAMES, (name) => columns[name].byteLength);
  const arrays = [sizes, ...NAMES.map((name) => columns[name])];
  const page = new Uint8Array(arrays.reduce((sum, { byteLength }) => sum + padded(byteLength), 0));
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of arrays) {
    page.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += padded(byteLength);
  }
  return page;
}

/** Views of the page's own bytes, if those start at a multiple of 4. */
export function columnsOf(page: Uint8Array): Columns {
  const { buffer, byteOffset, length } = page.byteOffset % 4 === 0 ? page : new Uint8Array(page);
  let at = 4 * NAMES.length;
  const sizes = new Uint32Array(buffer, byteOffset, length < at ? 0 : NAMES.length);
  if (sizes.reduce((sum, size) => sum + padded(size), at) !== length)
    throw new Error("A page of the index is damaged.");
  const views = NAMES.map((name, index) => {
    const [start, size] = [byteOffset + at, sizes[index]];
    at += padded(size);
    const isNumbers = index < NUMBER_COLUMNS.length;
    return [name, isNumbers ? new Uint32Array(buffer, start, size / 4) : new Uint8Array(buffer, start, size)];
  });
  return Object.fromEntries(views) as Columns;
}

/** A column of bytes while it is written. */
export class ByteColumn {
  length = 0;
  private bytes = new Uint8Array(64);

  emptied(): this {
    this.length = 0;
    return this;
  }

  /** Gives the array, with room for so many more bytes. Whoever writes there sets `length`. */
  reserve(count: number): Uint8Array {
    if (this.length + count > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + count));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return this.bytes;
  }

  append(more: Uint8Array): void {
    this.reserve(more.length).set(more, this.length);
    this.length += more.length;
  }

  view(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}
