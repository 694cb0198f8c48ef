// Sorts matches by the ranks of their values, in the order that `convert --sort` has.
import type { Page } from "../../collection/positions/page";
import { orderOf, ranksOf } from "../../collection/sorting";
import type { GameColumn, GameSort } from "../../protocol";
import { cached } from "../../text/cached";
import { repeatTask, type Task } from "../../text/task";
import { fileNameOf } from "../../text/uri";
import type { Matches, Run } from "./matches";

/** The distinct values of one field that have been sorted so far, by their codes. Code 0 is the unknown value. */
class Dictionary {
  private readonly values = [""];
  private readonly codes = new Map([["", 0]]);
  /** By the number of a text: its code, or 0 until it is asked for. */
  private readonly codesIn = cached((page: Page) => new Uint32Array(page.textCount));
  private ranks: Uint32Array = new Uint32Array(1);

  constructor(private readonly field: string) {}

  coderOf(page: Page): (entry: number) => number {
    const [textOf, known] = [page.field(this.field), this.codesIn(page)];
    return (entry) => {
      const text = textOf(entry);
      return text && (known[text] ||= this.codeOf(page.textAt(text)));
    };
  }

  /** By code, ascending. */
  *ranking(): Task<Uint32Array> {
    const { field, values } = this;
    if (this.ranks.length < values.length)
      this.ranks = yield* ranksOf({ field, isDescending: false }, [...values]);
    return this.ranks;
  }

  private codeOf(value: string): number {
    let code = this.codes.get(value);
    if (code === undefined) this.codes.set(value, (code = this.values.push(value) - 1));
    return code;
  }
}

/** A rank for each match, all below `unknown` but for the values that are not known. */
interface Ranks {
  ranks: Uint32Array;
  unknown: number;
}

/** The numbers that `readerOf` gives for the entry of each match. */
function* numbersOf(matches: Matches, readerOf: (run: Run) => (entry: number) => number): Task<Uint32Array> {
  const { count, runs, entries } = matches;
  const numbers = new Uint32Array(count);
  const fill = (run: Run): void => {
    const read = readerOf(run);
    for (let match = run.start; match < run.end; match++) numbers[match] = read(entries[match]);
  };
  for (const run of runs) yield fill(run);
  return numbers;
}

/** Of counts, where -1 is unknown. */
function* ranksOfCounts(matches: Matches, countOf: (page: Page, entry: number) => number): Task<Ranks> {
  let unknown = 0;
  const ranks = yield* numbersOf(matches, ({ part: { page } }) => (entry) => {
    const count = countOf(page, entry);
    unknown = Math.max(unknown, count + 1);
    return count;
  });
  return { ranks: yield* mapped(ranks, (count) => Math.min(count, unknown)), unknown };
}

/** It keeps the values that it has ranked, so that only the first sort by a field reads them. */
export class Ordering {
  private readonly dictionaries = new Map<string, Dictionary>();

  /** For each row, its match. */
  *orderOf(matches: Matches, sort: readonly GameSort[]): Task<Uint32Array> {
    const { count } = matches;
    let order = orderOf(count, []);
    // A column at a time, to pause between them.
    for (const { column, isDescending } of sort.toReversed()) {
      const { ranks, unknown } = yield* this.ranksIn(matches, column);
      const before = order;
      const rankOf = (match: number): number =>
        isDescending && ranks[match] < unknown ? unknown - 1 - ranks[match] : ranks[match];
      const keys = yield* mapped(before, rankOf);
      order = yield* mapped(orderOf(count, [keys]), (row) => before[row]);
    }
    return order;
  }

  private *ranksIn(matches: Matches, column: GameColumn): Task<Ranks> {
    const { count, files } = matches;
    if (column === "number") return { ranks: orderOf(count, []), unknown: count };
    if (column === "plies") return yield* ranksOfCounts(matches, (page, entry) => page.pliesOf(entry));
    if (column === "findings") return yield* ranksOfCounts(matches, (page, entry) => page.findingsOf(entry));
    if (column === "file") {
      const names = files.map(({ uri }) => fileNameOf(uri));
      const byFile = yield* ranksOf({ field: column, isDescending: false }, names);
      return {
        ranks: yield* numbersOf(
          matches,
          ({ file }) =>
            () =>
              byFile[file],
        ),
        unknown: files.length,
      };
    }
    const field = column.toLowerCase();
    const dictionary = this.dictionaries.get(field) ?? new Dictionary(field);
    this.dictionaries.set(field, dictionary);
    const codes = yield* numbersOf(matches, ({ part }) => dictionary.coderOf(part.page));
    const byCode = yield* dictionary.ranking();
    return { ranks: yield* mapped(codes, (code) => byCode[code]), unknown: byCode[0] };
  }
}

function* mapped(numbers: Uint32Array, map: (number: number) => number): Task<Uint32Array> {
  const results = new Uint32Array(numbers.length);
  yield* repeatTask(numbers.length, (at) => (results[at] = map(numbers[at])));
  return results;
}
