import { writeFen } from "../chess/fen/fen";
import type { Position } from "../chess/position";
import { standard } from "../chess/variants/standard";
import { ROSTER } from "../pgn/tags/known-tags";
import { writeTag } from "../pgn/tags/tag-pair";

/** In the user's own time zone. */
export function dateOf(now: Date): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

/** The seven tags of a game that starts today. `fill` may dress up each value. */
export function newRoster(
  now: Date,
  fill: (value: string, index: number) => string = (value) => value,
): string {
  const values: Partial<Record<string, string>> = { Date: dateOf(now), Result: "*" };
  return ROSTER.map((name, index) => `[${name} "${fill(values[name] ?? "?", index)}"]\n`).join("");
}

/** The tags that say which game is played, and from where if it is set up. */
export function startTags(start: Position, isSetUp: boolean): string[] {
  return [
    ...(start.variant === standard ? [] : [writeTag("Variant", start.variant.name)]),
    ...(isSetUp ? [writeTag("SetUp", "1"), writeTag("FEN", writeFen(start))] : []),
  ];
}
