import { hashOf, mix } from "../../collection/hash";
import { ConfigurationError } from "../failure";
import { type Entries, Input } from "../io/input";

const hashOfBatch = ({ texts }: Entries): number => texts.reduce((hash, text) => mix(hash, hashOf(text)), 0);

/** What it takes to read an input a second time. */
export class FirstReading {
  /** To notice a file that changes between the two readings. */
  private readonly hashes: number[] = [];
  /** A pipe cannot be read again, so its text is kept. */
  private readonly kept: Entries[] = [];

  constructor(private readonly input: Input) {}

  add(entries: Entries): void {
    if (this.input.size) this.hashes.push(hashOfBatch(entries));
    else this.kept.push(entries);
  }

  async *repeat(): AsyncIterable<Entries> {
    const { path, codec } = this.input;
    if (this.hashes.length === 0) return yield* this.kept;
    const changed = new ConfigurationError(`${path} changed while it was being read.`);
    let count = 0;
    for await (const entries of (await Input.open(path, codec.named)).entries()) {
      if (hashOfBatch(entries) !== this.hashes[count++]) throw changed;
      yield entries;
    }
    if (count !== this.hashes.length) throw changed;
  }
}
