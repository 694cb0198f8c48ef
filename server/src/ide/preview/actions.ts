import { toggleShape } from "../../edit/drawings";
import type { EditsAndCursor } from "../../edit/insert";
import { playMove } from "../../edit/play";
import type { Game } from "../../game/game";
import type { ActionResult, PreviewAction } from "../../protocol";
import { startOffset } from "../../scene/game-scene";
import { type Place, placeAfter } from "../../text/lines";
import { applyEdits } from "../../text/span";
import type { OpenFile } from "../open-file";
import { placeEdits } from "../quick-fixes";
import { previewPlaceAt } from "./place";

function changeFor(
  game: Game,
  offset: number,
  action: PreviewAction,
  lineEnd: string,
): EditsAndCursor | undefined {
  const start = startOffset(game.syntax);
  if (action.type === "goToGame") return { edits: [], cursor: start };
  if (action.type === "goToMove") return { edits: [], cursor: game.syntax.moves[action.id]?.end ?? start };
  const { node, isEditable } = previewPlaceAt(game, offset);
  if (!isEditable) return undefined;
  if (action.type === "play") return playMove(game, node, action.san, lineEnd);
  const edits = toggleShape(game, node, action, lineEnd);
  return edits && { edits, cursor: node?.end ?? start };
}

export function previewAction(file: OpenFile, at: Place, action: PreviewAction): ActionResult | undefined {
  const { entry: current, offset } = file.document.locate(at);
  const entry = action.type === "goToGame" ? file.document.entries[action.index] : current;
  const game = entry && file.analysisOf(entry);
  const change = game?.kind === "game" && changeFor(game, offset, action, file.lineEnd);
  if (!change) return undefined;
  const lines = entry.lines();
  return {
    edits: placeEdits(change.edits, lines),
    cursor: placeAfter(lines.placeOf(0), applyEdits(entry.text, change.edits).slice(0, change.cursor)),
  };
}
