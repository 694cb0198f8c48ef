// A player, an event or a site, wherever a tag names it.
import { type Block, sourcesIn } from "../../document/block";
import { isKnown, readTags } from "../../pgn/header";
import { escapeTagValue } from "../../pgn/tags/tag-pair";
import { LineTable, type Place, placeAfter, type Range } from "../../text/lines";
import { textOf, touches } from "../../text/span";
import { decode } from "../../text/utf8";
import type { OpenFile } from "../file/open-file";

/** The tags in each group name the same things. */
const GROUPS = [["White", "Black"], ["Event"], ["Site"]];

export interface TagValue {
  tagNames: readonly string[];
  /** As it is written, and without its escapes. */
  written: string;
  value: string;
  range: Range;
}

/** The value of the tag at a place, unless it only says that it is unknown. */
export function tagValueAt({ type, document }: OpenFile, at: Place): TagValue | undefined {
  const { entry, offset } = document.locate(at);
  const tag =
    type === "pgn" ? readTags(entry.text).find((candidate) => touches(candidate, offset)) : undefined;
  const tagNames =
    tag && !tag.fault && isKnown(tag.value) && GROUPS.find((group) => group.includes(tag.name));
  if (!tagNames) return undefined;
  const range = entry.lines().rangeOf(tag.valueSpan);
  return { tagNames, written: textOf(entry.text, tag.valueSpan), value: tag.value, range };
}

/** What to write for a typed name. Undefined if it is none. */
export function writtenName(typed: string): string | undefined {
  return escapeTagValue(typed.replace(/[\s\p{Cc}]+/gu, " ").trim()) || undefined;
}

/** Collects the places of one value in one file. */
export class TagValueFinder {
  readonly ranges: Range[] = [];
  private end: Place = { line: 0, character: 0 };

  constructor(private readonly wanted: TagValue) {}

  /** Takes a closed file's next games. */
  addBlock(block: Block): void {
    const whole = block instanceof Uint8Array ? decode(block) : block.join("");
    if (!whole.includes(this.wanted.written)) this.end = placeAfter(this.end, whole);
    else
      for (const source of sourcesIn(block, "pgn")) {
        this.visit(source.text, this.end);
        this.end = source.placeAfter(this.end);
      }
  }

  /** Also for the games of an open file, which know their places. */
  visit(text: string, origin: Place): void {
    const { tagNames, written } = this.wanted;
    if (!text.includes(written)) return;
    const lines = new LineTable(text, origin);
    for (const { name, fault, valueSpan } of readTags(text))
      if (!fault && tagNames.includes(name) && textOf(text, valueSpan) === written)
        this.ranges.push(lines.rangeOf(valueSpan));
  }
}

export function placesOfValue({ type, document }: OpenFile, value: TagValue): Range[] {
  const finder = new TagValueFinder(value);
  for (const entry of type === "pgn" ? document.entries : []) finder.visit(entry.text, entry);
  return finder.ranges;
}
