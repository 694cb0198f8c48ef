import { tellGuess } from "./encodings";
import { type Entries, Input } from "./input";
import type { Io } from "./output";
import { startRewrite } from "./rewrite";

/** A run of entries, and their new texts if any changed. */
export interface Transformed {
  entries: Entries;
  changed?: string[];
}

/** Streams a file through `transform`. If `writes`, the file is then replaced, in its own encoding. */
export async function transformFile(
  path: string,
  { writes, encoding }: { writes: boolean; encoding?: string },
  io: Io,
  transform: (input: Input) => AsyncIterable<Transformed>,
): Promise<void> {
  const rewrite = writes ? await startRewrite(path, io) : undefined;
  const input = await Input.open(path, encoding, io);
  input.onCodePage = () => tellGuess(input, io);
  const { codec } = input;
  try {
    await rewrite?.write(codec.bom, false);
    for await (const { entries, changed } of transform(input)) {
      const { texts, spellings } = entries;
      await rewrite?.write(
        Buffer.concat(
          texts.map((text, index) => codec.encode(text, spellings[index], changed?.[index] ?? text)),
        ),
        changed !== undefined,
      );
    }
    await rewrite?.write(codec.leftover, false);
    await rewrite?.finish();
  } finally {
    await rewrite?.abandon();
  }
}
