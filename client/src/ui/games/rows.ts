import type { ListedGame, RowSpan } from "../../../../server/src/protocol";

const BLOCK_ROWS = 100;
const MOST_BLOCKS = 40;

/** The rows of one list that have been in view lately. */
export class RowCache {
  private readonly blocks = new Map<number, ListedGame[]>();
  private wanted: RowSpan = { start: 0, end: 0 };
  private queue = Promise.resolve(true);

  constructor(
    private readonly count: number,
    private readonly fetch: (span: RowSpan) => Promise<ListedGame[] | null | undefined>,
  ) {}

  at(row: number): ListedGame | undefined {
    return this.blocks.get(Math.floor(row / BLOCK_ROWS))?.[row % BLOCK_ROWS];
  }

  /** One request at a time, for the rows that were wanted last: those that were only scrolled past are never fetched. False if it fails. */
  want(span: RowSpan): Promise<boolean> {
    this.wanted = span;
    return (this.queue = this.queue.then(() => this.fill()));
  }

  private async fill(): Promise<boolean> {
    const { start, end } = this.wanted;
    for (
      let block = Math.floor(start / BLOCK_ROWS);
      block * BLOCK_ROWS < Math.min(end, this.count);
      block++
    ) {
      const first = block * BLOCK_ROWS;
      const rows =
        this.blocks.get(block) ??
        (await this.fetch({ start: first, end: Math.min(first + BLOCK_ROWS, this.count) }));
      if (!rows) return false;
      // The last one set is the last to go.
      this.blocks.delete(block);
      this.blocks.set(block, rows);
    }
    for (const block of [...this.blocks.keys()].slice(0, -MOST_BLOCKS)) this.blocks.delete(block);
    return true;
  }
}
