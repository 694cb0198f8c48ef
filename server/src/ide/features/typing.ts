// What follows from a typed character.
import { keepOneMarker, setResult, spareMarker, writtenResults } from "../../edit/result";
import type { Game } from "../../game/game";
import { hasSyntaxError, resultsOf, taggedResult } from "../../game/outcome";
import { meaningOfResult } from "../../pgn/results";
import { tagNamed } from "../../pgn/syntax";
import { withLineEnds } from "../../text/edits";
import type { Place, PlacedEdit } from "../../text/lines";
import { type Edit, textOf } from "../../text/span";
import type { OpenFile } from "../file/open-file";

/** The last characters of 1-0, 0-1, 1/2-1/2, ½-½ and the 3/4-1/4 of hexagonal chess, and a line end. */
export const TYPING_TRIGGERS = ["0", "1", "2", "½", "4", "\n"];

/** A result that has just been typed, as the marker or in the tag, becomes the game's only one if it had none. */
function afterResult(game: Game, offset: number): Edit[] {
  const { syntax } = game;
  const { text, result: marker } = syntax;
  const spare = spareMarker(syntax);
  // Enter ends a result too, and has pushed the old marker down.
  const end = spare && offset <= spare.start ? text.slice(0, offset).trimEnd().length : offset;
  const typed = [marker, spare, tagNamed(syntax, "Result")?.valueSpan].find((place) => place?.end === end);
  const word = typed ? textOf(text, typed) : "";
  // 1/2 may be the start of 1/2-1/2.
  const isWhole = /[\p{Pd}:]/u.test(word) || /[\r\n]/.test(text.slice(end, offset));
  const result = isWhole ? (meaningOfResult(word) ?? "") : "";
  if (!marker || !resultsOf(game).includes(result)) return [];
  const isOpen = writtenResults(game).every((written) => written === "*" || written === result);
  if (isOpen) return setResult(game, result);
  // The tag still holds the old result, and a finding asks which is right.
  const old = spare && meaningOfResult(textOf(text, typed === spare ? marker : spare));
  return spare && old === taggedResult(game) ? keepOneMarker(syntax, result) : [];
}

export function afterTyping(file: OpenFile, at: Place): PlacedEdit[] {
  if (file.type !== "pgn") return [];
  const { entry, offset } = file.document.locate(at);
  const game = file.analysisOf(entry);
  if (game.kind !== "game" || hasSyntaxError(game)) return [];
  return entry.lines().place(withLineEnds(afterResult(game, offset), entry.text, file.lineEnd));
}
