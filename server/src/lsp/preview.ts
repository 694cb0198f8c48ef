import type { CancellationToken, Connection } from "vscode-languageserver";
import { spokenMove } from "../chess/notation/spoken";
import { toggleShape } from "../edit/drawings";
import type { EditsAndCursor } from "../edit/insert";
import { playMove } from "../edit/play";
import { branchSteps } from "../game/branches";
import type { Game } from "../game/game";
import { citeMove } from "../game/walk";
import type { OpenFile } from "../ide/open-file";
import { matchingGames, rowOf } from "../ide/preview/game-list";
import { headerOf } from "../ide/preview/header";
import { clocksAt, previewPlaceAt } from "../ide/preview/place";
import { artFor, playableMoves } from "../ide/preview/playable";
import { treeOf } from "../ide/preview/tree";
import {
  ACTION_REQUEST,
  type ActionParams,
  type ActionResult,
  BOARD_REQUEST,
  type GamePage,
  GAMES_REQUEST,
  type GamesParams,
  PREVIEW_REQUEST,
  type PreviewAction,
  type PreviewParams,
  type PreviewView,
} from "../protocol";
import { startOffset } from "../scene/game-scene";
import { placeAfter } from "../text/lines";
import { applyEdits } from "../text/span";
import { boardView, placeSteps, viewOfScene } from "./board";
import type { Answer } from "./requests";
import { inSlices } from "./slices";

const PAGE_LENGTH = 100;

/** Random, so that a key from before a restart of the server matches nothing. */
const gameKeys = new WeakMap<Game, string>();

function previewView(file: OpenFile, params: PreviewParams): PreviewView | null {
  const { entry, offset } = file.document.locate(params.position);
  const game = file.analysisOf(entry);
  const place = { index: entry.index, count: file.document.entries.length };
  if (game.kind !== "game") {
    const view = boardView(file, params);
    return view && { ...view, ...place, isEditable: false, moves: [], art: {} };
  }
  const gameKey = gameKeys.get(game) ?? Math.random().toString(36).slice(2);
  gameKeys.set(game, gameKey);
  const { scene, node, isEditable } = previewPlaceAt(game, offset);
  const position = scene.diagram?.position;
  const moves = position && isEditable ? playableMoves(position) : [];
  const lines = entry.lines();
  return {
    ...viewOfScene(scene, lines, params.flipped),
    ...place,
    steps: placeSteps({ ...scene.steps, ...branchSteps(game.syntax, node) }, lines),
    gameKey,
    game: gameKey === params.knownGame ? undefined : { ...headerOf(game.syntax), ...treeOf(game) },
    current: node?.index,
    spoken: node && game.replay && spokenMove(citeMove(game.replay, node)),
    turn: position?.turn,
    clocks: clocksAt(game, node),
    isEditable,
    moves,
    art: artFor(moves),
  };
}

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

function act(file: OpenFile, { position, action }: ActionParams): ActionResult | null {
  const { entry: current, offset } = file.document.locate(position);
  const entry = action.type === "goToGame" ? file.document.entries[action.index] : current;
  const game = entry && file.analysisOf(entry);
  const change = game?.kind === "game" && changeFor(game, offset, action, file.lineEnd);
  if (!change) return null;
  const lines = entry.lines();
  return {
    edits: change.edits.map((edit) => ({ range: lines.rangeOf(edit), newText: edit.text })),
    cursor: placeAfter(lines.placeOf(0), applyEdits(entry.text, change.edits).slice(0, change.cursor)),
  };
}

async function gamePage(
  file: OpenFile,
  { query, skip }: GamesParams,
  token: CancellationToken,
): Promise<GamePage> {
  const found = await inSlices(file, token, matchingGames(file.document, query));
  return { matches: found.length, skip, rows: found.slice(skip, skip + PAGE_LENGTH).map(rowOf) };
}

export function registerPreview(connection: Connection, answer: Answer): void {
  connection.onRequest(BOARD_REQUEST, answer(boardView));
  connection.onRequest(PREVIEW_REQUEST, answer(previewView));
  connection.onRequest(ACTION_REQUEST, answer(act));
  connection.onRequest(GAMES_REQUEST, answer(gamePage));
}
