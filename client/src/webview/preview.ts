import type { PreviewUpdate, Step, ViewUpdate } from "../preview/messages";
import { element, onClick, showText } from "./dom";
import { followAutoplay } from "./preview/autoplay";
import { showBoard } from "./preview/board";
import { followEngine, showEngine } from "./preview/engine";
import { followExplorer, showExplored } from "./preview/explorer";
import { showGameNumber, showGames } from "./preview/game-list";
import { allowGestures } from "./preview/gestures";
import { markGraph, showGraph } from "./preview/graph";
import { answer, remember, send, step } from "./preview/host";
import "./preview/keys";
import { commentsOnCurrent, markMove, showTree } from "./preview/move-tree";
import { showClocks, showPlayers } from "./preview/players";
import { followReplacing } from "./preview/replacing";
import { showTools } from "./preview/tools";

const STEPS: Step[] = ["first", "previous", "next", "last", "into", "out"];

let shown: ViewUpdate | undefined;

function render(update: ViewUpdate): void {
  const { view, flipped, source } = update;
  const isSameGame = shown?.source.uri === source.uri && shown.view?.index === view?.index;
  const isAnimated = isSameGame && shown?.flipped === flipped;
  shown = update;
  remember({ source, flipped });

  element("preview").classList.toggle("flipped", flipped);
  element("board").dataset.colors = update.colors;
  showText("title", view?.title);
  showText("caption", view?.caption ?? "Put the cursor in a game or on a position to see its board.");
  showText("opening", view?.opening && ` · ${view.opening}`);
  showText("problem", view?.problem);
  showText("fen", view?.fen);
  if (view?.game || !view?.gameKey) {
    showPlayers(view?.game);
    showGraph(view?.game?.graph ?? []);
    showTree(view?.game, isSameGame);
  }
  showClocks(view);
  showGameNumber(view, source);
  markGraph(view?.current);
  element("preview").classList.toggle("read-only", update.isReadOnly);
  const editable = update.isReadOnly ? null : view;
  showTools(editable);
  followExplorer(update);
  markMove(view?.current);
  followReplacing(editable, source);
  followAutoplay(view?.steps.next !== undefined, update.autoplaySeconds);

  // While a FEN is half typed, its last good board stays.
  const isKept = isSameGame && view !== null && !view.svg;
  const board = element("board");
  board.classList.toggle("stale", isKept);
  board.ariaLabel = `Board: ${view?.caption ?? "empty"}`;
  const isNewBoard = !isKept && showBoard(view?.svg ?? "", isAnimated);
  allowGestures(view, isNewBoard);
  followEngine(update);
  showText("spoken", [view?.spoken ?? view?.caption, ...commentsOnCurrent()].join(". "));

  // `disabled` would drop the keyboard focus at either end of a game.
  for (const name of STEPS) element(name).ariaDisabled = String(!view?.steps[name]);
  element("into").hidden = element("out").hidden = !view?.gameKey;
  element("flip").ariaPressed = String(flipped);
}

for (const name of STEPS) onClick(name, () => step(name));
onClick("flip", () => send({ type: "flip" }));
onClick("colors", () => send({ type: "nextColors" }));
window.addEventListener("message", ({ data }: MessageEvent<PreviewUpdate>) => {
  if (data.type === "view") render(data);
  else if (data.type === "done") answer(data.id, data.refusal);
  else if (data.type === "explorer") showExplored(data.view, data.source);
  else if (data.type === "engine") showEngine(data.view, data.source);
  else if (data.type === "games") showGames(data.id, data.page);
});
send({ type: "ready" });
