// Whether a game was played, and whether its result can be counted.
import { type GameHead, hasMoves } from "../game/game";
import { describeConflict } from "../pgn/conflicts";
import {
  DOUBLE_FORFEIT,
  isForfeit,
  isUnknownResult,
  meaningOfResult,
  STANDARD_RESULTS,
} from "../pgn/results";
import { type GameSyntax, isUnclearTag, tagNamed } from "../pgn/syntax";
import { textOf } from "../text/span";
import { quote } from "../text/wording";
import { firstOf, type HeaderValues, HeaderTag } from "./header-tags";

const NEEDED_TAGS = new Set(["Event", "White", "Black", "Result"]);
const UNPLAYED = /\b(?:forfeit|forfait|default|unplayed|not played|walk.?over|no.?show|kampflos)/i;
const ON_TIME = /\b(?:time|flag|clock)/i;

const saysForfeit = (written: string, plies: number): boolean =>
  !STANDARD_RESULTS.includes(written) &&
  (isForfeit(written) || (plies < 2 && meaningOfResult(written) === DOUBLE_FORFEIT));

/** FIDE counts a game as played once both have moved, whatever ended it. Only a result such as +/- says otherwise. */
export function isForfeited(game: GameHead, values: HeaderValues, plies: number): boolean {
  const termination = values[HeaderTag.Termination].text;
  if (plies < 2 && UNPLAYED.test(termination) && !ON_TIME.test(termination)) return true;
  if (saysForfeit(firstOf(values, HeaderTag.Result).written || "*", plies)) return true;
  // A flawless game has a standard marker.
  const marker = hasMoves(game) ? game.syntax.result : undefined;
  return marker !== undefined && saysForfeit(textOf(game.syntax.text, marker), plies);
}

/** Why the game cannot be counted, and the offset to point at. An asterisk yields to a result in the other place. */
export function faultOfResult(
  game: GameHead,
  values: HeaderValues,
  result: string,
): { reason: string; at: number } | undefined {
  const fault = hasMoves(game) ? faultOfSyntax(game.syntax) : undefined;
  const { written } = firstOf(values, HeaderTag.Result);
  if (fault || written === result || isUnknownResult(written)) return fault;
  const reason = reasonAgainst(written, result);
  return reason ? { reason, at: tagNamed(game.syntax, "Result")?.start ?? 0 } : undefined;
}

function faultOfSyntax({ conflicts, tags }: GameSyntax): { reason: string; at: number } | undefined {
  const conflict = conflicts.at(0);
  if (conflict) return { reason: describeConflict(conflict), at: conflict.start };
  const fault = tags.find((tag) => isUnclearTag(tag) && NEEDED_TAGS.has(tag.name))?.fault;
  return fault && { reason: fault.message, at: fault.start };
}

/** For a Result tag that is not the game's result as it stands. */
function reasonAgainst(written: string, result: string): string | undefined {
  const tagged = meaningOfResult(written);
  if (!tagged) return result === "*" ? `${quote(written)} is not a result.` : undefined;
  return tagged === "*" || tagged === result
    ? undefined
    : `The game ends with ${result}, but its Result tag says ${tagged}.`;
}
