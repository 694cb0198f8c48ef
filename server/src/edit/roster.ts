import type { Variant } from "../chess/variant";
import { chess960 } from "../chess/variants/chess960";
import { doubtOf } from "../game/doubt";
import type { Game } from "../game/game";
import { isKnown } from "../pgn/header";
import { firstOfMovetext, type GameSyntax, type HeadSyntax, type Tag, tagNamed } from "../pgn/syntax";
import { UNKNOWN_DATE } from "../pgn/tags/dates";
import { ROSTER } from "../pgn/tags/known-tags";
import { writeTag } from "../pgn/tags/tag-pair";
import { type Edit, insert } from "../text/span";
import { removeTokens } from "./strip";
import { insertTagsAfter, insertTagsBefore, setValue } from "./tags";

/** The result has a marker to agree with, and is set with that. */
const NAMES: readonly string[] = ROSTER.filter((name) => name !== "Result");

/**
 * The fields of the tag form, empty where unknown. FEN is one where the start may still be chosen, or is not the
 * usual one. Undefined if the tags may have been misread.
 */
export function rosterOf(game: Game): Record<string, string> | undefined {
  const { syntax, variant } = game;
  if (doubtOf(game).tags || syntax.tags.some(({ fault }) => fault)) return undefined;
  const hasStart = syntax.moves.length === 0 || variant === chess960 || tagNamed(syntax, "FEN");
  return Object.fromEntries(
    (hasStart ? [...NAMES, "FEN"] : NAMES).map((name) => {
      const value = tagNamed(syntax, name)?.value ?? "";
      return [name, isKnown(value) ? value : ""];
    }),
  );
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
  return [...groups].map(([anchor, lines]) => addTagsAfter(syntax, anchor, lines));
}

export function addTagsAfter(
  syntax: HeadSyntax | GameSyntax,
  anchor: Tag | undefined,
  lines: string[],
): Edit {
  if (anchor) return insertTagsAfter(syntax, anchor, lines);
  if (syntax.tags.length > 0 || !("tokens" in syntax)) return insertTagsBefore(syntax.tags[0], lines);
  return insert(syntax.tokens[firstOfMovetext(syntax)].start, `${lines.join("\n")}\n\n`);
}

export function setRosterTag(syntax: GameSyntax, name: string, given: string): Edit[] {
  if (!NAMES.includes(name)) return [];
  const value = given || (name === "Date" ? UNKNOWN_DATE : "?");
  const own = tagNamed(syntax, name);
  return own ? [setValue(own, value)] : addRosterTags(syntax, new Map([[name, value]]));
}

/** For a game that has no Variant tag. */
export const nameVariant = (syntax: GameSyntax, { name }: Variant): Edit =>
  addTagsAfter(syntax, syntax.tags.at(-1), [writeTag("Variant", name)]);

/** Writes the FEN tag with its SetUp, or removes both for the usual start. */
export function setStart(syntax: GameSyntax, fen: string): Edit[] {
  const [setUp, own] = [tagNamed(syntax, "SetUp"), tagNamed(syntax, "FEN")];
  if (fen === "") return removeTokens(syntax, (token) => token === setUp || token === own);
  const lines = [...(setUp ? [] : [writeTag("SetUp", "1")]), ...(own ? [] : [writeTag("FEN", fen)])];
  const edits = [...(setUp ? [setValue(setUp, "1")] : []), ...(own ? [setValue(own, fen)] : [])];
  if (lines.length === 0) return edits;
  return [
    ...edits,
    own ? insertTagsBefore(own, lines) : addTagsAfter(syntax, setUp ?? syntax.tags.at(-1), lines),
  ];
}
