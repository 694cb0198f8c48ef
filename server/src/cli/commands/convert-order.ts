// Holds what `convert` has made of each game until all are read, and gives it back sorted and in parts.
import { HeaderValue } from "../../collection/header-value";
import { Sorter } from "../../collection/sorting";
import { groupBy } from "../../text/lists";
import { countOf } from "../../text/wording";
import { ConfigurationError } from "../failure";
import { fileNamesOf } from "../io/parts";
import { Spool } from "../io/spool";
import type { ConvertFlags } from "./convert-flags";
import type { Item } from "./convert-writers";

/** A `Map` holds few more values. */
const MOST_HELD = 16_000_000;
const MOST_PARTS = 100_000;

type Order = Pick<ConvertFlags, "sort" | "split" | "limit">;

/** The fields whose values `add` takes. */
export const fieldsOf = ({ sort = [], split }: Order): string[] => [
  ...sort.map(({ field }) => field),
  ...(typeof split === "string" ? [split] : []),
];

/** The boards of a round share its file. */
function partValueOf(field: string, value: string): string {
  if (field === "round") return String(new HeaderValue(value).round.number || value);
  return value === "*" ? "" : value.normalize("NFC");
}

export interface Part {
  name: string;
  rows: number[];
}

/** Memory holds a few numbers for each game, and each distinct value once. */
export class HeldItems {
  gameCount = 0;
  private readonly spool = new Spool();
  private readonly sorter: Sorter;
  /** By row. The spool has an item's text, and after it any other bytes. */
  private readonly textLengths: number[] = [];
  private readonly kinds: (Omit<Item, "text" | "bytes"> & { isGame: boolean })[] = [];
  private readonly partNumbers: number[] = [];
  /** The kinds of the latest file, which its rows share. */
  private recentKinds: HeldItems["kinds"] = [];
  private readonly partValues = new Map<string, number>();

  constructor(private readonly order: Order) {
    this.sorter = new Sorter(order.sort ?? []);
  }

  /** Text that holds no chess has no `values`. */
  add({ text, bytes, lineEnd, follows, origin }: Item, values: string[] | undefined): void {
    const { split, limit } = this.order;
    if (this.spool.count === MOST_HELD)
      throw new ConfigurationError(`At most ${countOf(MOST_HELD, "game")} can be sorted or split at once.`);
    const isGame = values !== undefined;
    if (isGame) this.gameCount++;
    else if (split !== undefined && text.trim() === "") return;
    const utf8 = Buffer.from(text);
    this.spool.add(bytes && !bytes.equals(utf8) ? Buffer.concat([utf8, bytes]) : utf8);
    this.textLengths.push(utf8.length);
    this.kinds.push(this.shared({ lineEnd, follows, origin, isGame }));
    this.sorter.add(values ?? []);
    if (typeof split === "string")
      this.partNumbers.push(this.partOf(partValueOf(split, values?.at(-1) ?? "")));
    if (split !== undefined && limit === undefined)
      refuseSoManyParts(typeof split === "number" ? this.gameCount / split : this.partValues.size);
  }

  /** The rows to write, in their order. */
  rows(): number[] {
    const rows: number[] = [];
    let room = this.order.limit ?? Infinity;
    for (const row of this.sorter.order()) {
      if (room === 0) break;
      if (this.kinds[row].isGame) room--;
      rows.push(row);
    }
    return rows;
  }

  /** Numbered parts have names of one length, so that a folder lists them in order. */
  parts(extension: string): Part[] {
    const { split } = this.order;
    let count = 0;
    const numberOf = (row: number): number =>
      typeof split === "number"
        ? Math.ceil(Math.max(1, (count += Number(this.kinds[row].isGame))) / split)
        : this.partNumbers[row];
    const groups = [...groupBy(this.rows(), numberOf)];
    refuseSoManyParts(groups.length);
    const values = [...this.partValues.keys()];
    const width = String(groups.length).length;
    const names = fileNamesOf(
      groups.map(([number]) => values.at(number) ?? String(number).padStart(width, "0")),
      extension,
    );
    return groups.map(([, rows], index) => ({ name: names[index], rows }));
  }

  *items(rows: number[]): Generator<Item> {
    for (const [index, row] of rows.entries()) {
      const [all, length] = [this.spool.at(row), this.textLengths[row]];
      const { lineEnd, origin, follows } = this.kinds[row];
      const bytes = all.length > length ? all.subarray(length) : all;
      const text = all.toString("utf8", 0, length);
      yield { text, bytes, lineEnd, origin, follows: follows && rows[index - 1] === row - 1 };
    }
  }

  gamesAmong(rows: number[]): number {
    return rows.reduce((count, row) => count + Number(this.kinds[row].isGame), 0);
  }

  close(): void {
    this.spool.close();
  }

  private shared(kind: HeldItems["kinds"][number]): typeof kind {
    const { origin, lineEnd, follows, isGame } = kind;
    if (this.recentKinds.at(0)?.origin !== origin) this.recentKinds = [];
    const same = this.recentKinds.find(
      (other) => other.lineEnd === lineEnd && other.follows === follows && other.isGame === isGame,
    );
    if (!same) this.recentKinds.push(kind);
    return same ?? kind;
  }

  private partOf(value: string): number {
    const { partValues } = this;
    // A slice would keep its game's text in memory.
    if (!partValues.has(value)) partValues.set(structuredClone(value), partValues.size);
    return partValues.get(value) ?? 0;
  }
}

function refuseSoManyParts(count: number): void {
  if (count > MOST_PARTS)
    throw new ConfigurationError(`--split writes at most ${countOf(MOST_PARTS, "file")}.`);
}
