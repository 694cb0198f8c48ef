import { countOf, printable } from "../../text/wording";
import { type BatchOptions, runBatch } from "../batch";
import { UserError } from "../failure";
import { EntryWriter } from "../io/entry-writer";
import type { Io } from "../io/output";
import { repairJob } from "../workers/jobs";
import { Pool } from "../workers/pool";

export interface RepairOptions extends BatchOptions {
  threads?: number;
}

export function repair(paths: string[], options: RepairOptions, io: Io): Promise<number> {
  const pool = new Pool(repairJob, options.threads);
  const counts = { games: 0, repaired: 0, doubts: 0 };
  return runBatch(paths, options, io, (destination) => {
    const writer = new EntryWriter(destination, { isPgn: true });
    return {
      types: ["pgn"],
      activity: repairJob.activity,
      async read({ path, input, configuration, account, progress }) {
        if (input.type !== "pgn") throw new UserError("it holds positions, and only games can be repaired.");
        for await (const { entries, result } of pool.results(input, configuration, () => ({
          lineEnd: input.lineEnd ?? "\n",
        }))) {
          const { changes, changed } = result;
          await account(result, changes);
          if (changes.length > 0) progress.clear();
          for (const { game, line, column, words } of changes)
            await io.tell(`${printable(`${path}:${line}:${column}: Game ${game}: ${words}.`)}\n`);
          counts.games += result.entryCount;
          counts.repaired += changed.size;
          counts.doubts += changes.filter(({ isDoubtful }) => isDoubtful).length;
          for (const index of entries.texts.keys())
            writer.copy(input, entries, index, { changed: changed.get(index), follows: true });
          await writer.flush();
        }
      },
      async finish() {
        const doubts =
          counts.doubts > 0 ? ` ${countOf(counts.doubts, "move is", "moves are")} marked [%doubt].` : "";
        await io.tell(`Repaired ${counts.repaired} of ${countOf(counts.games, "game")}.${doubts}\n`);
      },
    };
  }).finally(() => pool.stop());
}
