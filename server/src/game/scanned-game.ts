// A game that the scan has proven flawless. All of it is read from the scan's memory, and only when it is asked for.
import type { Fen } from "../chess/fen/fen";
import type { Position } from "../chess/position";
import type { Variant } from "../chess/variant";
import { emptySyntax } from "../pgn/parser";
import { plainTag, startOfValue } from "../pgn/plain-tag";
import { STANDARD_RESULTS } from "../pgn/results";
import type { HeadSyntax, Tag } from "../pgn/syntax";
import { Link, GameFlag, GameField, Stop, TagField } from "../scan/layout";
import type { Scan } from "../scan/module";
import { setStart } from "../scan/start";
import { type TagNames, valueOfTag } from "../scan/tag-texts";
import type { Place } from "../text/lines";
import type { GameHead, Setup } from "./game";
import type { PositionList } from "./position-list";
import type { Source } from "./source";

const BRACE = 0x7b;

/** The tags that the scan has just read in a text. */
export function tagsOf({ tags: fields, report }: Scan, text: string, { usual, written }: TagNames): Tag[] {
  const tags: Tag[] = [];
  for (let index = 0; index < report[GameField.TagCount]; index++) {
    const start = fields[index * TagField.Count + TagField.Start];
    const value = text.slice(
      startOfValue(start, written[index]),
      fields[index * TagField.Count + TagField.ValueEnd],
    );
    tags.push(plainTag(start, usual[index], written[index], value));
  }
  return tags;
}

export class ScannedGame implements GameHead {
  readonly kind = "game";
  readonly scanned = this;
  readonly variant: Variant | undefined;
  readonly isVariantGuessed: boolean;
  readonly fen: Fen | undefined;
  readonly plyCount: number;
  /** The position before its moves, and their offset. */
  readonly start: Position;
  readonly from: number;
  /** The result after the moves. */
  readonly marker: string;
  readonly hasComments: boolean;
  private readonly flags: number;
  private serial: number;
  private parsed: HeadSyntax | undefined = undefined;

  /** The scan has just been through it, and has played its moves down to `fewestMen`. */
  constructor(
    private readonly scan: Scan,
    private readonly source: Source,
    readonly tagNames: TagNames,
    setup: Setup & { start: Position },
    private fewestMen: number,
  ) {
    const { report } = scan;
    this.variant = setup.variant;
    this.isVariantGuessed = setup.isVariantGuessed;
    this.fen = setup.fen;
    this.start = setup.start;
    this.plyCount = report[GameField.PlyCount];
    this.from = report[GameField.MovesAt];
    this.marker = STANDARD_RESULTS[report[GameField.Marker]];
    this.hasComments = report[GameField.CommentCount] > 0;
    this.flags = report[GameField.Flags];
    this.serial = scan.serial;
  }

  /** Of its tags. Games with the same tags share one array. */
  get names(): readonly string[] {
    return this.tagNames.usual;
  }

  has(flag: GameFlag): boolean {
    return (this.flags & flag) !== 0;
  }

  /** The value of a tag. Games with the same value share one string, which is safe to keep. */
  valueAt(index: number): string {
    return valueOfTag(this.current(), index);
  }

  /** Where a tag's value starts, counted from the game's start. */
  placeOfValue(index: number): Place {
    const { tags } = this.current();
    const line = tags[index * TagField.Count + TagField.Line];
    const column = tags[index * TagField.Count + TagField.Column];
    return { line, character: startOfValue(column, this.tagNames.written[index]) };
  }

  /** This decodes the game. */
  get syntax(): HeadSyntax {
    return (this.parsed ??= this.parse());
  }

  /** As `shortCodeOf` gives its moves. The next game overwrites it. */
  get mainLine(): Uint16Array {
    return this.current(0).mainLine.subarray(0, this.plyCount);
  }

  listPositions(list: PositionList): void {
    const { report, keys, links } = this.current(list.fewestMen);
    const count = report[GameField.PositionCount];
    list.fill(keys.subarray(0, count), links.subarray(0, Link.Count * count));
  }

  /** The scan, with this game in its memory, played at least down to so many men. It is scanned again if need be. */
  current(fewestMen = this.fewestMen): Scan {
    const { scan } = this;
    if (this.serial === scan.serial && this.fewestMen <= fewestMen) return scan;
    scan.loadText(this.source.text);
    setStart(scan, this.start);
    const from = scan.scanTags(scan.textStart);
    // Only a search stops early, and it asks no more of a game than it has proven.
    if (scan.calls.scanMoves(from, scan.textEnd, true, this.tagNames.fen, fewestMen) === Stop.Refused)
      throw new Error("The scan refuses a game that it has passed.");
    this.serial = scan.serial;
    this.fewestMen = fewestMen;
    return scan;
  }

  private parse(): HeadSyntax {
    const { text } = this.source;
    const scan = this.current();
    const { report, comments } = scan;
    const syntax: HeadSyntax = emptySyntax(text, false);
    syntax.tags = tagsOf(scan, text, this.tagNames);
    for (let index = 0; index < report[GameField.CommentCount]; index++) {
      const start = comments[2 * index];
      const kind = text.charCodeAt(start) === BRACE ? "comment" : "line-comment";
      syntax.comments.push({ kind, start, end: comments[2 * index + 1] });
    }
    const start = report[GameField.MarkerAt];
    syntax.result = { kind: "result", start, end: start + this.marker.length };
    return syntax;
  }
}
