// Where positions stand in indexed files.
import type { Position } from "../../chess/position";
import { type Found, Wanted } from "../../scan/trees";
import type { Range } from "../../text/lines";
import type { Task } from "../../text/task";
import { titleOf } from "../titles";
import type { EntryPositions } from "./entry-positions";
import type { Part } from "./indexed-file";
import type { Page } from "./page";

/** The parts of each file, by its address. A search keeps to these, whatever becomes of the files meanwhile. */
export type IndexedFiles = readonly (readonly [uri: string, parts: readonly Part[]])[];

export const partsOf = (files: IndexedFiles): Part[] => files.flatMap(([, parts]) => parts);

export interface Location {
  uri: string;
  range: Range;
}

/** A game or a position of the index. */
export interface IndexedEntry {
  page: Page;
  entry: number;
}

export interface Occurrence {
  uri: string;
  part: Part;
  positions: EntryPositions;
  /** The position's place in its entry. */
  index: number;
}

export const occurrenceAt = (uri: string, part: Part, entry: number, index: number): Occurrence => ({
  uri,
  part,
  positions: part.page.positionsOf(entry),
  index,
});

/** Shows `visit` what each part has of some distinct positions, in order, and pauses after each. */
export function* search(
  files: IndexedFiles,
  positions: readonly Position[],
  visit: (found: Found, part: Part, uri: string) => void,
): Task<void> {
  if (positions.length === 0) return;
  const wanted = new Wanted(positions);
  for (const [uri, parts] of files) {
    for (const part of parts) {
      visit(wanted.findIn(part.page.treesOf(part.from, part.to), part.from), part, uri);
      yield;
    }
  }
}

/** The move that leads to it, or the FEN. */
export const locationOf = ({ uri, part, positions, index }: Occurrence): Location => ({
  uri,
  range: positions.rangeOf(index, part.originOf(positions.entry)),
});

export function titleAt({ part, positions: { entry } }: Occurrence): string {
  const header = part.page.headerOf(entry);
  return header ? titleOf(header) : `Position ${part.shift + entry + 1}`;
}
