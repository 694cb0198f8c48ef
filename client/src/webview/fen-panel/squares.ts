// What choosing a square does, whether by a click or by a key.
import { element } from "../dom";
import { addShape, cellOn, pieceOn, removeShapes } from "../preview/board";
import { ERASER, tool } from "./palette";
import { requestEdit } from "./requests";

/** The piece that the next chosen square receives. */
let selected: string | undefined;

/** The diagram names the places in a pocket like @N. */
export const isOnBoard = (square: string | undefined): square is string =>
  square !== undefined && !square.startsWith("@");

export const allSquares = (): string[] =>
  [...element("board").querySelectorAll<SVGElement>(".cell")]
    .map(({ dataset }) => dataset.square)
    .filter(isOnBoard);

export const letterOn = (square: string): string | undefined => pieceOn(square)?.dataset.piece;

/** Only one square at a time has each class. */
export function outline(className: string, square?: string): void {
  removeShapes(`.${className}`);
  const points = square && cellOn(square)?.getAttribute("points");
  if (points) addShape("polygon", className, { points });
}

export function select(square?: string): void {
  selected = square;
  outline("selected", square);
}

export function removePiece(square: string): void {
  select();
  if (letterOn(square)) requestEdit({ type: "remove", square });
}

export function chooseSquare(square: string): void {
  const from = selected;
  select();
  if (tool === ERASER || (tool && tool === letterOn(square))) removePiece(square);
  else if (tool) requestEdit({ type: "put", piece: tool, square });
  else if (from === undefined) select(letterOn(square) && square);
  else if (from !== square) requestEdit({ type: "move", from, to: square });
}
