import { doubtOf } from "../game/doubt";
import type { Game } from "../game/game";
import { isKnown } from "../pgn/header";
import { firstOfMovetext, type GameSyntax, type HeadSyntax, type Tag, tagNamed } from "../pgn/syntax";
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
  const values = NAMES.map((name) => tagNamed(syntax, name)?.value ?? "");
  return Object.fromEntries(values.map((value, at) => [NAMES[at], isKnown(value) ? value : ""]));
}

/**
 * Adds the tags that have values, each after the nearest one that the roster has before it. Those of a game that has
 * none go below its title, and above a comment that introduces the moves.
 */
export function addRosterTags(syntax: HeadSyntax | GameSyntax, values: Map<string, string>): Edit[] {
  const groups = new Map<Tag | undefined, string[]>();
  let previous: Tag | undefined;
  for (const name of ROSTER) {
    const value = values.get(name);
    previous = tagNamed(syntax, name) ?? previous;
    if (value !== undefined) groups.set(previous, [...(groups.get(previous) ?? []), writeTag(name, value)]);
  }
  return [...groups].map(([anchor, lines]) => {
    if (anchor) return insertTagsAfter(syntax, anchor, lines);
    if (syntax.tags.length > 0 || !("tokens" in syntax)) return insertTagsBefore(syntax.tags[0], lines);
    return insert(syntax.tokens[firstOfMovetext(syntax)].start, `${lines.join("\n")}\n\n`);
  });
}

export function setRosterTag(syntax: GameSyntax, name: string, typed: string): Edit[] {
  if (!NAMES.includes(name)) return [];
  const value = typed.replace(/[\s\p{Cc}]+/gu, " ").trim() || (name === "Date" ? UNKNOWN_DATE : "?");
  const own = tagNamed(syntax, name);
  return own ? [setValue(own, value)] : addRosterTags(syntax, new Map([[name, value]]));
}
