import { countOf, printable } from "../../text/wording";
import { type BatchOptions, runBatch } from "../batch";
import { UserError } from "../failure";
import { EntryWriter } from "../io/entry-writer";
import { print } from "../io/output";
import { repairJob } from "../workers/jobs";
import { Pool } from "../workers/pool";

export interface RepairOptions extends BatchOptions {
  threads?: number;
}

export function repair(paths: string[], options: RepairOptions): Promise<number> {
  const pool = new Pool(repairJob, options.threads);
  const counts = { games: 0, repaired: 0, doubts: 0 };
  return runBatch(paths, options, (destination) => {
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
            await print(
              `${printable(`${path}:${line}:${column}: Game ${game}: ${words}.`)}\n`,
              process.stderr,
            );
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
        await print(
          `Repaired ${counts.repaired} of ${countOf(counts.games, "game")}.${doubts}\n`,
          process.stderr,
        );
      },
    };
  }).finally(() => pool.stop());
}
