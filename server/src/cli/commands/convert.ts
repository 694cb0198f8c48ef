import { type Batch, type BatchOptions, runBatch } from "../batch";
import type { Destination } from "../io/destination";
import { EntryWriter } from "../io/entry-writer";
import type { ConvertResult, ConvertRunOptions } from "../workers/convert-run";
import { convertJob } from "../workers/jobs";
import { Pool } from "../workers/pool";

export interface ConvertOptions extends BatchOptions {
  to: keyof typeof TARGETS;
  addOpenings?: boolean;
  threads?: number;
}

type ConvertPool = Pool<ConvertRunOptions, ConvertResult>;

function toPgn(destination: Destination, pool: ConvertPool, { addOpenings = false }: ConvertOptions): Batch {
  const writer = new EntryWriter(destination, { isPgn: true });
  return {
    types: ["pgn"],
    activity: convertJob.activity,
    async read({ input, configuration, account }) {
      const { type } = input;
      const optionsNow = (): ConvertRunOptions => ({
        type,
        addsOpenings: addOpenings,
        lineEnd: input.lineEnd ?? "\n",
      });
      for await (const { entries, result } of pool.results(input, configuration, optionsNow)) {
        await account(result);
        for (const index of entries.texts.keys())
          writer.copy(input, entries, index, { changed: result.changed.get(index), follows: type === "pgn" });
        await writer.flush();
      }
    },
    finish: () => writer.flush(),
  };
}

export const TARGETS = { pgn: toPgn };

export function convert(paths: string[], options: ConvertOptions): Promise<number> {
  const pool: ConvertPool = new Pool(convertJob, options.threads);
  return runBatch(paths, options, (destination) => TARGETS[options.to](destination, pool, options)).finally(
    () => pool.stop(),
  );
}
