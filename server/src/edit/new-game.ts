import { writeFen } from "../chess/fen/fen";
import type { Position } from "../chess/position";
import { standard } from "../chess/variants/standard";
import { knownValue } from "../pgn/header";
import type { Tag } from "../pgn/syntax";
import { ROSTER } from "../pgn/tags/known-tags";
import { escapeTagValue, writeTag } from "../pgn/tags/tag-pair";
import { type Edit, insert } from "../text/span";

/** In the user's own time zone. */
export function dateOf(now: Date): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

/** The values that a game shares with the one before it in the same event. None if that names no event or site. */
export function eventOf(tags: Tag[]): Record<string, string> | undefined {
  if (!knownValue(tags, "Event") && !knownValue(tags, "Site")) return undefined;
  const shared = tags.filter(
    ({ name, fault }) => !fault && ["Event", "Site", "Date", "Variant"].includes(name),
  );
  // An address in Site is that of one game.
  return Object.fromEntries(
    shared.flatMap(({ name, value }) => (/^https?:/.test(value) ? [] : [[name, value]])),
  );
}

/** The seven tags of a game that starts today, or at the given event. `fill` may dress up each value. */
export function newRoster(
  now: Date,
  event: Record<string, string> = {},
  fill: (value: string, index: number) => string = (value) => value,
): string {
  const values: Partial<Record<string, string>> = { Date: dateOf(now), Result: "*", ...event };
  const names = event.Variant ? [...ROSTER, "Variant"] : ROSTER;
  return names
    .map((name, index) => `[${name} "${fill(escapeTagValue(values[name] ?? "?"), index)}"]\n`)
    .join("");
}

/** A game without moves, after the one in a text. */
export const appendGame = (text: string, tags: string): Edit =>
  insert(text.trimEnd().length, `\n\n${tags.trimEnd()}\n\n*`);

/** The tags that say which game is played, and from where if it is set up. */
export function startTags(start: Position, isSetUp: boolean): string[] {
  return [
    ...(start.variant === standard ? [] : [writeTag("Variant", start.variant.name)]),
    ...(isSetUp ? [writeTag("SetUp", "1"), writeTag("FEN", writeFen(start))] : []),
  ];
}
