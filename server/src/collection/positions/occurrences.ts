// Where positions stand in indexed files.
import type { Key } from "../../chess/key";
import type { Range } from "../../text/lines";
import { titleOf } from "../titles";
import type { IndexedEntry } from "./indexed-entry";
import type { IndexedFile } from "./indexed-file";
import { KeyFilter } from "./packed-positions";

/** By address. */
export type IndexedFiles = ReadonlyMap<string, IndexedFile>;

export interface Location {
  uri: string;
  range: Range;
}

export interface Occurrence {
  uri: string;
  file: IndexedFile;
  /** The entry's place in its file. */
  entryIndex: number;
  entry: IndexedEntry;
  /** The position's place in its entry. */
  index: number;
}

/** File by file, and game by game. */
export function occurrencesOf(files: IndexedFiles, keys: Iterable<Key>): Occurrence[] {
  const filter = new KeyFilter(new Set(keys));
  const found: Occurrence[] = [];
  for (const [uri, file] of files) {
    file.entries.forEach((entry, entryIndex) => {
      if (!entry) return;
      const { positions } = entry;
      for (let index = positions.find(filter, 0); index >= 0; index = positions.find(filter, index + 1))
        found.push({ uri, file, entryIndex, entry, index });
    });
  }
  return found;
}

/** The move that leads to it, or the FEN. */
export const locationOf = ({ uri, file, entryIndex, entry, index }: Occurrence): Location => ({
  uri,
  range: entry.positions.rangeOf(index, file.originOf(entryIndex)),
});

export const titleAt = ({ entry: { header }, entryIndex }: Occurrence): string =>
  header ? titleOf(header) : `Position ${entryIndex + 1}`;
