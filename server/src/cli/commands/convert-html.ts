import { basename } from "node:path";
import { textHoldsChess } from "../../document/file-type";
import { Book, MOST_GAMES, TOO_MANY_GAMES } from "../../export/html/book";
import type { Batch } from "../../operations/batch";
import { read } from "../../operations/read";
import type { Driver } from "../driver/driver";
import { ConfigurationError, UserError } from "../failure";
import { type Entries, EntryTexts } from "../io/entries";
import { type Input, STANDARD_INPUT } from "../io/input";

/** Undefined if there are more games than `room`. They are counted first, so that a database is refused at once. */
async function batchesOf(input: Input, room: number): Promise<Entries[] | undefined> {
  const batches: Entries[] = [];
  for await (const entries of input.entries()) {
    room -= new EntryTexts(entries).all().filter((text) => textHoldsChess(input.type, text)).length;
    if (room < 0) return undefined;
    batches.push(entries);
  }
  return batches;
}

/** The games share one page's diagrams and tables, so all go through the main thread. */
export async function toHtml<Options, Result>(
  driver: Driver<Options, Result>,
  addOpenings?: boolean,
): Promise<void> {
  const book = new Book("", { addOpenings });
  let fileCount = 0;
  let isRefused = false;

  function addToBook(batch: Batch): void {
    for (const entry of batch) {
      const { game, record } = read(entry, "moves");
      const analysis = game ?? record;
      if (analysis) book.addAnalysis(analysis);
      else book.add(entry.text, entry.type, entry.settings);
    }
  }

  await driver.forEachFile(async (file) => {
    const { path, input } = file;
    if (input.isJson) throw new UserError("JSON must first be converted --to pgn.");
    book.fileName = ++fileCount === 1 && path !== STANDARD_INPUT ? basename(path) : "";
    const batches = await batchesOf(input, MOST_GAMES - book.count);
    isRefused = !batches;
    if (!batches) throw new ConfigurationError(TOO_MANY_GAMES);
    await file.applyHere(addToBook, () => undefined, batches);
  });
  if (fileCount > 0 && !isRefused) driver.output.write(book.finish());
}
