// The server's SVG on the page. Its cells and pieces are all that is known here of the board's shape.
import { element } from "../dom";

export interface Point {
  x: number;
  y: number;
}

const SLIDE_MS = 160;
/** More changes than a castling or two make a jump, which is clearer without a swarm of pieces. */
const MOST_SLIDES = 4;

const board = element("board");
let shownSvg = "";

const find = (kind: string, square: string): SVGGraphicsElement | null =>
  board.querySelector(`.${kind}[data-square="${CSS.escape(square)}"]`);
export const cellOn = (square: string): SVGGraphicsElement | null => find("cell", square);
export const pieceOn = (square: string): SVGGraphicsElement | null => find("piece", square);

/** In the SVG's own units, as is every point here. */
export function centerOf(square: string): Point & { radius: number } {
  const { x, y, width, height } = cellOn(square)?.getBBox() ?? new DOMRect();
  return { x: x + width / 2, y: y + height / 2, radius: Math.min(width, height) / 2 };
}

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(
    board.querySelector("svg")?.getScreenCTM()?.inverse(),
  );
}

export function squareUnder({ clientX, clientY }: MouseEvent): string | undefined {
  const cell = document.elementsFromPoint(clientX, clientY).find((found) => found.matches(".cell"));
  return cell?.getAttribute("data-square") ?? undefined;
}

/** Shows a piece away from its square, above the others; without a point, puts it back. */
export function carry(square: string, to?: Point): void {
  const piece = pieceOn(square);
  if (!piece) return;
  const from = centerOf(square);
  piece.style.translate = to ? `${to.x - from.x}px ${to.y - from.y}px` : "";
  if (to && piece.nextSibling) piece.parentNode?.append(piece);
}

/** Adds a passing shape, beneath the pieces. */
export function addShape(
  tag: string,
  className: string,
  attributes: Record<string, string | number>,
): Element {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ ...attributes, class: className }))
    shape.setAttribute(name, String(value));
  const svg = board.querySelector("svg");
  svg?.insertBefore(shape, svg.querySelector(":scope > .piece"));
  return shape;
}

export function removeShapes(selector: string): void {
  for (const shape of board.querySelectorAll(selector)) shape.remove();
}

interface Placed {
  square: string;
  letter: string;
  isCarried: boolean;
}

function placedPieces(): Placed[] {
  return [...board.querySelectorAll<SVGElement>(".piece")].map(({ dataset, style }) => ({
    square: dataset.square ?? "",
    letter: dataset.piece ?? "",
    isCarried: style.translate !== "",
  }));
}

const without = (pieces: Placed[], others: Placed[]): Placed[] =>
  pieces.filter(
    ({ square, letter }) => !others.some((other) => other.square === square && other.letter === letter),
  );

/** Each piece that has appeared slides from the nearest of its kind that has gone. */
function animate(before: Placed[], after: Placed[]): void {
  const [gone, arrived] = [without(before, after), without(after, before)];
  if (arrived.length > MOST_SLIDES) return;
  for (const { square, letter } of arrived) {
    const to = centerOf(square);
    const [origin] = gone
      .filter((piece) => piece.letter === letter)
      .map((piece) => ({ piece, x: centerOf(piece.square).x - to.x, y: centerOf(piece.square).y - to.y }))
      .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
    if (origin) gone.splice(gone.indexOf(origin.piece), 1);
    if (origin?.piece.isCarried) continue;
    const frames = origin ? { translate: [`${origin.x}px ${origin.y}px`, "0 0"] } : { opacity: [0, 1] };
    pieceOn(square)?.animate(frames, { duration: SLIDE_MS, easing: "ease-out" });
  }
}

/** False if that very board is on show already. */
export function showBoard(svg: string, isAnimated: boolean): boolean {
  if (svg === shownSvg) return false;
  shownSvg = svg;
  const before = placedPieces();
  // The server's SVG holds no text from the file.
  board.innerHTML = svg;
  if (isAnimated && !document.body.classList.contains("vscode-reduce-motion"))
    animate(before, placedPieces());
  return true;
}
