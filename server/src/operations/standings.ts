import { PageWriter } from "../collection/store";
import { type Page, Summary } from "../collection/summary";
import type { Batch } from "./batch";
import { read } from "./read";

/** Packs what the standings need of each game. `summariesOf` unpacks it, for `eventsOf` and `standingsOf`. */
export function summarizeGames(batch: Batch): Page {
  const writer = new PageWriter();
  for (const entry of batch) {
    const { game } = read(entry, "header");
    // A fault among the moves does not matter, as long as the result can be counted.
    if (game) entry.fault = new Summary(writer.page, writer.add(game), entry.origin).fault;
  }
  return writer.take();
}
