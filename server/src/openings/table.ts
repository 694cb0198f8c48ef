// The named positions. scripts/opening-table.ts packs them.
import { readFen } from "../chess/fen/fen";
import type { Key } from "../chess/key";
import type { Position } from "../chess/position";
import { standard } from "../chess/variants/standard";
import { PACKED_KEYS, PACKED_NAMES, PACKED_ROOTS } from "./table.generated";

export interface Opening {
  eco: string;
  name: string;
}

/** Names are looked for this far into a game. The table's longest lines have 18 moves, and a repetition may delay them. */
export const OPENING_PLIES = 40;

const CODE_LENGTH = 3;
/** In hexadecimal digits. */
const KEY_LENGTH = 14;

function unpack(): Map<Key, Opening> {
  const table = new Map<Key, Opening>();
  let label = "";
  for (const [index, line] of PACKED_NAMES.split("\n").entries()) {
    const key = PACKED_KEYS.slice(index * KEY_LENGTH, (index + 1) * KEY_LENGTH);
    const [shared, rest] = line.split("\t");
    label = label.slice(0, Number(shared)) + rest;
    table.set(parseInt(key, 16), { eco: label.slice(0, CODE_LENGTH), name: label.slice(CODE_LENGTH) });
  }
  return table;
}

let table: Map<Key, Opening> | undefined;

export const openingAt = (key: Key): Opening | undefined => (table ??= unpack()).get(key);

export const allOpenings = (): Opening[] => [...(table ??= unpack()).values()];

/** The boards that the lines of a code start from, without turn or rights. None for the few codes that the table lacks. */
export const rootsOf = (code: string): Position[] =>
  PACKED_ROOTS[code]?.split(" ").flatMap((board) => readFen(standard, `${board} w - - 0 1`).position ?? []) ??
  [];
