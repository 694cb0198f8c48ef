// The order of games. It holds a number for each game and field, and each distinct value once.
import type { GameHead } from "../game/game";
import type { PositionRecord } from "../game/record";
import { finished, repeatTask, sortTask, type Task } from "../text/task";
import { quote } from "../text/wording";
import { SPEEDS } from "./query/query";
import { comparableOf } from "./query/scales";
import { speedOf } from "./query/speed";
import { fieldValueOf } from "./query/values";

export interface SortKey {
  /** As in a query, in lower case. */
  field: string;
  isDescending: boolean;
}

/** These fields of a query have no single value in a game. */
const WITHOUT_VALUE = ["player", "is", "moves", "material"];

/** Why games cannot be sorted or grouped by a field, as a sentence. */
export function mistakeInField(field: string): string | undefined {
  if (!/^\w+$/.test(field)) return `${quote(field)} is not the name of a tag or a field.`;
  if (!WITHOUT_VALUE.includes(field)) return undefined;
  return `A game has no single ${quote(field)}. Name ${field === "player" ? "white or black" : "a tag, or plies"}.`;
}

/** Reads "date,-round". */
export function parseSortKeys(text: string): SortKey[] | { mistake: string } {
  const keys = text.split(",").map((written) => ({
    field: written.trim().replace(/^[-+]/, "").toLowerCase(),
    isDescending: written.trim().startsWith("-"),
  }));
  const mistake = keys.map(({ field }) => mistakeInField(field)).find(Boolean);
  return mistake ? { mistake } : keys;
}

/** A field's one value, or empty if it is unknown. `elo` is the mean of both ratings. */
export function sortValueOf(entry: GameHead | PositionRecord, field: string): string {
  const valueOf = (name: string): string => fieldValueOf(entry, name);
  switch (field) {
    case "plies":
      return String((entry.kind === "game" ? entry.plyCount : undefined) ?? "");
    case "elo": {
      const [white, black] = ["whiteelo", "blackelo"].map((name) => comparableOf(name, valueOf(name)));
      return white && black ? String(Math.round((Number(white) + Number(black)) / 2)) : "";
    }
    case "winner":
    case "loser": {
      const winner = ["1-0", "0-1"].indexOf(valueOf("result"));
      return winner < 0 ? "" : valueOf((winner === 0) === (field === "winner") ? "white" : "black");
    }
    case "year":
      return (
        valueOf(field) || String(Math.floor(Number(comparableOf("date", valueOf("date"))) / 10_000) || "")
      );
    case "speed":
      return speedOf(valueOf("timecontrol")) ?? "";
    default:
      return valueOf(field);
  }
}

/** The fields whose values have an order of their own. Any other value is unknown. */
const ORDERS = new Map<string, readonly string[]>([
  ["result", ["1-0", "3/4-1/4", "1/2-0", "1/2-1/2", "0-1/2", "1/4-3/4", "0-1", "0-0"]],
  ["speed", SPEEDS],
]);

type Comparable = number | string;

function comparable(field: string, value: string): Comparable | undefined {
  const place = ORDERS.get(field)?.indexOf(value);
  return place === undefined ? comparableOf(field, value) : place < 0 ? undefined : place;
}

/** Numbers come before words. */
const compare = (a: Comparable, b: Comparable): number =>
  typeof a !== typeof b ? (typeof a === "number" ? -1 : 1) : a < b ? -1 : a > b ? 1 : 0;

/** Hot path: the first letters as a small number, which orders most texts without a look at them. */
function startOf(value: Comparable): number {
  if (typeof value === "number") return -1;
  let [start, code] = [0, 0];
  for (let at = 0; at < 4; at++) {
    // All letters past ASCII share one code, so those after them must not count.
    if (code < 127) code = Math.min(127, value.charCodeAt(at) | 0);
    start = (start << 7) | code;
  }
  return start;
}

/** For each value its place in the key's order, from 0. Equal values share one, and unknown ones come last either way. */
export function* ranksOf({ field, isDescending }: SortKey, values: readonly string[]): Task<Uint32Array> {
  const unsorted: { value: Comparable; start: number; index: number }[] = [];
  yield* repeatTask(values.length, (index) => {
    const value = comparable(field, values[index]);
    if (value !== undefined) unsorted.push({ value, start: startOf(value), index });
  });
  const sign = isDescending ? -1 : 1;
  const known = yield* sortTask(unsorted, (a, b) => sign * (a.start - b.start || compare(a.value, b.value)));
  const ranks = new Uint32Array(values.length).fill(known.length);
  yield* repeatTask(known.length, (at) => {
    const { value, index } = known[at];
    ranks[index] = at > 0 && known[at - 1].value === value ? ranks[known[at - 1].index] : at;
  });
  return ranks;
}

/**
 * The rows from 0 to `count`, in the order of their ranks. Each column has a rank for each row, and the first column
 * decides first. Equal rows keep their order. It counts, and so takes memory by the highest rank.
 */
export function orderOf(count: number, columns: readonly ArrayLike<number>[]): Uint32Array {
  let order = new Uint32Array(count);
  for (let row = 0; row < count; row++) order[row] = row;
  for (const ranks of columns.toReversed()) {
    let highest = 0;
    for (let row = 0; row < count; row++) highest = Math.max(highest, ranks[row]);
    const starts = new Uint32Array(highest + 2);
    for (let row = 0; row < count; row++) starts[ranks[row] + 1]++;
    for (let rank = 1; rank <= highest; rank++) starts[rank] += starts[rank - 1];
    const next = new Uint32Array(count);
    for (let at = 0; at < count; at++) next[starts[ranks[order[at]]]++] = order[at];
    order = next;
  }
  return order;
}

/** Takes the values of one game after another, and gives their order. */
export class Sorter {
  count = 0;
  private readonly columns: { key: SortKey; codes: Map<string, number>; rows: number[] }[];

  constructor(keys: readonly SortKey[]) {
    this.columns = keys.map((key) => ({ key, codes: new Map(), rows: [] }));
  }

  /** One value for each key, as `sortValueOf` gives them. Text that holds no game has none. */
  add(values: readonly string[]): void {
    this.columns.forEach(({ codes, rows }, index) => {
      const value = values[index] ?? "";
      // A slice would keep its game's text in memory.
      if (!codes.has(value)) codes.set(structuredClone(value), codes.size);
      rows.push(codes.get(value) ?? 0);
    });
    this.count++;
  }

  /** The fields that no game has a value for. */
  get emptyFields(): string[] {
    return this.columns.flatMap(({ key, codes }) => (codes.size === 1 && codes.has("") ? key.field : []));
  }

  /** The games, by the order in which they were added. */
  order(): Uint32Array {
    const columns = this.columns.map(({ key, codes, rows }) => {
      const ranks = finished(ranksOf(key, [...codes.keys()]));
      return Uint32Array.from(rows, (code) => ranks[code]);
    });
    return orderOf(this.count, columns);
  }
}
