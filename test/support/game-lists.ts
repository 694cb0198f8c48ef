// The Games view's lists, made in process.
import { GameLists, indexBlock, indexOfOpenFile, openChessFile, openGameFile } from "../../server/src/ide";
import { ClosedFileIndex } from "../../server/src/collection/positions/indexed-file";
import { finished } from "../../server/src/text/task";
import { split } from "./fixtures";

/** With a page for every so many entries. */
export function closedFile(text, name = "a.pgn", configuration = {}, pageLength = 50) {
  const index = new ClosedFileIndex();
  for (const entries = split(text); entries.length > 0;) {
    const bytes = new TextEncoder().encode(entries.splice(0, pageLength).join(""));
    index.addPage(indexBlock(bytes, "pgn", configuration));
  }
  return { uri: `file:///${name}`, realUri: `file:///${name}`, parts: index.parts };
}

/** Every game is analysed in full, as the one that the user works in is. */
export function analysedFile(text, name = "a.pgn", configuration = {}) {
  const { model } = openChessFile(text, { language: "pgn" });
  model.configure(configuration);
  for (const entry of model.document.entries) {
    model.analysisOf(entry);
    indexOfOpenFile(model).partAt(entry.index);
  }
  return openGameFile(`file:///${name}`, `file:///${name}`, model);
}

const lists = new GameLists();

/** `sort` is written as for `convert`, but with the names of columns. */
export function listOf(files, query = "", { sort = "", configuration = {}, ...more } = {}) {
  const keys = sort.split(",").filter(Boolean);
  const params = {
    scope: [],
    query,
    sort: keys.map((key) => ({ column: key.replace("-", ""), isDescending: key.startsWith("-") })),
    ...more,
  };
  const list = finished(lists.make([files].flat(), params, { configuration, mostOpenings: 2 }));
  const rows = [];
  while (rows.length < list.count)
    rows.push(...lists.get(list.id).rows({ start: rows.length, end: list.count }));
  return { ...list, rows, numbers: rows.map(({ number }) => number) };
}

export const selectedIn = (list, ...rows) => finished(lists.selected({ list: list.id, rows }));
