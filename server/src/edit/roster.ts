import { doubtOf } from "../game/doubt";
import type { Game } from "../game/game";
import { firstOfMovetext, type GameSyntax, tagNamed } from "../pgn/syntax";
import { UNKNOWN_DATE } from "../pgn/tags/dates";
import { ROSTER } from "../pgn/tags/known-tags";
import { writeTag } from "../pgn/tags/tag-pair";
import { type Edit, insert } from "../text/span";
import { insertTagsAfter, insertTagsBefore, setValue } from "./tags";

/** The result has a marker to agree with, and is set with that. */
const NAMES: readonly string[] = ROSTER.filter((name) => name !== "Result");

/** Empty where unknown. Undefined if the tags may have been misread. */
export function rosterOf(game: Game): Record<string, string> | undefined {
  const { syntax } = game;
  if (doubtOf(game).tags || syntax.tags.some(({ fault }) => fault)) return undefined;
  return Object.fromEntries(
    NAMES.map((name) => [name, tagNamed(syntax, name)?.value.replace(/^[?.]*$/, "") ?? ""]),
  );
}

/** A tag that the game lacks goes after the nearest one that the roster has before it. */
export function setRosterTag(syntax: GameSyntax, name: string, typed: string): Edit[] {
  if (!NAMES.includes(name)) return [];
  const value = typed.replace(/[\s\p{Cc}]+/gu, " ").trim() || (name === "Date" ? UNKNOWN_DATE : "?");
  const own = tagNamed(syntax, name);
  if (own) return [setValue(own, value)];
  const line = writeTag(name, value);
  const previous = NAMES.slice(0, NAMES.indexOf(name))
    .flatMap((other) => tagNamed(syntax, other) ?? [])
    .at(-1);
  if (previous) return [insertTagsAfter(syntax, previous, [line])];
  if (syntax.tags.length > 0) return [insertTagsBefore(syntax.tags[0], [line])];
  return [insert(syntax.tokens[firstOfMovetext(syntax)].start, `${line}\n\n`)];
}
