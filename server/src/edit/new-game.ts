import { writeFen } from "../chess/fen/fen";
import type { Position } from "../chess/position";
import { isChess960Start } from "../chess/variants/chess960";
import { standard } from "../chess/variants/standard";
import type { Game } from "../game/game";
import { isKnown, knownValue } from "../pgn/header";
import type { Tag } from "../pgn/syntax";
import { ROSTER } from "../pgn/tags/known-tags";
import { escapeTagValue, writeTag } from "../pgn/tags/tag-pair";
import { type Edit, insert, textOf } from "../text/span";
import { soundTags } from "./tags";

/** In the user's own time zone. */
export function dateOf(now: Date): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

/**
 * The variant, and the FEN if it is that of a Chess960 start, which all the games of a round share. Any other position
 * belongs to its own game.
 */
function rulesOf(tags: Tag[]): Record<string, string> {
  const [name, fen] = ["Variant", "FEN"].map((wanted) => soundTags({ tags }, [wanted]).at(0)?.value ?? "");
  const isShared = isChess960Start(fen);
  // This is what lichess calls the variant of a game that is set up.
  const hasVariant = isKnown(name) && (isShared || !/^from ?position$/i.test(name));
  return { ...(hasVariant && { Variant: name }), ...(isShared && { FEN: fen }) };
}

/** The values that a game shares with the one before it. None if that names no event, site or rules of its own. */
export function eventOf(tags: Tag[]): Record<string, string> | undefined {
  const isNamed = knownValue(tags, "Event") ?? knownValue(tags, "Site");
  const shared = soundTags({ tags }, isNamed ? ["Event", "Site", "Date"] : [])
    // An address in Site is that of one game.
    .filter(({ value }) => !/^https?:/.test(value));
  const values = { ...Object.fromEntries(shared.map(({ name, value }) => [name, value])), ...rulesOf(tags) };
  return isNamed || Object.keys(values).length > 0 ? values : undefined;
}

/** Whether a game has nothing of its own yet: no players, moves, notes, result or set-up position. */
export function isBlankGame({ syntax }: Game): boolean {
  const { text, tags, tokens } = syntax;
  const own = ["White", "Black", "Result", ...(rulesOf(tags).FEN ? [] : ["FEN"])];
  return (
    tags.length > 0 &&
    !own.some((name) => knownValue(tags, name)) &&
    tokens.every((token) => token.kind === "tag" || textOf(text, token) === "*")
  );
}

/** The seven tags of a game that starts today, or at the given event. `fill` may dress up each value. */
export function newRoster(
  now: Date,
  event: Record<string, string> = {},
  fill: (value: string, index: number) => string = (value) => value,
): string {
  const values: Partial<Record<string, string>> = { Date: dateOf(now), Result: "*", SetUp: "1", ...event };
  const names = [...ROSTER, ...(event.Variant ? ["Variant"] : []), ...(event.FEN ? ["SetUp", "FEN"] : [])];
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
