// Adds the ECO and Opening tags that a game lacks.
import type { GameHead } from "../game/game";
import { isOpeningCertain } from "../openings/certainty";
import { openingOf } from "../openings/names";
import { isKnown } from "../pgn/header";
import { type HeadSyntax, type Tag, tagNamed } from "../pgn/syntax";
import { ROSTER } from "../pgn/tags/known-tags";
import { writeTag } from "../pgn/tags/tag-pair";
import { joined } from "../text/edits";
import type { Edit } from "../text/span";
import { insertTagsAfter, insertTagsBefore, setValue } from "./tags";

/** The code in an ECO tag, without the subdivision that some databases add: B90a, B90/12. */
export const codeIn = ({ value }: Tag): string | undefined =>
  /^([A-E]\d\d)(?:\/\d\d|[a-z]\d?)?$/.exec(value.trim())?.[1];

/** Where the export format has it, if the tags that follow the roster are in that order. Otherwise last. */
function addTag(syntax: HeadSyntax, name: string, value: string): Edit {
  const { tags } = syntax;
  const others = tags.slice(tags.findLastIndex((tag) => ROSTER.some((roster) => roster === tag.name)) + 1);
  const isSorted = others.every((tag, index) => index === 0 || others[index - 1].name <= tag.name);
  const next = isSorted ? others.find((tag) => tag.name > name) : undefined;
  const previous = tags[(next ? tags.indexOf(next) : tags.length) - 1];
  const lines = [writeTag(name, value)];
  return previous ? insertTagsAfter(syntax, previous, lines) : insertTagsBefore(tags[0], lines);
}

/** No accent survives every encoding that a file may be in. */
const inAscii = (name: string): string =>
  name.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ø", "o").replaceAll("–", "-");

/**
 * Nothing is overwritten, and a name is added only if it has the code that the game gives. New lines are written as LF.
 * A game without tags gets none, since tags would part it from the text above it.
 */
export function openingEdits(game: GameHead): Edit[] {
  const { syntax } = game;
  const [eco, name] = [tagNamed(syntax, "ECO"), tagNamed(syntax, "Opening")];
  if (isKnown(eco?.value) && isKnown(name?.value)) return [];
  if (syntax.tags.length === 0 || !isOpeningCertain(game)) return [];
  const opening = openingOf(game);
  if (!opening || (eco && isKnown(eco.value) && codeIn(eco) !== opening.eco)) return [];
  const fill = (tag: Tag | undefined, tagName: string, value: string): Edit[] =>
    isKnown(tag?.value) ? [] : [tag ? setValue(tag, value) : addTag(syntax, tagName, value)];
  return joined([...fill(eco, "ECO", opening.eco), ...fill(name, "Opening", inAscii(opening.name))]);
}
