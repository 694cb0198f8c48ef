// The named positions. scripts/opening-table.ts packs them.
import type { Key } from "../chess/key";
import { PACKED_NAMES } from "./table.generated";

export interface Opening {
  eco: string;
  name: string;
}

/** Names are looked for this far into a game. The table's longest lines have 18 moves, and a repetition may delay them. */
export const OPENING_PLIES = 40;

const CODE_LENGTH = 3;

function unpack(): Map<Key, Opening> {
  const table = new Map<Key, Opening>();
  let label = "";
  for (const line of PACKED_NAMES.split("\n")) {
    const [key, shared, rest] = line.split("\t");
    label = label.slice(0, Number(shared)) + rest;
    table.set(parseInt(key, 36), { eco: label.slice(0, CODE_LENGTH), name: label.slice(CODE_LENGTH) });
  }
  return table;
}

let table: Map<Key, Opening> | undefined;

export const openingAt = (key: Key): Opening | undefined => (table ??= unpack()).get(key);
