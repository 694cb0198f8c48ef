import { Book, MOST_GAMES } from "../../export/html/book";
import type { HtmlResult } from "../../protocol";
import type { Task } from "../../text/task";
import { countOf } from "../../text/wording";
import type { OpenFile, Ranges } from "../file/open-file";

/** One page of the entries that the ranges touch, or of all. */
export function* exportHtml(file: OpenFile, fileName: string, ranges?: Ranges): Task<HtmlResult> {
  const entries = file.entriesIn(ranges);
  if (entries.length > MOST_GAMES) {
    const refusal = `One page holds at most ${countOf(MOST_GAMES, "game")}. Select some, and export those.`;
    return { refusal, count: 0, unreadableCount: 0 };
  }
  const book = new Book(fileName);
  let unreadableCount = 0;
  for (const { text } of entries) {
    if (book.add(text, file.type, file.settings) !== undefined) unreadableCount++;
    yield;
  }
  const { count } = book;
  return {
    ...(count > 0 ? { html: book.finish() } : { refusal: "There is nothing to export." }),
    count,
    unreadableCount,
  };
}
