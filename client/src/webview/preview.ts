import type { PreviewUpdate, Step, ViewUpdate } from "../preview/messages";
import { element, showText } from "./dom";
import { showBoard } from "./preview/board";
import { browse, showGameNumber, showGames, stepGame } from "./preview/game-list";
import { allowGestures } from "./preview/gestures";
import { markGraph, showGraph } from "./preview/graph";
import { remember, send } from "./preview/host";
import { commentsOnCurrent, markMove, showTree } from "./preview/move-tree";
import { showClocks, showPlayers } from "./preview/players";

const STEPS: Step[] = ["first", "previous", "next", "last", "into", "out"];

/** Always sent, since the board on show may lag behind the steps already asked for. */
const step = (name: Step): void => send({ type: "step", step: name });
const flip = (): void => send({ type: "flip" });

const KEYS: Partial<Record<string, () => void>> = {
  Home: () => step("first"),
  ArrowLeft: () => step("previous"),
  ArrowRight: () => step("next"),
  End: () => step("last"),
  ArrowDown: () => step("into"),
  ArrowUp: () => step("out"),
  PageUp: () => stepGame(-1),
  PageDown: () => stepGame(1),
  "/": () => browse(true),
  f: flip,
  F: flip,
};

let shown: ViewUpdate | undefined;

function render(update: ViewUpdate): void {
  const { view, flipped, source } = update;
  const isSameGame = shown?.source.uri === source.uri && shown.view?.index === view?.index;
  const isAnimated = isSameGame && shown?.flipped === flipped;
  shown = update;
  remember({ source, flipped });

  element("preview").classList.toggle("flipped", flipped);
  showText("title", view?.title);
  showText("caption", view?.caption ?? "Put the cursor in a game or on a position to see its board.");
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
  markMove(view?.current);

  // While a FEN is half typed, its last good board stays.
  const isKept = isSameGame && view !== null && !view.svg;
  const board = element("board");
  board.classList.toggle("stale", isKept);
  board.ariaLabel = `Board: ${view?.caption ?? "empty"}`;
  const isNewBoard = !isKept && showBoard(view?.svg ?? "", isAnimated);
  allowGestures(view, isNewBoard);
  showText("spoken", [view?.spoken ?? view?.caption, ...commentsOnCurrent()].join(". "));

  // `disabled` would drop the keyboard focus at either end of a game.
  for (const name of STEPS) element(name).ariaDisabled = String(!view?.steps[name]);
  element("into").hidden = element("out").hidden = !view?.gameKey;
  element("flip").ariaPressed = String(flipped);
}

for (const name of STEPS) element(name).addEventListener("click", () => step(name));
element("flip").addEventListener("click", flip);
document.addEventListener("keydown", (event) => {
  const run = KEYS[event.key];
  if (!run || event.defaultPrevented || event.target instanceof HTMLInputElement) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  run();
});
window.addEventListener("message", ({ data }: MessageEvent<PreviewUpdate>) => {
  if (data.type === "view") render(data);
  else if (data.type === "games") showGames(data.id, data.page);
});
send({ type: "ready" });
