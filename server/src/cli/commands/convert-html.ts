import { basename } from "node:path";
import { resolveSettings } from "../../config/configuration";
import { analyze, type FileType, holdsChess } from "../../document/file-type";
import { Book, MOST_GAMES, TOO_MANY_GAMES } from "../../export/html/book";
import { positionLine } from "../../pgn/epd";
import { readTags } from "../../pgn/header";
import { parseGame } from "../../pgn/parser";
import { isGame } from "../../pgn/syntax";
import { faultOfGame, readRun } from "../../runs/read-run";
import type { Batch } from "../batch";
import { ConfigurationError, UserError } from "../failure";
import type { Destination } from "../io/destination";
import { type Entries, type Input, STANDARD_INPUT } from "../io/input";

/** What `holdsChess` would say, without playing the moves. */
const isCounted = (text: string, type: FileType): boolean =>
  type === "pgn" ? readTags(text).length > 0 || isGame(parseGame(text)) : positionLine(text) !== undefined;

/** Undefined if there are more games than `room`. They are counted first, so that a database is refused at once. */
async function runsOf(input: Input, room: number): Promise<Entries[] | undefined> {
  const runs: Entries[] = [];
  for await (const entries of input.entries()) {
    room -= entries.texts.filter((text) => isCounted(text, input.type)).length;
    if (room < 0) return undefined;
    runs.push(entries);
  }
  return runs;
}

export function toHtml(destination: Destination, { addOpenings }: { addOpenings?: boolean }): Batch {
  const book = new Book("", { addOpenings });
  let fileCount = 0;
  let isRefused = false;
  return {
    types: ["pgn"],
    activity: "converting",
    showsOwnProgress: true,
    async read({ path, input, configuration, progress, account }) {
      if (input.isJson) throw new UserError("JSON must first be converted --to pgn.");
      book.fileName = ++fileCount === 1 && path !== STANDARD_INPUT ? basename(path) : "";
      const settings = resolveSettings(configuration);
      const runs = await runsOf(input, MOST_GAMES - book.count);
      if (!runs) {
        isRefused = true;
        throw new ConfigurationError(TOO_MANY_GAMES);
      }
      for (const [index, { texts }] of runs.entries()) {
        await account(
          readRun(texts, (text) => {
            const entry = analyze(input.type, text, settings);
            const reason = book.addAnalysis(entry);
            if (reason === undefined) return holdsChess(entry) && undefined;
            return {
              reason,
              at:
                entry.kind === "game"
                  ? (faultOfGame(entry, settings)?.at ?? 0)
                  : (entry.fen?.span.start ?? 0),
            };
          }),
        );
        progress.show(path, book.count, (index + 1) / runs.length);
      }
    },
    async finish() {
      if (fileCount > 0 && !isRefused) await destination.write(book.finish());
    },
  };
}
