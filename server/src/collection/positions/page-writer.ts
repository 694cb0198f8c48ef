// Makes a page of the index from entries.
import type { Analysis, FileType } from "../../document/file-type";
import type { GameHead } from "../../game/game";
import { PositionList } from "../../game/position-list";
import { listPositions, listRecord, readPositions } from "../../game/positions";
import type { ScannedGame } from "../../game/scanned-game";
import type { GameSettings } from "../../game/settings";
import type { Source } from "../../game/source";
import { openingAmong } from "../../openings/names";
import { packKeys, packScanned, sizeOfKeys } from "../../scan/trees";
import { endOfLine, LineTable, type Place } from "../../text/lines";
import { headerOfGame } from "../header";
import { ByteColumn, joinColumns, NUMBER_COLUMNS, type NumberColumn, TEXT_FIELDS } from "./columns";
import { writePlaces } from "./places";

const UTF8 = new TextEncoder();
const list = new PositionList();

const byColumn = <Value>(valueOf: (name: NumberColumn) => Value): Record<NumberColumn, Value> =>
  Object.fromEntries(NUMBER_COLUMNS.map((name) => [name, valueOf(name)])) as Record<NumberColumn, Value>;

/** Of the list's positions, as `writePlaces` takes them. */
function placesIn(text: string): Int32Array {
  const lines = new LineTable(text);
  const places = new Int32Array(3 * list.count);
  let [line, lineStart, lineEnd] = [0, 0, -1];
  for (let index = 0; index < list.count; index++) {
    const start = list.startOf(index);
    if (start < lineStart || start > lineEnd) {
      const place = lines.placeOf(start);
      [line, lineStart, lineEnd] = [place.line, start - place.character, endOfLine(text, start)];
    }
    places[3 * index] = line;
    places[3 * index + 1] = start - lineStart;
    places[3 * index + 2] = list.endOf(index) - start;
  }
  return places;
}

/** Pages are written one at a time, so they share what has grown to their size. */
const [TREES, PLACES, TEXTS] = [new ByteColumn(), new ByteColumn(), new ByteColumn()];

class PageWriter {
  private readonly numbers = byColumn((): number[] => []);
  private readonly trees = TREES.emptied();
  private readonly places = PLACES.emptied();
  private readonly texts = TEXTS.emptied();
  private readonly textNumbers = new Map<string, number>();
  private end: Place = { line: 0, character: 0 };

  constructor(
    private readonly type: FileType,
    private readonly settings: GameSettings,
  ) {
    this.markEnd();
    this.numbers.textStarts.push(0);
  }

  add(source: Source, known?: Analysis): void {
    const { type, settings } = this;
    let game: GameHead | undefined;
    if (known?.kind === "game") listPositions((game = known), list);
    else if (type === "pgn") game = readPositions(source, settings, list);
    else listRecord(source.text, type === "epd", settings, list, known);
    if (game?.scanned) this.addMoves(game.scanned);
    else this.addKeys(source.text);
    if (game) this.addHeader(game);
    this.end = source.placeAfter(this.end);
    this.markEnd();
  }

  finish(): Uint8Array {
    const { numbers, trees, places, texts } = this;
    return joinColumns({
      ...byColumn((name) => new Uint32Array(numbers[name])),
      trees: trees.view(),
      places: places.view(),
      texts: texts.view(),
    });
  }

  private markEnd(): void {
    const { numbers, end } = this;
    numbers.lines.push(end.line);
    numbers.characters.push(end.character);
    numbers.treeStarts.push(this.trees.length);
    numbers.placeStarts.push(this.places.length);
  }

  private addMoves(game: ScannedGame): void {
    const { tree, places } = packScanned(game.current());
    this.trees.append(tree);
    writePlaces(this.places, places);
  }

  private addKeys(text: string): void {
    const { trees } = this;
    packKeys(list, trees.reserve(sizeOfKeys(list)), trees.length);
    trees.length += sizeOfKeys(list);
    writePlaces(this.places, placesIn(text));
  }

  private addHeader(game: GameHead): void {
    const { numbers } = this;
    const header = headerOfGame(game);
    const named = header.opening ? undefined : openingAmong(list);
    if (named) [header.eco, header.opening] = [header.eco || named.eco, named.name];
    for (const field of TEXT_FIELDS) numbers[field].push(this.numberOf(header[field]));
    numbers.whiteElo.push(header.whiteElo);
    numbers.blackElo.push(header.blackElo);
  }

  private numberOf(text: string): number {
    const { texts, textNumbers } = this;
    const known = textNumbers.get(text);
    if (known !== undefined) return known;
    const room = texts.reserve(3 * text.length + 1).subarray(texts.length);
    texts.length += UTF8.encodeInto(`${text}\n`, room).written;
    this.numbers.textStarts.push(texts.length);
    textNumbers.set(text, textNumbers.size);
    return textNumbers.size - 1;
  }
}

/** `analysisOf` gives an entry's analysis by its number in the page, if there is one already. */
export function pageOf(
  sources: Iterable<Source>,
  type: FileType,
  settings: GameSettings,
  analysisOf?: (entry: number) => Analysis | undefined,
): Uint8Array {
  const writer = new PageWriter(type, settings);
  let entry = 0;
  for (const source of sources) writer.add(source, analysisOf?.(entry++));
  return writer.finish();
}
