// The games of a block of UTF-8. A game's end is found by the scan that proves its moves, so its bytes are read only once.
import { endOfGame } from "../pgn/splitter";
import { GameField, Stop } from "../scan/layout";
import { theScan } from "../scan/module";
import { type Place, placeAfter, placeFrom } from "../text/lines";
import { decode } from "../text/utf8";
import type { Source } from "./source";

const UNKNOWN = -1;
const START: Place = { line: 0, character: 0 };

/** The splitter needs text, so a block is decoded whole once a game in it is not plain. */
interface SharedBlock {
  bytes: Uint8Array;
  text: string | undefined;
}

export class GameBytes implements Source {
  private byteEnd = UNKNOWN;
  private units = 0;
  /** Its end, if it started the file. */
  private extent = START;
  private decoded: string | undefined = undefined;

  constructor(
    private readonly block: SharedBlock,
    readonly start: number,
    /** `start` in the block's text. */
    private readonly offset: number,
  ) {}

  get bytes(): Uint8Array {
    return this.block.bytes;
  }

  private get hasEnd(): boolean {
    return this.byteEnd !== UNKNOWN;
  }

  get isDecoded(): boolean {
    return this.decoded !== undefined;
  }

  /** In the block's bytes. */
  get end(): number {
    if (!this.hasEnd) this.findEnd();
    return this.byteEnd;
  }

  get length(): number {
    if (!this.hasEnd) this.findEnd();
    return this.units;
  }

  get text(): string {
    return (this.decoded ??= decode(this.bytes, this.start, this.end));
  }

  placeAfter(origin: Place): Place {
    if (!this.hasEnd) this.findEnd();
    return placeFrom(origin, this.extent);
  }

  /** Takes the end that the scan has just found. */
  setEnd(end: number, report: Int32Array): void {
    this.byteEnd = end;
    this.units = report[GameField.Length];
    this.extent = { line: report[GameField.LineEnds], character: report[GameField.LastLineLength] };
  }

  private findEnd(): void {
    const scan = theScan();
    if (!scan) return this.split();
    const base = scan.loadBlock(this.bytes);
    const end = scan.scanShape(base + this.start, base + this.bytes.length);
    if (end > Stop.EndUnsure) this.setEnd(end - base, scan.report);
    else this.split();
  }

  /** Finds its end the long way. */
  private split(): void {
    const { block, offset } = this;
    const { bytes } = block;
    block.text ??= decode(bytes);
    this.units = endOfGame(block.text, offset) - offset;
    let end = this.start;
    for (let units = 0; units < this.units; units++) {
      const lead = bytes[end];
      end += lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
      if (lead >= 0xf0) units++;
    }
    this.byteEnd = end;
    this.extent = placeAfter(START, this.text);
  }
}

/** `bytes` is valid UTF-8, and holds whole games. */
export function* gamesIn(bytes: Uint8Array): Generator<GameBytes> {
  const block: SharedBlock = { bytes, text: undefined };
  for (let start = 0, offset = 0; start < bytes.length;) {
    const game = new GameBytes(block, start, offset);
    yield game;
    start = game.end;
    offset += game.length;
  }
}
