// Makes a page of the index from entries.
import { type Block, sourcesIn } from "../../document/block";
import type { Analysis, FileType } from "../../document/file-type";
import type { GameHead } from "../../game/game";
import { PositionList } from "../../game/position-list";
import { listPositions, listRecord, readPositions } from "../../game/positions";
import type { ScannedGame } from "../../game/scanned-game";
import type { GameSettings } from "../../game/settings";
import type { Source } from "../../game/source";
import { openingAmong } from "../../openings/names";
import { packKeys, packScanned, sizeOfKeys } from "../../scan/trees";
import { LineTable, type Place } from "../../text/lines";
import { headerOfGame } from "../header";
import { ByteColumn, joinColumns, NUMBER_COLUMNS, type NumberColumn, TEXT_FIELDS } from "./columns";
import { PlaceWriter } from "./places";

const UTF8 = new TextEncoder();
const list = new PositionList();

const byColumn = <Value>(valueOf: (name: NumberColumn) => Value): Record<NumberColumn, Value> =>
  Object.fromEntries(NUMBER_COLUMNS.map((name) => [name, valueOf(name)])) as Record<NumberColumn, Value>;

export class PageWriter {
  private readonly numbers = byColumn((): number[] => []);
  private readonly trees = new ByteColumn();
  private readonly places = new ByteColumn();
  private readonly texts = new ByteColumn();
  private readonly textNumbers = new Map<string, number>();
  private end: Place = { line: 0, character: 0 };

  constructor(
    private readonly type: FileType,
    private readonly settings: GameSettings,
  ) {
    this.markEnd();
    this.numbers.textStarts.push(0);
  }

  /** `known` is the entry's analysis, if there is one already. */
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
    const writer = new PlaceWriter(this.places, places.length / 3);
    for (let at = 0; at < places.length; at += 3) writer.add(places[at], places[at + 1], places[at + 2]);
  }

  private addKeys(text: string): void {
    const { trees } = this;
    packKeys(list, trees.reserve(sizeOfKeys(list)), trees.length);
    trees.length += sizeOfKeys(list);
    const lines = new LineTable(text);
    const places = new PlaceWriter(this.places, list.count);
    for (let index = 0; index < list.count; index++) {
      const { line, character } = lines.placeOf(list.startOf(index));
      places.add(line, character, list.endOf(index) - list.startOf(index));
    }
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

export function pageOf(block: Block, type: FileType, settings: GameSettings): Uint8Array {
  const writer = new PageWriter(type, settings);
  for (const source of sourcesIn(block, type)) writer.add(source);
  return writer.finish();
}
