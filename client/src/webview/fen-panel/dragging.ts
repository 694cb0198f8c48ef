// Setting up with the pointer.
import { element } from "../dom";
import { cellOn, pieceOn, squareUnder } from "../preview/board";
import { spareOf, toggleTool } from "./palette";
import { requestEdit } from "./requests";
import { allSquares, chooseSquare, isOnBoard, letterOn, removePiece, select } from "./squares";

/** A shaky click is no drag. */
const LEAST_DRAG_PIXELS = 4;

interface Press {
  /** Absent for a spare piece. */
  from?: string;
  /** Absent on an empty square. */
  piece?: string;
  start: PointerEvent;
  isDragging: boolean;
}

const board = element("board");
const spares = element("spares");
const dragged = element("dragged");
let press: Press | undefined;

function begin(area: HTMLElement, start: PointerEvent, piece?: string, from?: string): void {
  if (start.button !== 0 || !start.isPrimary) return;
  press = { from, piece, start, isDragging: false };
  area.setPointerCapture(start.pointerId);
}

function lift(current: Press): void {
  current.isDragging = true;
  select();
  // The server's art holds no text from the user.
  dragged.innerHTML = spareOf(current.piece)?.svg ?? "";
  dragged.style.width = `${cellOn(allSquares()[0])?.getBoundingClientRect().height}px`;
  dragged.hidden = false;
  if (current.from) pieceOn(current.from)?.classList.add("lifted");
}

export function cancelDrag(): void {
  if (press?.from) pieceOn(press.from)?.classList.remove("lifted");
  press = undefined;
  dragged.hidden = true;
}

function follow(event: PointerEvent): void {
  if (!press?.piece) return;
  const distance = Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY);
  if (!press.isDragging && distance >= LEAST_DRAG_PIXELS) lift(press);
  dragged.style.left = `${event.clientX}px`;
  dragged.style.top = `${event.clientY}px`;
}

function releaseSpare(piece: string, event: PointerEvent): void {
  const square = squareUnder(event);
  const button = document.elementFromPoint(event.clientX, event.clientY);
  if (isOnBoard(square)) requestEdit({ type: "put", piece, square });
  else if (button?.matches(`#spares [data-piece="${piece}"]`)) toggleTool(piece);
}

function release(event: PointerEvent): void {
  if (!press) return;
  const { from, piece, isDragging } = press;
  const to = squareUnder(event);
  cancelDrag();
  if (from === undefined) {
    if (piece) releaseSpare(piece, event);
  } else if (!isDragging || to === from) chooseSquare(from);
  else if (isOnBoard(to)) requestEdit({ type: "move", from, to });
  else removePiece(from);
}

board.addEventListener("pointerdown", (event) => {
  const square = squareUnder(event);
  if (isOnBoard(square)) begin(board, event, letterOn(square), square);
});
spares.addEventListener("pointerdown", (event) => {
  const piece = event.target instanceof HTMLElement ? event.target.dataset.piece : undefined;
  if (piece) begin(spares, event, piece);
});
board.addEventListener("pointermove", (event) => {
  const square = squareUnder(event);
  board.classList.toggle("movable", isOnBoard(square) && letterOn(square) !== undefined);
});
board.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  event.stopPropagation();
  const square = squareUnder(event);
  const wasDragging = press?.isDragging;
  cancelDrag();
  if (!wasDragging && isOnBoard(square)) removePiece(square);
});
document.addEventListener("pointermove", follow);
document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", cancelDrag);
