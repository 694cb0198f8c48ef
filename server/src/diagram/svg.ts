import type { Square } from "../chess/geometry";
import { EMPTY, letterOf } from "../chess/piece";
import { type Diagram, type Drawing, type Ink, lastMoveSquares } from "./diagram";
import { CELL, type Layout, layoutOf, type Point } from "./layout";
import { PIECE_ART } from "./piece-art.generated";

const SHADES = ["#b58863", "#f0d9b5"];
const INKS: Record<Ink, string> = { green: "#15781b", red: "#c62828", yellow: "#e68f00", blue: "#0b4fb3" };
/** Legible on light and dark backgrounds alike. */
const LABEL_COLOR = "#8a8a8a";

const round = (value: number): number => Math.round(value * 10) / 10;
const pointsOf = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ");

function cell(layout: Layout, square: Square, attributes: string, scale = 1): string {
  const center = layout.centerOf(square);
  const corners = layout.corners.map(({ x, y }) => ({ x: center.x + x * scale, y: center.y + y * scale }));
  return `<polygon points="${pointsOf(corners)}" ${attributes}/>`;
}

function circle({ x, y }: Point, radius: number, attributes: string): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${radius}" ${attributes}/>`;
}

function drawing(layout: Layout, { from, to, ink }: Drawing): string {
  const [start, end] = [layout.centerOf(from), layout.centerOf(to)];
  if (from === to)
    return circle(
      start,
      CELL / 2 - 2.5,
      `class="circle" fill="none" stroke="${INKS[ink]}" stroke-width="3" opacity=".8"`,
    );
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const side = [
    [10, 3],
    [length - 17, 3],
    [length - 17, 9],
    [length - 2, 0],
  ];
  const outline = [
    ...side,
    ...side
      .slice(0, -1)
      .reverse()
      .map(([along, across]) => [along, -across]),
  ];
  const points = outline.map(([along, across]) => ({
    x: start.x + along * dx - across * dy,
    y: start.y + along * dy + across * dx,
  }));
  return `<polygon class="arrow" points="${pointsOf(points)}" fill="${INKS[ink]}" opacity=".75"/>`;
}

/** Draws with attributes alone, so that it needs no style sheet and passes a strict content security policy. */
export function renderSvg(diagram: Diagram, pixelHeight?: number): string {
  const { position, marked = [], drawings = [] } = diagram;
  const { geometry, board } = position;
  const layout = layoutOf(geometry, diagram.isFlipped ?? false);
  const occupied = geometry.squares.filter((square) => board[square] !== EMPTY);
  const letters = new Set(occupied.map((square) => letterOf(board[square])));
  const named = (square: Square): string => `data-square="${geometry.nameOf(square)}"`;
  const piece = (square: Square): string => {
    const { x, y } = layout.centerOf(square);
    const letter = letterOf(board[square]);
    return `<use class="piece" ${named(square)} data-piece="${letter}" href="#piece-${letter}" x="${round(x - CELL / 2)}" y="${round(y - CELL / 2)}"/>`;
  };
  const size = pixelHeight
    ? ` width="${Math.round((pixelHeight * layout.width) / layout.height)}" height="${pixelHeight}"`
    : "";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox="0 0 ${round(layout.width)} ${round(layout.height)}"${size}>`,
    '<defs><radialGradient id="check"><stop offset=".25" stop-color="red"/><stop offset="1" stop-color="red" stop-opacity="0"/></radialGradient>',
    ...[...letters].map((letter) => `<g id="piece-${letter}">${PIECE_ART[letter]}</g>`),
    '</defs><g shape-rendering="crispEdges">',
    ...geometry.squares.map((square) =>
      cell(layout, square, `class="cell" ${named(square)} fill="${SHADES[geometry.shadeOf(square)]}"`),
    ),
    ...lastMoveSquares(diagram).map((square) =>
      cell(layout, square, 'class="last-move" fill="#9bc700" opacity=".45"'),
    ),
    "</g>",
    ...marked.map((square) =>
      cell(
        layout,
        square,
        `class="marked" fill="#e53935" fill-opacity=".4" stroke="#b71c1c" stroke-width="3"`,
        0.92,
      ),
    ),
    position.inCheck
      ? circle(
          layout.centerOf(position.kings[position.turn]),
          CELL / 2 + 2,
          'class="check" fill="url(#check)"',
        )
      : "",
    `<g class="coordinates" fill="${LABEL_COLOR}" font-family="sans-serif" font-size="${pixelHeight && pixelHeight < layout.height ? 16 : 12}" text-anchor="middle">`,
    ...layout.labels.map(({ x, y, text }) => `<text x="${round(x)}" y="${round(y + 5)}">${text}</text>`),
    "</g>",
    ...occupied.map(piece),
    ...drawings.map((entry) => drawing(layout, entry)),
    "</svg>",
  ].join("");
}
