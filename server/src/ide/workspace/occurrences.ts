// Where positions stand in the files of a workspace.
import type { Key } from "../../chess/key";
import type { Position } from "../../chess/position";
import { KeyFilter } from "../../collection/packed-positions";
import { titleOf } from "../../collection/titles";
import type { Analysis } from "../../document/file-type";
import { positionAfter, wasPlayed } from "../../game/walk";
import { lastPlayedAt, placeAt } from "../../pgn/cursor";
import type { MoveNode } from "../../pgn/syntax";
import { startOffset } from "../../scene/game-scene";
import type { Range } from "../../text/lines";
import type { IndexedEntry } from "./indexed-entry";
import type { IndexedFile } from "./indexed-files";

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

/** The position that a cursor stands for, and the move that led there. Undefined where play did not get that far. */
export function positionAt(
  analysis: Analysis,
  offset: number,
): { position: Position; node?: MoveNode } | undefined {
  if (analysis.kind === "record") return analysis.fen?.position && { position: analysis.fen.position };
  const { syntax, replay } = analysis;
  const node = offset > startOffset(syntax) ? lastPlayedAt(placeAt(syntax, offset)) : undefined;
  return replay && (!node || wasPlayed(replay, node))
    ? { position: positionAfter(replay, node), node }
    : undefined;
}

export const titleAt = ({ entry: { header }, entryIndex }: Occurrence): string =>
  header ? titleOf(header) : `Position ${entryIndex + 1}`;

export const fileNameOf = (uri: string): string => {
  const name = uri.slice(uri.search(/[^/:]*$/));
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
};
