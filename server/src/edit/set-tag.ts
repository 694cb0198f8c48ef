// Sets or removes a tag of any name, in any letter case. New lines are written as LF.
import { type GameHead, withMoves } from "../game/game";
import type { GameSettings } from "../game/settings";
import type { HeadSyntax, Tag } from "../pgn/syntax";
import { ROSTER, usualTagName } from "../pgn/tags/known-tags";
import { writeTag } from "../pgn/tags/tag-pair";
import { removeTidily } from "../text/edits";
import { type Edit, replace } from "../text/span";
import { runsOf } from "./commands";
import { keepOneMarker } from "./result";
import { addRosterTags, addTagsAfter, setStart } from "./roster";
import { addTag, setValue } from "./tags";

const tagsCalled = ({ tags }: HeadSyntax, names: string[]): Tag[] =>
  tags.filter((tag) => names.some((name) => name.toLowerCase() === tag.name.toLowerCase()));

function writeValue(syntax: HeadSyntax, name: string, value: string): Edit[] {
  const own = tagsCalled(syntax, [name]);
  if (own.length > 0)
    return own
      .filter((tag) => tag.value !== value)
      .map((tag) => (tag.fault ? replace(tag, writeTag(tag.writtenName, value)) : setValue(tag, value)));
  if (ROSTER.some((roster) => roster === name)) return addRosterTags(syntax, new Map([[name, value]]));
  return [
    syntax.tags.length > 0
      ? addTag(syntax, name, value)
      : addTagsAfter(syntax, undefined, [writeTag(name, value)]),
  ];
}

/** The marker after the moves follows the Result tag, and SetUp follows FEN. */
export function setTag(game: GameHead, givenName: string, value: string, settings: GameSettings): Edit[] {
  const name = usualTagName(givenName) ?? givenName;
  if (game.syntax.tags.length > 0 && name !== "FEN" && name !== "Result")
    return writeValue(game.syntax, name, value);
  const { syntax } = withMoves(game, settings);
  if (name === "FEN") return setStart(syntax, value);
  return [...writeValue(syntax, name, value), ...(name === "Result" ? keepOneMarker(syntax, value) : [])];
}

/** SetUp goes with FEN. */
export function removeTags(syntax: HeadSyntax, names: string[]): Edit[] {
  const { text } = syntax;
  const doomed = tagsCalled(syntax, names.some((name) => /^fen$/i.test(name)) ? [...names, "SetUp"] : names);
  return runsOf(text, doomed, /^[ \t]*$/).map(({ start, end }) => {
    // A line of blanks among the tags would end them.
    while (/[ \t]/.test(text.charAt(start - 1))) start--;
    while (/[ \t]/.test(text.charAt(end))) end++;
    return removeTidily(text, { start, end });
  });
}
