// The games of some files that meet a query, numbered from 0 in the order of the files.
import type { Part } from "../../collection/positions/indexed-file";
import { matcherIn } from "../../collection/positions/page-query";
import type { Query } from "../../collection/query/query";
import type { Task } from "../../text/task";
import { entryCountOf, type GameFile } from "./listed-file";

/** The matches from `start` up to `end`, which are all that one part has. */
export interface Run {
  file: number;
  part: Part;
  start: number;
  end: number;
}

export interface Matches {
  files: readonly GameFile[];
  count: number;
  /** Of all the files' games, matching or not. */
  total: number;
  runs: readonly Run[];
  /** For each match, its run, and its number in that run's page. */
  runOf: Uint32Array;
  entries: Uint32Array;
}

export function* matchesOf(files: readonly GameFile[], query: Query): Task<Matches> {
  const most = files.reduce((sum, file) => sum + entryCountOf(file), 0);
  const [runOf, entries] = [new Uint32Array(most), new Uint32Array(most)];
  const runs: Run[] = [];
  let [count, total] = [0, 0];
  const take = (file: number, part: Part): void => {
    const [start, matches] = [count, matcherIn(part, query)];
    for (let entry = part.from; entry < part.to; entry++) {
      if (part.page.isGame(entry)) total++;
      if (matches(entry)) entries[count++] = entry;
    }
    if (count > start) runOf.fill(runs.push({ file, part, start, end: count }) - 1, start, count);
  };
  for (const [file, { parts }] of files.entries()) for (const part of parts) yield take(file, part);
  return { files, count, total, runs, runOf: runOf.slice(0, count), entries: entries.slice(0, count) };
}
