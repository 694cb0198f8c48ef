// Whether a game was played, and whether its result can be counted.
import { type GameHead, hasMoves } from "../game/game";
import { taggedResult } from "../game/outcome";
import { describeConflict } from "../pgn/conflicts";
import {
  DOUBLE_FORFEIT,
  isForfeit,
  isUnknownResult,
  meaningOfResult,
  STANDARD_RESULTS,
} from "../pgn/results";
import { isUnclearTag, tagNamed } from "../pgn/syntax";
import { textOf } from "../text/span";
import { quote } from "../text/wording";
import type { Header } from "./header";

const NEEDED_TAGS = new Set(["Event", "White", "Black", "Result"]);
const UNPLAYED = /\b(?:forfeit|forfait|default|unplayed|not played|walk.?over|no.?show|kampflos)/i;
const ON_TIME = /\b(?:time|flag|clock)/i;

/** FIDE counts a game as played once both have moved, whatever ended it. Only a result such as +/- says otherwise. */
export function isForfeited({ syntax }: GameHead, { termination }: Header, plies: number): boolean {
  if (plies < 2 && UNPLAYED.test(termination) && !ON_TIME.test(termination)) return true;
  const says = (written = "*"): boolean =>
    !STANDARD_RESULTS.includes(written) &&
    (isForfeit(written) || (plies < 2 && meaningOfResult(written) === DOUBLE_FORFEIT));
  return says(tagNamed(syntax, "Result")?.value) || says(syntax.result && textOf(syntax.text, syntax.result));
}

/** Why the game cannot be counted, and the offset to point at. An asterisk yields to a result in the other place. */
export function faultOfResult(
  game: GameHead,
  { result }: Header,
): { reason: string; at: number } | undefined {
  const conflict = hasMoves(game) ? game.syntax.conflicts.at(0) : undefined;
  if (conflict) return { reason: describeConflict(conflict), at: conflict.start };
  const fault = game.syntax.tags.find((tag) => isUnclearTag(tag) && NEEDED_TAGS.has(tag.name))?.fault;
  if (fault) return { reason: fault.message, at: fault.start };
  const tag = tagNamed(game.syntax, "Result");
  if (!tag || tag.value === result) return undefined;
  const tagged = taggedResult(game);
  if (tagged && tagged !== "*" && tagged !== result)
    return { reason: `The game ends with ${result}, but its Result tag says ${tagged}.`, at: tag.start };
  if (tagged || result !== "*" || isUnknownResult(tag.value)) return undefined;
  return { reason: `${quote(tag.value)} is not a result.`, at: tag.start };
}
