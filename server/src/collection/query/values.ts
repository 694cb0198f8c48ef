// A field's value in a game or a position that has been read.
import type { GameHead } from "../../game/game";
import { markedResult } from "../../game/outcome";
import type { PositionRecord } from "../../game/record";
import { openingOf } from "../../openings/names";
import type { Opening } from "../../openings/table";
import { isKnown } from "../../pgn/header";
import { meaningOfResult } from "../../pgn/results";
import { isUnclearTag } from "../../pgn/syntax";
import type { TagNames } from "../../scan/tag-texts";
import { cached } from "../../text/cached";
import { HeaderValue } from "../header-value";

const fieldsOf = cached(({ usual }: TagNames) => usual.map((name) => name.toLowerCase()));

/** Of a tag that is there twice, the first that is known counts. It does not decode a scanned game. */
export function tagValueOf(game: GameHead, field: string): string {
  const { scanned } = game;
  if (!scanned) {
    const tag = game.syntax.tags.find(
      (tag) => tag.name.toLowerCase() === field && !isUnclearTag(tag) && isKnown(tag.value),
    );
    return tag?.value.trim() ?? "";
  }
  const fields = fieldsOf(scanned.tagNames);
  for (let index = fields.indexOf(field); index >= 0; index = fields.indexOf(field, index + 1)) {
    const value = scanned.valueAt(index);
    if (isKnown(value)) return value.trim();
  }
  return "";
}

/** The operations of an EPD line stand for tags. */
function operandsOf({ operations }: PositionRecord, field: string): string {
  const operation = operations.find(({ opcode }) => opcode.text.toLowerCase() === field);
  const value = operation?.operands.map(({ text }) => text).join(" ") ?? "";
  return isKnown(value) ? value.trim() : "";
}

/**
 * The value of the tag whose name in lower case is `field`, or empty if it is unknown. Five fields have a second source,
 * as in a game's header. `nameOpening` is called only if the tag of `eco` or `opening` is unknown.
 */
export function fieldValueOf(
  entry: GameHead | PositionRecord,
  field: string,
  nameOpening: (game: GameHead) => Opening | undefined = openingOf,
): string {
  if (entry.kind === "record") return operandsOf(entry, field);
  if (field === "result") {
    const marker = markedResult(entry) ?? "*";
    return marker === "*" ? (meaningOfResult(tagValueOf(entry, field)) ?? "*") : marker;
  }
  const value = tagValueOf(entry, field);
  if (value !== "") return value;
  if (field === "date") return tagValueOf(entry, "utcdate");
  if (field === "eco") return nameOpening(entry)?.eco ?? "";
  if (field === "opening") return nameOpening(entry)?.name ?? "";
  const round = field === "round" ? new HeaderValue(tagValueOf(entry, "event")).roundInTitle : -1;
  return round < 0 ? "" : String(round);
}

/** As the file writes them. Scanned games with the same tags share one array. */
export function tagNamesOf(entry: GameHead | PositionRecord): readonly string[] {
  if (entry.kind === "record") return entry.operations.map(({ opcode }) => opcode.text);
  return entry.scanned?.names ?? entry.syntax.tags.map(({ name }) => name);
}
