import type { Document, Entry } from "../../document/document";
import { entryEnds } from "../../document/splitting";
import type { Game } from "../../game/game";
import { finalEnding } from "../../game/verdict";
import { endOfGame } from "../../pgn/splitter";
import { endOfTags } from "../../pgn/syntax";
import type { ActionResult, EditAction, PreviewAction } from "../../protocol";
import { type Place, placeAfter } from "../../text/lines";
import { sentencesOf } from "../../text/wording";
import type { OpenFile } from "../file/open-file";
import { Draft, standAt } from "./draft";
import { editGame } from "./editing";
import { type GameInEntry, nextGame } from "./next-game";
import { previewPlaceAt } from "./place";
import { finishedWord } from "./typed-text";
import { carryOut, firstUnit } from "./typing";

/** An entry's new text and the cursor in it. */
interface Change {
  entry: Entry;
  text: string;
  cursor: number;
  addsGame?: boolean;
}

/** With no change, the cursor stays too. */
interface Outcome extends Pick<ActionResult, "refusal" | "field" | "taken"> {
  change?: Change;
}

type Enter = Extract<EditAction, { type: "enter" }>;

const draftOf = (file: OpenFile, { game }: GameInEntry): Draft =>
  new Draft(game, file.settings, file.lineEnd);

function changeOf({ entry, before, after }: GameInEntry, draft: Draft): Change {
  const { text, cursor } = draft.finish();
  return { entry, text: before + text + after, cursor: before.length + cursor, addsGame: before !== "" };
}

function typedInNextGame(file: OpenFile, { entry, game }: GameInEntry, text: string): Outcome {
  const next = nextGame(file, entry, game);
  if (typeof next === "string") return { refusal: next };
  const draft = draftOf(file, next);
  const unit = firstUnit(draft, text, file.settings.pieceLetters);
  const refusal = unit && carryOut(draft, unit, undefined);
  const advice = !finalEnding(game) && "To add to this game instead, click its last move.";
  if (refusal)
    return { refusal: sentencesOf("This game is over, so a move starts the next one.", refusal, advice) };
  return { change: unit && changeOf(next, draft), taken: unit?.end };
}

function typed(file: OpenFile, here: GameInEntry, draft: Draft, { text, replaces }: Enter): Outcome {
  const unit = firstUnit(draft, text, file.settings.pieceLetters);
  const word = finishedWord(text, 0)?.text ?? "";
  // Counting from 1 again starts a game even after a *.
  const countsAnew = draft.stand === "result" && word === "1.";
  const isPlay = unit && "isPlay" in unit && unit.isPlay;
  if (replaces === undefined && (countsAnew || (isPlay && draft.isOver)))
    return typedInNextGame(file, here, text);
  if (!unit) return {};
  const refusal = carryOut(draft, unit, replaces);
  if (refusal) return { refusal };
  return { change: unit.kind === "nothing" ? undefined : changeOf(here, draft), taken: unit.end };
}

function edited(file: OpenFile, here: GameInEntry, offset: number, action: EditAction): Outcome {
  const { scene, node, faulty, isEditable } = previewPlaceAt(here.game, offset);
  const isReplacing = faulty && "replaces" in action && action.replaces === faulty.index;
  const isDeleting = faulty && (action.type === "takeBack" || action.type === "delete");
  if (!isEditable && !isReplacing && !isDeleting)
    return { refusal: scene.problem ?? "There is no board here." };
  const draft = draftOf(file, here);
  draft.node = isDeleting ? faulty : node;
  if (!faulty) draft.stand = standAt(here.game.syntax, node, offset);
  if (action.type === "enter") return typed(file, here, draft, action);
  const refusal = editGame(draft, action);
  if (refusal === undefined) return { change: changeOf(here, draft) };
  return typeof refusal === "string" ? { refusal } : refusal;
}

function outcomeOf(file: OpenFile, entry: Entry, game: Game, offset: number, action: PreviewAction): Outcome {
  const { text, moves } = game.syntax;
  const start = endOfTags(game.syntax);
  if (action.type === "goToGame") return { change: { entry, text, cursor: start } };
  if (action.type === "goToMove") return { change: { entry, text, cursor: moves[action.id]?.end ?? start } };
  if (action.type !== "newGame") return edited(file, { entry, game, before: "", after: "" }, offset, action);
  const next = nextGame(file, entry, game);
  return typeof next === "string" ? { refusal: next } : { change: changeOf(next, draftOf(file, next)) };
}

/** Games without tags or results are told apart by their moves alone, which an edit may take away. */
function joinsGames({ entries }: Document, { entry: { index }, text, addsGame }: Change): boolean {
  const texts = [entries[index - 1]?.text, text, entries[index + 1]?.text].filter(Boolean);
  return entryEnds(endOfGame, texts.join(""), true).length !== texts.length + (addsGame ? 1 : 0);
}

const JOINS =
  "That would run this game into its neighbour. Apply All Safe Fixes gives them the tags and results that keep them apart.";

/** What a gesture in the preview means for the text. Undefined where there is no game. */
export function previewAction(file: OpenFile, at: Place, action: PreviewAction): ActionResult | undefined {
  const { entry: current, offset } = file.document.locate(at);
  const target = action.type === "goToGame" ? file.document.entries[action.index] : current;
  const game = target && file.analysisOf(target);
  if (game?.kind !== "game") return undefined;
  const { change, ...rest } = outcomeOf(file, target, game, offset, action);
  if (!change) return { edits: [], cursor: at, ...rest };
  const { entry, text, cursor } = change;
  if (text !== entry.text && joinsGames(file.document, change))
    return { edits: [], cursor: at, refusal: JOINS };
  return { edits: entry.editsTo(text), cursor: placeAfter(entry, text.slice(0, cursor)), ...rest };
}
