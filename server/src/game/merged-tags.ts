// The tags of a merged game, and the comments that say what they leave out.
import type { Variant } from "../chess/variant";
import { standard } from "../chess/variants/standard";
import { isKnown } from "../pgn/header";
import { ROSTER } from "../pgn/tags/known-tags";
import type { GameTree } from "./tree";

export type Tags = GameTree["tags"];

export interface Source {
  tags: ReadonlyMap<string, string>;
  result: string;
}

const START_TAGS = ["Variant", "SetUp", "FEN"];
const CITED_TAGS = ["White", "Black", "Event", "Date", "Result"];

/** The roster, what all sources agree on, and the first one's start. `isWholeGame` keeps the result of a lone source. */
export function mergedTags(sources: readonly Source[], variant: Variant, isWholeGame: boolean): Tags {
  const [first] = sources;
  const tags = new Map<string, string>(ROSTER.map((name) => [name, name === "Date" ? "????.??.??" : "?"]));
  for (const [name, value] of first.tags) {
    if (name === "FEN" && !first.tags.has("SetUp")) tags.set("SetUp", "1");
    if (START_TAGS.includes(name) || sources.every((source) => source.tags.get(name) === value))
      tags.set(name, value);
  }
  tags.set("Result", isWholeGame ? (first.tags.get("Result") ?? first.result) : "*");
  // The settings that named the variant do not travel with the game.
  if (variant !== standard && !isKnown(tags.get("Variant"))) tags.set("Variant", variant.name);
  return [...tags];
}

/** "Tal - Botvinnik, Moscow, 1960.03.15, 1-0", less what the merged game says itself. Empty if nothing is lost. */
export function citationOf({ tags, result }: Source, merged: Source, keepsAllTags: boolean): string {
  const isLost = (name: string): boolean =>
    isKnown(tags.get(name)) && tags.get(name) !== merged.tags.get(name);
  const valueOf = (name: string): string => tags.get(name)?.trim() || "?";
  const parts: string[] = [];
  if (isLost("White") || isLost("Black")) parts.push(`${valueOf("White")} - ${valueOf("Black")}`);
  if (isLost("Event")) parts.push(valueOf("Event"));
  if (isLost("Date")) parts.push(valueOf("Date").replace(/(?:\.\?\?){1,2}$/, ""));
  if (result !== "*" && (parts.length > 0 || result !== merged.result)) parts.push(result);
  // The tag may say more than the marker, or something else.
  if (isLost("Result") && valueOf("Result") !== result) parts.push(valueOf("Result"));
  const others = (keepsAllTags ? [...tags.keys()] : [])
    .filter((name) => isLost(name) && !CITED_TAGS.includes(name) && !START_TAGS.includes(name))
    .map((name) => `${name}: ${valueOf(name)}`);
  return [parts.join(", "), ...others]
    .filter((part) => part !== "")
    .join("; ")
    .replaceAll("{", "(")
    .replaceAll("}", ")");
}
