// Gives an input's batches once more, for a command that reads twice.
import { hashOf } from "../../collection/hash";
import { ConfigurationError } from "../failure";
import type { Entries } from "./entries";
import { Input } from "./input";

const hashOfBatch = ({ bytes }: Entries): number => hashOf(bytes.toString("latin1"));

/** It must be made before the first reading. */
export class SecondReading {
  private readonly hashes: number[] = [];
  /** A pipe cannot be read twice, so its batches are kept. */
  private readonly kept: Entries[] = [];

  constructor(private readonly input: Input) {
    input.onBatch = (entries) =>
      void (input.size ? this.hashes.push(hashOfBatch(entries)) : this.kept.push(entries));
  }

  /** It throws if the file has changed since the first reading. */
  async *entries(): AsyncGenerator<Entries> {
    const { hashes } = this;
    if (hashes.length === 0) return yield* this.kept;
    const { path, codec, blockSize } = this.input;
    const changed = new ConfigurationError(`${path} changed while it was being read.`);
    const input = await Input.open(path, codec.named, undefined, { blockSize });
    let count = 0;
    for await (const entries of input.entries()) {
      if (hashOfBatch(entries) !== hashes[count++]) throw changed;
      yield entries;
    }
    if (count !== hashes.length) throw changed;
  }
}
