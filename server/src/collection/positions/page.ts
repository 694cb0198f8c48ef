// The index of a run of entries, read in place from one buffer.
import type { Place } from "../../text/lines";
import { decode } from "../../text/utf8";
import { interned } from "../texts";
import type { ShortHeader } from "../titles";
import { type Columns, columnsOf } from "./columns";
import { EntryPositions } from "./entry-positions";

/** Its entries are numbered from 0. */
export class Page {
  readonly count: number;
  /** False for the lines of a FEN or EPD file. */
  readonly hasHeaders: boolean;
  private readonly columns: Columns;
  /** Only results and dates, which are few and which every search reads. */
  private readonly keptTexts: (string | undefined)[] = [];
  private last: EntryPositions | undefined;

  constructor(bytes: Uint8Array) {
    this.columns = columnsOf(bytes);
    this.count = this.columns.lines.length - 1;
    this.hasHeaders = this.columns.result.length > 0;
  }

  /** Counted from the page's start. That of `count` is the page's end. */
  originOf(entry: number): Place {
    return { line: this.columns.lines[entry], character: this.columns.characters[entry] };
  }

  /** The packed positions of the entries from one up to another. */
  treesOf(from: number, to: number): Uint8Array {
    const { trees, treeStarts } = this.columns;
    return trees.subarray(treeStarts[from], treeStarts[to]);
  }

  /** False for a game that has no position to start from. */
  hasPositions(entry: number): boolean {
    return this.columns.placeStarts[entry + 1] > this.columns.placeStarts[entry];
  }

  /** Occurrences come game by game, so those of one game share what is unpacked. */
  positionsOf(entry: number): EntryPositions {
    if (this.last?.entry === entry) return this.last;
    const { places, placeStarts } = this.columns;
    const own = places.subarray(placeStarts[entry], placeStarts[entry + 1]);
    return (this.last = new EntryPositions(entry, this.treesOf(entry, entry + 1), own));
  }

  /** Empty for a position, as is its date. */
  resultOf(entry: number): string {
    return this.hasHeaders ? this.keptTextAt(this.columns.result[entry]) : "";
  }

  dateOf(entry: number): string {
    return this.hasHeaders ? this.keptTextAt(this.columns.dateText[entry]) : "";
  }

  /** Every text of the headers, each on a line. */
  allTexts(): string {
    return decode(this.columns.texts);
  }

  /** The reader decodes each text once, and keeps it for as long as it lives. A game whose tags name no opening has the one of its moves. */
  headerReader(): (entry: number) => ShortHeader {
    const { white, black, whiteElo, blackElo, result, event, site, dateText, eco, opening, variant } =
      this.columns;
    const known: (string | undefined)[] = [];
    const textAt = (number: number): string => (known[number] ??= this.textAt(number));
    return (entry) => ({
      white: textAt(white[entry]),
      black: textAt(black[entry]),
      whiteElo: whiteElo[entry],
      blackElo: blackElo[entry],
      result: textAt(result[entry]),
      event: textAt(event[entry]),
      site: textAt(site[entry]),
      dateText: textAt(dateText[entry]),
      eco: textAt(eco[entry]),
      opening: textAt(opening[entry]),
      variant: textAt(variant[entry]),
    });
  }

  /** Undefined for a position. */
  headerOf(entry: number): ShortHeader | undefined {
    return this.hasHeaders ? this.headerReader()(entry) : undefined;
  }

  private keptTextAt(number: number): string {
    return (this.keptTexts[number] ??= interned(this.textAt(number)));
  }

  private textAt(number: number): string {
    const { texts, textStarts } = this.columns;
    return decode(texts.subarray(textStarts[number], textStarts[number + 1] - "\n".length));
  }
}
