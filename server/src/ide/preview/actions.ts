import type { Document, Entry } from "../../document/document";
import { entryEnds } from "../../document/splitting";
import { appendGame, eventOf, newRoster } from "../../edit/new-game";
import type { Game } from "../../game/game";
import { hasSyntaxError } from "../../game/outcome";
import { endOfGame } from "../../pgn/splitter";
import { endOfTags, isGame } from "../../pgn/syntax";
import type { ActionResult, EditAction, PreviewAction } from "../../protocol";
import { withLineEnds } from "../../text/edits";
import { type Place, placeAfter } from "../../text/lines";
import { applyEdits } from "../../text/span";
import type { OpenFile } from "../file/open-file";
import { Draft } from "./draft";
import { BROKEN, editGame } from "./editing";
import { previewPlaceAt } from "./place";

/** A game's new text and the cursor in it, or why it stays as it is. */
type Outcome = { text: string; cursor: number } | { refusal: string };

function edited(file: OpenFile, game: Game, offset: number, action: EditAction): Outcome {
  const { scene, node, faulty, isEditable } = previewPlaceAt(game, offset);
  const isReplacing = faulty && "replaces" in action && action.replaces === faulty.index;
  const isDeleting = faulty && (action.type === "takeBack" || action.type === "delete");
  if (!isEditable && !isReplacing && !isDeleting)
    return { refusal: scene.problem ?? "There is no board here." };
  const draft = new Draft(game, isDeleting ? faulty : node, file.settings, file.lineEnd);
  const refusal = editGame(draft, action, file.settings.pieceLetters);
  return refusal === undefined ? draft.finish() : { refusal };
}

function withNextGame({ lineEnd }: OpenFile, game: Game): Outcome {
  const { text, tags } = game.syntax;
  if (!isGame(game.syntax)) return { refusal: "This game has not begun yet." };
  // An unclosed comment would swallow it.
  if (hasSyntaxError(game)) return { refusal: BROKEN };
  const [edit] = withLineEnds([appendGame(text, newRoster(new Date(), eventOf(tags)))], text, lineEnd);
  return { text: applyEdits(text, [edit]), cursor: edit.start + edit.text.lastIndexOf("]") + 1 };
}

function outcomeOf(file: OpenFile, game: Game, offset: number, action: PreviewAction): Outcome {
  const { text, moves } = game.syntax;
  const start = endOfTags(game.syntax);
  if (action.type === "goToGame") return { text, cursor: start };
  if (action.type === "goToMove") return { text, cursor: moves[action.id]?.end ?? start };
  return action.type === "newGame" ? withNextGame(file, game) : edited(file, game, offset, action);
}

/** Games without tags or results are told apart by their moves alone, which an edit may take away. */
function joinsGames({ entries }: Document, { index }: Entry, text: string, addedCount: number): boolean {
  const texts = [entries[index - 1]?.text, text, entries[index + 1]?.text].filter(Boolean);
  return entryEnds(endOfGame, texts.join(""), true).length !== texts.length + addedCount;
}

/** What a gesture in the preview means for the text. Undefined where there is no game. */
export function previewAction(file: OpenFile, at: Place, action: PreviewAction): ActionResult | undefined {
  const { entry: current, offset } = file.document.locate(at);
  const entry = action.type === "goToGame" ? file.document.entries[action.index] : current;
  const game = entry && file.analysisOf(entry);
  if (game?.kind !== "game") return undefined;
  let outcome = outcomeOf(file, game, offset, action);
  if (
    "text" in outcome &&
    outcome.text !== entry.text &&
    joinsGames(file.document, entry, outcome.text, action.type === "newGame" ? 1 : 0)
  )
    outcome = {
      refusal:
        "That would run this game into its neighbour. Apply All Safe Fixes gives them the tags and results that keep them apart.",
    };
  if ("refusal" in outcome) return { edits: [], cursor: at, ...outcome };
  const { text, cursor } = outcome;
  return { edits: entry.editsTo(text), cursor: placeAfter(entry, text.slice(0, cursor)) };
}
