// Moving pieces and drawing with the pointer.
import type { PlayableMove, PreviewView } from "../../../../server/src/protocol";
import { element } from "../dom";
import { addShape, carry, cellOn, centerOf, pieceOn, pointOf, removeShapes, squareUnder } from "./board";
import { act } from "./host";
import { closePicker, pick } from "./picker";
import { moveToReplace } from "./replacing";
import { inkOf, sketch } from "./sketch";

const RIGHT_BUTTON = 2;

const board = element("board");
let view: PreviewView | null = null;
let selected: string | undefined;
/** The press that is under way. */
let press: { from: string; isDrawing: boolean; wasSelected: boolean } | undefined;
/** The square of a piece whose move has been sent and not yet answered. */
let awaited: string | undefined;

const movesFrom = (square: string | undefined): PlayableMove[] =>
  view?.moves.filter(({ from }) => from === square) ?? [];
const targetsOf = ({ from, to, alsoTo }: PlayableMove): string[] =>
  [to, alsoTo ?? to].filter((square) => square !== from);

function select(square?: string): void {
  selected = square;
  removeShapes(".selected, .target");
  if (square === undefined) return;
  addShape("polygon", "selected", { points: cellOn(square)?.getAttribute("points") ?? "" });
  for (const target of new Set(movesFrom(square).flatMap(targetsOf))) {
    const { x, y, radius } = centerOf(target);
    const [className, r] = pieceOn(target) ? ["target ring", radius * 0.88] : ["target", radius * 0.3];
    addShape("circle", className, { cx: x, cy: y, r, "data-target": target });
  }
}

/** Plays the selected piece to a square. False if it cannot go there. */
function playTo(square: string | undefined): boolean {
  const moves = movesFrom(selected).filter((move) => square && targetsOf(move).includes(square));
  if (!view || moves.length === 0) return false;
  const play = (move?: PlayableMove): void => {
    if (!move) return carry(moves[0].from);
    awaited = move.from;
    act({ type: "play", san: move.san, replaces: moveToReplace() });
  };
  select();
  if (moves.length === 1) play(moves[0]);
  else pick(moves, view.art, play);
  return true;
}

function cancel(): void {
  if (press) carry(press.from);
  press = undefined;
  select();
  removeShapes(".sketch");
}

export function allowGestures(next: PreviewView | null, isNewBoard: boolean): void {
  view = next;
  if (awaited !== undefined) carry(awaited);
  awaited = undefined;
  if (!isNewBoard && next?.tools) return;
  // The arrow before this one may arrive while it is being drawn.
  if (!press?.isDrawing) cancel();
  closePicker();
}

board.addEventListener("pointerdown", (event) => {
  const square = squareUnder(event);
  if (!view?.tools || square === undefined || awaited !== undefined) return;
  const isDrawing = event.button === RIGHT_BUTTON || event.shiftKey;
  if (isDrawing) {
    const wasDragging = press !== undefined;
    cancel();
    if (wasDragging || !view.isEditable) return;
    sketch(square, square, inkOf(event));
  } else if (event.button !== 0 || playTo(square)) return;
  else if (movesFrom(square).length === 0) return select();
  press = { from: square, isDrawing, wasSelected: selected === square };
  if (!isDrawing) select(square);
  board.setPointerCapture(event.pointerId);
});

board.addEventListener("pointermove", (event) => {
  if (!press) board.classList.toggle("movable", movesFrom(squareUnder(event)).length > 0);
  else if (press.isDrawing) sketch(press.from, squareUnder(event), inkOf(event));
  else carry(press.from, pointOf(event));
});

board.addEventListener("pointerup", (event) => {
  if (!press) return;
  const { from, isDrawing, wasSelected } = press;
  const to = squareUnder(event);
  press = undefined;
  if (isDrawing) {
    removeShapes(".sketch");
    if (to !== undefined) act({ type: "draw", from, to, ink: inkOf(event) });
  } else if (to !== undefined && playTo(to)) carry(from, centerOf(to));
  else {
    carry(from);
    if (to !== from || wasSelected) select();
  }
});

board.addEventListener("pointercancel", cancel);
board.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  event.stopPropagation();
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") cancel();
});
