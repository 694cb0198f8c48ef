// Setting up with the keyboard.
import { element, showText } from "../dom";
import { centerOf, type Point, squareUnder } from "../preview/board";
import { cancelDrag } from "./dragging";
import { chooseTool, spareOf } from "./palette";
import { requestEdit } from "./requests";
import { allSquares, chooseSquare, letterOn, outline, removePiece, select } from "./squares";

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

let cursor = "";

/** Goes by the picture, which serves any board. Of equally near hexagons, the one straight ahead wins. */
function neighbourOf(square: string, direction: Point): string {
  const from = centerOf(square);
  const ahead = allSquares().flatMap((name) => {
    const to = centerOf(name);
    const [x, y] = [to.x - from.x, to.y - from.y];
    const along = x * direction.x + y * direction.y;
    const distance = Math.hypot(x, y);
    return along > 1 && distance < 3 * from.radius ? { name, cost: distance - along / 10 } : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.name ?? square;
}

export function showCursor(square = cursor): void {
  const squares = allSquares();
  cursor = squares.includes(square) ? square : squares[0];
  outline("cursor", cursor);
  if (document.activeElement === element("board"))
    showText("cursor-square", `${cursor}, ${spareOf(letterOn(cursor))?.name ?? "empty"}`);
}

/** False if the key means nothing on the board. */
function pressKey(key: string): boolean {
  const direction = DIRECTIONS[key];
  if (direction) showCursor(neighbourOf(cursor, direction));
  else if (key === "Enter" || key === " ") chooseSquare(cursor);
  else if (key === "Delete" || key === "Backspace") removePiece(cursor);
  else if (spareOf(key)) requestEdit({ type: "put", piece: key, square: cursor });
  else return false;
  return true;
}

element("board").addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey && pressKey(event.key)) event.preventDefault();
});
element("board").addEventListener("pointerup", (event) => showCursor(squareUnder(event)));
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  cancelDrag();
  chooseTool();
  select();
});
