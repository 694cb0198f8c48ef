// Adds the ECO and Opening tags that a game lacks.
import type { GameHead } from "../game/game";
import { isOpeningCertain } from "../openings/certainty";
import { openingOf } from "../openings/names";
import { isKnown } from "../pgn/header";
import { type Tag, tagNamed } from "../pgn/syntax";
import { joined } from "../text/edits";
import type { Edit } from "../text/span";
import { addTag, setValue } from "./tags";

/** The code in an ECO tag, without the subdivision that some databases add: B90a, B90/12. */
export const codeIn = ({ value }: Tag): string | undefined =>
  /^([A-E]\d\d)(?:\/\d\d|[a-z]\d?)?$/.exec(value.trim())?.[1];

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
