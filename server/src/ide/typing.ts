// What follows from a typed character.
import { setResult, spareMarker, writtenResults } from "../edit/result";
import { hasSyntaxError, resultsOf } from "../game/outcome";
import { meaningOfResult } from "../pgn/results";
import { tagNamed } from "../pgn/syntax";
import { withLineEnds } from "../text/edits";
import type { Place } from "../text/lines";
import { textOf } from "../text/span";
import type { OpenFile } from "./open-file";
import { type PlacedEdit, placeEdits } from "./quick-fixes";

/** The last characters of 1-0, 0-1, 1/2-1/2, ½-½ and the 3/4-1/4 of hexagonal chess. */
export const TYPING_TRIGGERS = ["0", "1", "2", "½", "4"];

/** A result that has just been typed, as the marker or in the tag, becomes the game's only one if it had none. */
export function afterTyping(file: OpenFile, at: Place): PlacedEdit[] {
  const { entry, analysis: game, offset } = file.locate(at);
  if (game.kind !== "game" || hasSyntaxError(game)) return [];
  const { syntax } = game;
  const places = [syntax.result, spareMarker(syntax), tagNamed(syntax, "Result")?.valueSpan];
  const typed = places.find((place) => place?.end === offset);
  const word = typed ? textOf(syntax.text, typed) : "";
  // 1/2 may be the start of 1/2-1/2.
  const result = word.includes("-") ? (meaningOfResult(word) ?? "") : "";
  const isOpen = writtenResults(game).every((written) => written === "*" || written === result);
  if (!syntax.result || !isOpen || !resultsOf(game).includes(result)) return [];
  return placeEdits(withLineEnds(setResult(game, result), entry.text, file.lineEnd), entry.lines());
}
