// A batch of a file's entries, and the way to their texts on the main thread.
import { isAscii } from "node:buffer";
import { type Block, sourcesIn } from "../../document/block";
import { NO_SPELLINGS } from "../../encoding/codec";
import type { Spellings } from "../../encoding/spelling";
import type { Input } from "./input";

/** One or more whole games or positions. */
export interface Entries {
  input: Input;
  block: Block;
  /** The range of the file that they came from, and its `bytes`. The next batch starts at this one's end. */
  start: number;
  end: number;
  bytes: Buffer;
  /** For a block of texts. */
  spellings?: Spellings[];
}

/** Where a text of this many UTF-16 units ends, which starts at an offset of valid UTF-8. */
function endInUtf8(bytes: Uint8Array, start: number, length: number): number {
  if (isAscii(bytes.subarray(start, start + length))) return start + length;
  let at = start;
  for (let left = length; left > 0; left--) {
    const first = bytes[at];
    at += first < 0x80 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    if (first >= 0xf0) left--;
  }
  return at;
}

/** Decodes only the entries that are asked for. */
export class EntryTexts {
  private readonly known: readonly string[] | undefined;
  /** In a block of bytes, as far as they were needed. */
  private readonly starts = [0];
  private spellings: Spellings[] | undefined;
  readonly length: number;

  /** Without the `lengths` that an operation has found, a block of bytes is split and decoded at once. */
  constructor(
    private readonly entries: Entries,
    private readonly lengths?: readonly number[],
  ) {
    const { block, input } = entries;
    if (!(block instanceof Uint8Array)) this.known = block;
    else if (!lengths) this.known = Array.from(sourcesIn(block, input.type), ({ text }) => text);
    this.length = (this.known ?? lengths ?? []).length;
    this.spellings = entries.spellings;
  }

  at(index: number): string {
    if (this.known) return this.known[index];
    const { starts, lengths = [] } = this;
    const block = this.entries.block as Buffer;
    for (let next = starts.length - 1; next <= index; next++)
      starts.push(endInUtf8(block, starts[next], lengths[next]));
    return block.toString("utf8", starts[index], starts[index + 1]);
  }

  all(): readonly string[] {
    return this.known ?? Array.from({ length: this.length }, (_, index) => this.at(index));
  }

  spellingsAt(index: number): Spellings {
    const { input, block, bytes } = this.entries;
    if (block === bytes || (!this.spellings && !/[^\0-\x7f]/.test(this.at(index)))) return NO_SPELLINGS;
    this.spellings ??= input.codec.spellingsIn(bytes, this.lengths ?? this.all().map(({ length }) => length));
    return this.spellings[index];
  }

  /** An entry in its file's encoding, as it was or `changed`. */
  bytesAt(index: number, changed?: string): Buffer {
    const text = this.at(index);
    return this.entries.input.codec.encode(text, this.spellingsAt(index), changed ?? text);
  }
}

/** Makes a batch of each entry. */
export async function* oneByOne(batches: AsyncIterable<Entries>): AsyncIterable<Entries> {
  for await (const entries of batches) {
    const texts = new EntryTexts(entries);
    for (let index = 0, { start } = entries; index < texts.length; index++) {
      const bytes = texts.bytesAt(index);
      const [block, spellings] = [[texts.at(index)], [texts.spellingsAt(index)]];
      yield { input: entries.input, block, spellings, bytes, start, end: (start += bytes.length) };
    }
  }
}
