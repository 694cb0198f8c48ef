import type { GameSyntax } from "../pgn/syntax";
import { differenceOf, withLineEnds } from "../text/edits";
import { applyEdits } from "../text/span";
import { formatGame, type FormatSettings } from "./format-game";
import { refill } from "./refill";

/** The text of an edited game, laid out as it was before. */
export function layOutLike(
  original: GameSyntax,
  edited: GameSyntax,
  settings: FormatSettings,
  lineEnd: string,
): string {
  const [before, after] = [original.text, edited.text];
  const isIndented =
    settings.formatStyle === "indented" &&
    (original.moves.length === 0 || formatGame(before, settings, lineEnd).trimEnd() === before.trimEnd());
  const laidOut = isIndented
    ? formatGame(after, settings, lineEnd).trimEnd() + after.slice(after.trimEnd().length)
    : applyEdits(after, refill(original, edited));
  return applyEdits(before, withLineEnds([differenceOf(before, laidOut)], before, lineEnd));
}
