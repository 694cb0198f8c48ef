// The tags of a merged game, and the comments that say what they leave out.
import type { Variant } from "../chess/variant";
import { standard } from "../chess/variants/standard";
import { withoutBraces } from "../pgn/annotations/comments";
import { isKnown } from "../pgn/header";
import { ROSTER } from "../pgn/tags/known-tags";
import type { GameTree } from "./tree";

export type Tags = GameTree["tags"];
export type Source = Pick<GameTree, "tags" | "result">;

const START_TAGS = ["Variant", "SetUp", "FEN"];
const CITED_TAGS = ["White", "Black", "Event", "Date", "Result"];

export const citedTags = (tags: Tags): Tags => tags.filter(([name]) => CITED_TAGS.includes(name));

/** Whether a tag says something that a citation does not. The moves give PlyCount. */
export const isUncited = (name: string, value: string): boolean =>
  isKnown(value) && name !== "PlyCount" && !START_TAGS.includes(name) && !CITED_TAGS.includes(name);

/** The first game's start, and the other tags on which all games agree. */
export class SharedTags {
  private readonly knownNames = new Set<string>();

  constructor(public shared: Tags) {}

  add(tags: Tags): void {
    const values = new Map(tags);
    this.shared = this.shared.filter(
      ([name, value]) => START_TAGS.includes(name) || values.get(name) === value,
    );
    for (const [name, value] of tags) if (isUncited(name, value)) this.knownNames.add(name);
  }

  /** The names of those that are neither shared nor cited. */
  get dropped(): string[] {
    const kept = new Set(this.shared.map(([name]) => name));
    return [...this.knownNames].filter((name) => !kept.has(name));
  }
}

/** The roster and the given tags. Only a whole game has a `result`. */
export function mergedTags(given: Tags, variant: Variant, result: string | undefined): Tags {
  const values = new Map(given);
  const tags = new Map<string, string>(ROSTER.map((name) => [name, name === "Date" ? "????.??.??" : "?"]));
  for (const [name, value] of values) {
    if (name === "FEN" && !values.has("SetUp")) tags.set("SetUp", "1");
    tags.set(name, value);
  }
  tags.set("Result", result === undefined ? "*" : (values.get("Result") ?? result));
  // The settings that named the variant do not travel with the game.
  if (variant !== standard && !isKnown(tags.get("Variant"))) tags.set("Variant", variant.name);
  return [...tags];
}

/** "Tal - Botvinnik, Moscow, 1960.03.15, 1-0", less what the merged game says itself. Empty if nothing is lost. */
export function citationOf(source: Source, merged: Source): string {
  const { result } = source;
  const [tags, kept] = [new Map(source.tags), new Map(merged.tags)];
  const isLost = (name: string): boolean => isKnown(tags.get(name)) && tags.get(name) !== kept.get(name);
  const valueOf = (name: string): string => tags.get(name)?.trim() || "?";
  const parts: string[] = [];
  if (isLost("White") || isLost("Black")) parts.push(`${valueOf("White")} - ${valueOf("Black")}`);
  if (isLost("Event")) parts.push(valueOf("Event"));
  if (isLost("Date")) parts.push(valueOf("Date").replace(/(?:\.\?\?){1,2}$/, ""));
  if (result !== "*" && (parts.length > 0 || result !== merged.result)) parts.push(result);
  // The tag may say more than the marker, or something else.
  if (isLost("Result") && valueOf("Result") !== result) parts.push(valueOf("Result"));
  const others = [...tags.keys()]
    .filter((name) => isLost(name) && !CITED_TAGS.includes(name) && !START_TAGS.includes(name))
    .map((name) => `${name}: ${valueOf(name)}`);
  return withoutBraces([parts.join(", "), ...others].filter((part) => part !== "").join("; "));
}
