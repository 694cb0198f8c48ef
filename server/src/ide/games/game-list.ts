// A list of the Games view: which games, in which order, of files as they were. It never changes.
import type { Part } from "../../collection/positions/indexed-file";
import { shownField } from "../../collection/titles";
import type { GameSort, ListedGame, RowSpan } from "../../protocol";
import { repeatTask, type Task } from "../../text/task";
import { fileNameOf } from "../../text/uri";
import { entryCountOf, type GameFile } from "./listed-file";
import type { Matches } from "./matches";
import { GONE, renumbering } from "./same-games";

/** More than any window shows. */
const MOST_ROWS = 2000;

export interface RowGame {
  file: GameFile;
  part: Part;
  /** In the part's page, and in the file. Both count from 0. */
  entry: number;
  index: number;
}

/** Games in a list's order. For each, `fileOf` has its place in `files`, and `indexes` its number there, from 0. */
export interface SelectedGames {
  files: readonly GameFile[];
  fileOf: Uint32Array;
  indexes: Uint32Array;
}

function listed({ file, part: { page }, entry, index }: RowGame): ListedGame | [] {
  const header = page.headerOf(entry);
  if (!header) return [];
  const { white, whiteElo, black, blackElo, result, dateText, event, eco, opening } = header;
  return {
    number: index + 1,
    file: shownField(fileNameOf(file.uri)),
    white: shownField(white),
    whiteElo,
    black: shownField(black),
    blackElo,
    result,
    date: shownField(dateText),
    event: shownField(event),
    round: shownField(page.valueAt(entry, "round")),
    eco: shownField(eco),
    opening: shownField(opening),
    plies: Math.max(0, page.pliesOf(entry)),
    findings: page.findingsOf(entry),
  };
}

export class KeptList {
  constructor(
    readonly matches: Matches,
    /** For each row, its match. */
    private readonly order: Uint32Array,
    readonly sort: readonly GameSort[],
  ) {}

  gameAt(row: number): RowGame | undefined {
    const { files, runs, runOf, entries } = this.matches;
    if (!(row in this.order)) return undefined;
    const match = this.order[row];
    const { file, part } = runs[runOf[match]];
    return { file: files[file], part, entry: entries[match], index: part.shift + entries[match] };
  }

  rows({ start, end }: RowSpan): ListedGame[] {
    const games = Array.from({ length: Math.min(end - start, MOST_ROWS) }, (_, at) =>
      this.gameAt(start + at),
    );
    return games.flatMap((game) => (game ? listed(game) : []));
  }

  /** Rows that the list lacks are passed over, and one that is named twice counts once. */
  *selected(spans: readonly RowSpan[]): Task<SelectedGames> {
    const { files, count } = this.matches;
    const isSelected = new Uint8Array(count);
    for (const { start, end } of spans) isSelected.fill(1, Math.max(0, start), Math.max(0, end));
    const most = spans.reduce((sum, { start, end }) => sum + Math.max(0, end - Math.max(0, start)), 0);
    const [fileOf, indexes] = [0, 1].map(() => new Uint32Array(Math.min(most, count)));
    let taken = 0;
    yield* repeatTask(count, (row) => {
      if (isSelected[row] === 0) return;
      fileOf[taken] = this.fileAt(row);
      indexes[taken++] = this.indexAt(row);
    });
    return { files, fileOf: fileOf.subarray(0, taken), indexes: indexes.subarray(0, taken) };
  }

  /** The rows that games of an earlier list have here. */
  *rowsOf({ files: earlier, fileOf, indexes }: SelectedGames): Task<RowSpan[]> {
    const { files, count } = this.matches;
    const places = new Map(files.map(({ realUri }, at) => [realUri, at]));
    /** By this list's files, then by entry: 1 for those games. */
    const marks: (Uint8Array | undefined)[] = [];
    const markers: ((index: number) => void)[] = [];
    const isUsed = new Uint8Array(earlier.length);
    yield* repeatTask(fileOf.length, (at) => (isUsed[fileOf[at]] = 1));
    for (const [number, file] of earlier.entries()) {
      const place = places.get(file.realUri);
      if (place === undefined || !isUsed[number]) continue;
      const laterOf = yield* renumbering(file, files[place]);
      const marked = (marks[place] = new Uint8Array(entryCountOf(files[place])));
      markers[number] = (index) => {
        const later = laterOf(index);
        if (later !== GONE) marked[later] = 1;
      };
    }
    yield* repeatTask(indexes.length, (at) => markers[fileOf[at]]?.(indexes[at]));
    const spans: RowSpan[] = [];
    yield* repeatTask(marks.length > 0 ? count : 0, (row) => {
      if (!marks[this.fileAt(row)]?.[this.indexAt(row)]) return;
      const last = spans.at(-1);
      if (last?.end === row) last.end++;
      else spans.push({ start: row, end: row + 1 });
    });
    return spans;
  }

  private fileAt(row: number): number {
    const { runs, runOf } = this.matches;
    return runs[runOf[this.order[row]]].file;
  }

  private indexAt(row: number): number {
    const { runs, runOf, entries } = this.matches;
    const match = this.order[row];
    return runs[runOf[match]].part.shift + entries[match];
  }
}
