// Adds the ECO and Opening tags that a game lacks.
import { standard } from "../chess/variants/standard";
import { insertTagsAfter, insertTagsBefore, setValue } from "../edit/tags";
import { doubtOf } from "../game/doubt";
import { type GameHead, hasMoves } from "../game/game";
import { wasPlayed } from "../game/walk";
import { type HeadSyntax, type Tag, tagNamed } from "../pgn/syntax";
import { ROSTER } from "../pgn/tags/known-tags";
import { writeTag } from "../pgn/tags/tag-pair";
import { type Edit, insert } from "../text/span";
import { openingOf } from "./names";
import { OPENING_PLIES } from "./table";

const isMissing = (tag: Tag | undefined): boolean => /^[?\s]*$/.test(tag?.value ?? "");

/** The code in an ECO tag, without the subdivision that some databases add: B90a, B90/12. */
export const codeIn = ({ value }: Tag): string | undefined =>
  /^([A-E]\d\d)(?:\/\d\d|[a-z]\d?)?$/.exec(value.trim())?.[1];

/** Whether the tags can be trusted, and the main line for as long as it may reach a named position. */
export function isOpeningCertain(game: GameHead): boolean {
  const { tags, moves } = doubtOf(game);
  if (game.variant !== standard || tags) return false;
  if (!hasMoves(game)) return !moves;
  const { syntax, replay } = game;
  const opening = syntax.mainLine.moves.slice(0, OPENING_PLIES);
  const end = opening.at(OPENING_PLIES - 1)?.end ?? Infinity;
  const isMisread = moves !== undefined && moves.start < end;
  return replay !== undefined && !isMisread && opening.every((node) => wasPlayed(replay, node));
}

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

/** Editors differ on the order of two insertions at one place. */
function joined(edits: Edit[]): Edit[] {
  const [first, second] = edits;
  return edits.length === 2 && first.start === second.start
    ? [insert(first.start, first.text + second.text)]
    : edits;
}

/**
 * Nothing is overwritten, and a name is added only if it has the code that the game gives. New lines are written as LF.
 * A game without tags gets none, since tags would part it from the text above it.
 */
export function openingEdits(game: GameHead): Edit[] {
  const { syntax } = game;
  const [eco, name] = [tagNamed(syntax, "ECO"), tagNamed(syntax, "Opening")];
  if (!isMissing(eco) && !isMissing(name)) return [];
  if (syntax.tags.length === 0 || syntax.tags.some((tag) => tag.fault) || !isOpeningCertain(game)) return [];
  const opening = openingOf(game);
  if (!opening || (eco && !isMissing(eco) && codeIn(eco) !== opening.eco)) return [];
  const fill = (tag: Tag | undefined, tagName: string, value: string): Edit[] =>
    isMissing(tag) ? [tag ? setValue(tag, value) : addTag(syntax, tagName, value)] : [];
  return joined([...fill(eco, "ECO", opening.eco), ...fill(name, "Opening", opening.name)]);
}
