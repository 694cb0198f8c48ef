// What follows from a typed character.
import { keepOneMarker, setResult, spareMarker, writtenResults } from "../../edit/result";
import type { Game } from "../../game/game";
import { hasSyntaxError, resultsOf, taggedResult } from "../../game/outcome";
import { meaningOfResult } from "../../pgn/results";
import { tagNamed } from "../../pgn/syntax";
import { withLineEnds } from "../../text/edits";
import type { Place, PlacedEdit } from "../../text/lines";
import { type Edit, remove, textOf } from "../../text/span";
import type { OpenFile } from "../file/open-file";

/** The last characters of 1-0, 0-1, 1/2-1/2, ½-½ and the 3/4-1/4 of hexagonal chess; a line end; and a dot. */
export const TYPING_TRIGGERS = ["0", "1", "2", "½", "4", "\n", "."];

/** A result that has just been typed, as the marker or in the tag, becomes the game's only one if it had none. */
function afterResult(game: Game, offset: number): Edit[] {
  const { syntax } = game;
  const { text, result: marker } = syntax;
  const spare = spareMarker(syntax);
  // A quick typist is on the next line before an answer to the result itself could come.
  const end = spare && offset <= spare.start ? text.slice(0, offset).trimEnd().length : offset;
  const typed = [marker, spare, tagNamed(syntax, "Result")?.valueSpan].find((place) => place?.end === end);
  const word = typed ? textOf(text, typed) : "";
  // 1/2 may be the start of 1/2-1/2.
  const result = /[\p{Pd}:]/u.test(word) ? (meaningOfResult(word) ?? "") : "";
  if (!marker || !resultsOf(game).includes(result)) return [];
  const isOpen = writtenResults(game).every((written) => written === "*" || written === result);
  if (isOpen) return setResult(game, result);
  // The tag still holds the old result, and a finding asks which is right.
  const old = spare && meaningOfResult(textOf(text, typed === spare ? marker : spare));
  return spare && old === taggedResult(game) ? keepOneMarker(syntax, result) : [];
}

export function afterTyping(file: OpenFile, at: Place): PlacedEdit[] {
  const { entry, offset } = file.document.locate(at);
  const before = entry.text.slice(Math.max(0, offset - 6), offset);
  const place = (edits: Edit[]): PlacedEdit[] =>
    entry.lines().place(withLineEnds(edits, entry.text, file.lineEnd));
  if (file.type !== "pgn" || (before.endsWith(".") && !/[\r\n]1\. 1\.$/.test(before))) return [];
  const game = file.analysisOf(entry);
  if (game.kind !== "game" || hasSyntaxError(game)) return [];
  if (!before.endsWith(".")) return place(afterResult(game, offset));
  // A new game starts with its first number, and whoever copies a scoresheet types it again.
  return game.syntax.moves.length === 0 && game.syntax.comments.length === 0
    ? place([remove({ start: offset - 5, end: offset - 2 })])
    : [];
}
