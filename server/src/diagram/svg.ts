import type { Square } from "../chess/geometry";
import { type Color, COLORS, EMPTY, letterOf, type Piece, ROLE_LETTERS, roleOf } from "../chess/piece";
import { type Drawing, type Ink, lastMoveSquares, type Picture, pocketOf } from "./diagram";
import { CELL, type Layout, layoutOf, type Point, SQUARE_CORNERS } from "./layout";
import { PIECE_ART } from "./piece-art.generated";

const SQUARE_SHADES = ["#b58863", "#f0d9b5"];
const HEXAGON_SHADES = ["#b58863", "#d6b48c", "#f0d9b5"];
const ZONE_TINTS = ["#ffe94d", "#5b8def"];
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

function pieceAt({ x, y }: Point, piece: Piece, name: string): string {
  const letter = letterOf(piece);
  return `<use class="piece" ${name} data-piece="${letter}" href="#piece-${letter}" x="${round(x - CELL / 2)}" y="${round(y - CELL / 2)}"/>`;
}

/** A name gives way to a piece, and moves to the cell's edge. */
function cellNames(layout: Layout, { geometry, board }: Picture["position"]): string {
  const names = geometry.squares.map((square) => {
    const { x, y } = layout.centerOf(square);
    const place =
      board[square] === EMPTY
        ? `x="${round(x)}" y="${round(y + 4)}"`
        : `x="${round(x - 17)}" y="${round(y + 3)}" font-size="9"`;
    return `<text ${place}>${geometry.nameOf(square)}</text>`;
  });
  return `<g class="names" fill="#4a3520" font-family="sans-serif" font-size="12" text-anchor="middle" pointer-events="none">${names.join("")}</g>`;
}

/** The pocket of the side to move has cells named like @N, so that a piece can be played from it. */
function pocket(layout: Layout, position: Picture["position"], color: Color): string {
  const places = pocketOf(position, color).map(({ piece, count }, index) => {
    const center = layout.pocketOf(color, index);
    const name = color === position.turn ? `data-square="@${ROLE_LETTERS[roleOf(piece)]}"` : "";
    const corners = SQUARE_CORNERS.map(({ x, y }) => ({ x: center.x + 0.95 * x, y: center.y + 0.95 * y }));
    const badge = { x: center.x + 12, y: center.y + 12 };
    return [
      `<polygon class="${name ? "cell " : ""}pocket" ${name} points="${pointsOf(corners)}" fill="${HEXAGON_SHADES[1]}"/>`,
      name
        ? pieceAt(center, piece, name)
        : pieceAt(center, piece, "").replace('class="piece"', 'class="held"'),
      count > 1
        ? `${circle(badge, 7, `fill="${INKS.red}"`)}<text x="${round(badge.x)}" y="${round(badge.y + 4)}" fill="#fff" font-family="sans-serif" font-size="11" text-anchor="middle">${count}</text>`
        : "",
    ].join("");
  });
  return places.join("");
}

/** Draws with attributes alone, so that it needs no style sheet and passes a strict content security policy. */
export function renderSvg(diagram: Picture, pixelHeight?: number): string {
  const { position, faulty = [], drawings = [], zones = [] } = diagram;
  const { geometry, board } = position;
  const layout = layoutOf(geometry, diagram.isFlipped ?? false, position.pockets !== undefined);
  const isSquare = geometry.shape === "square";
  const shades = isSquare ? SQUARE_SHADES : HEXAGON_SHADES;
  const inHand = COLORS.flatMap((color) => pocketOf(position, color)).map(({ piece }) => piece);
  const occupied = geometry.squares.filter((square) => board[square] !== EMPTY);
  const letters = new Set([...occupied.map((square) => board[square]), ...inHand].map(letterOf));
  const named = (square: Square): string => `data-square="${geometry.nameOf(square)}"`;

  const size = pixelHeight
    ? ` width="${Math.round((pixelHeight * layout.width) / layout.height)}" height="${pixelHeight}"`
    : "";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox="0 0 ${round(layout.width)} ${round(layout.height)}"${size}>`,
    '<defs><radialGradient id="check"><stop offset=".25" stop-color="red"/><stop offset="1" stop-color="red" stop-opacity="0"/></radialGradient>',
    ...[...letters].map((letter) => `<g id="piece-${letter}">${PIECE_ART[letter]}</g>`),
    isSquare ? '</defs><g shape-rendering="crispEdges">' : '</defs><g stroke="#8a6443" stroke-width=".6">',
    ...geometry.squares.map((square) =>
      cell(layout, square, `class="cell" ${named(square)} fill="${shades[geometry.shadeOf(square)]}"`),
    ),
    ...lastMoveSquares(diagram).map((square) =>
      cell(layout, square, 'class="last-move" fill="#9bc700" opacity=".45"'),
    ),
    ...zones.flatMap((zone, color) =>
      zone.map((square) => cell(layout, square, `class="zone" fill="${ZONE_TINTS[color]}" opacity=".55"`)),
    ),
    "</g>",
    ...faulty.map((square) =>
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
    ...occupied.map((square) => pieceAt(layout.centerOf(square), board[square], named(square))),
    geometry.labelsEachCell ? cellNames(layout, position) : "",
    ...COLORS.map((color) => pocket(layout, position, color)),
    ...drawings.map((entry) => drawing(layout, entry)),
    "</svg>",
  ].join("");
}
