// A batch of a file's entries, and the way to their texts on the main thread.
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

/** Decodes only the entries that are asked for. */
export class EntryTexts {
  private readonly known: readonly string[] | undefined;
  private spellings: Spellings[] | undefined;
  readonly length: number;

  /** Without the `ends` that an operation has found, a block of bytes is split and decoded at once. */
  constructor(
    private readonly entries: Entries,
    private readonly ends: readonly number[] = [],
  ) {
    const { block, input } = entries;
    if (!(block instanceof Uint8Array)) this.known = block;
    else if (ends.length === 0) this.known = Array.from(sourcesIn(block, input.type), ({ text }) => text);
    this.length = (this.known ?? ends).length;
    this.spellings = entries.spellings;
  }

  at(index: number): string {
    const { known, entries, ends } = this;
    return known
      ? known[index]
      : (entries.block as Buffer).toString("utf8", ends[index - 1] ?? 0, ends[index]);
  }

  all(): readonly string[] {
    return this.known ?? this.ends.map((_, index) => this.at(index));
  }

  spellingsAt(index: number): Spellings {
    const { input, block, bytes } = this.entries;
    if (block === bytes || (!this.spellings && !/[^\0-\x7f]/.test(this.at(index)))) return NO_SPELLINGS;
    return (this.spellings ??= input.codec.spellingsIn(bytes, this.all()))[index];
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
