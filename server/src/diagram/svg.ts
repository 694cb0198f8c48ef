import type { Geometry, Square } from "../chess/geometry";
import { type Color, COLORS, EMPTY, letterOf, type Piece, ROLE_LETTERS, roleOf } from "../chess/piece";
import { lastMoveSquares, type Picture, pocketOf } from "./diagram";
import { CELL, type Layout, layoutOf, type Point, SQUARE_CORNERS } from "./layout";
import { checkMark, CHECK_GRADIENT, drawingMark, faultMark, INKS, lastMoveMark } from "./marks";
import { PIECE_ART } from "./piece-art.generated";
import { cell, circle, pointsOf, round, text } from "./shapes";

/** Darkest first. A cell has the class `shade-N`, so that a style sheet can recolour it. */
const SHADES = ["#b58863", "#d6b48c", "#f0d9b5"];
/** For a coordinate that stands on each shade. */
const SHADE_LABELS = ["#fff6e5", "#5e3f22", "#7a5230"];
const ZONE_TINTS = ["#ffe94d", "#5b8def"];
/** Legible on light and dark backgrounds alike. */
const LABEL_COLOR = "#8a8a8a";

/** Squares have no middle tone. */
export const shadeOf = (geometry: Geometry, square: Square): number =>
  geometry.shadeOf(square) * (geometry.shape === "square" ? 2 : 1);

export const pieceDefinition = (letter: string): string => `<g id="piece-${letter}">${PIECE_ART[letter]}</g>`;

function pieceAt({ x, y }: Point, piece: Piece, name: string): string {
  const letter = letterOf(piece);
  return `<use class="piece" ${name} data-piece="${letter}" href="#piece-${letter}" x="${round(x - CELL / 2)}" y="${round(y - CELL / 2)}"/>`;
}

export function coordinates({ labels, labelSize }: Layout, geometry: Geometry, color = LABEL_COLOR): string {
  const texts = labels.map(({ on, ...label }) =>
    text(
      label,
      label.text,
      labelSize,
      on ? `fill="${SHADE_LABELS[shadeOf(geometry, on)]}" font-weight="bold"` : "",
    ),
  );
  return `<g class="coordinates" fill="${color}" font-family="sans-serif" font-size="${round(labelSize)}" text-anchor="middle">${texts.join("")}</g>`;
}

/** A name gives way to a piece, and moves to the cell's edge, where a rim parts the two. */
export function cellNames(layout: Layout, { geometry, board }: Picture["position"]): string {
  const size = Math.min(layout.labelSize, CELL / 3);
  const rim =
    'stroke="#fff" stroke-opacity=".75" stroke-width="2" stroke-linejoin="round" paint-order="stroke"';
  const names = geometry.squares.map((square) => {
    const { x, y } = layout.centerOf(square);
    const name = geometry.nameOf(square);
    return board[square] === EMPTY ? text({ x, y }, name, size) : text({ x: x - 17, y }, name, size, rim);
  });
  return `<g class="names" fill="#2e2a26" font-family="sans-serif" font-size="${round(size)}" text-anchor="middle" pointer-events="none">${names.join("")}</g>`;
}

/** The pocket of the side to move has cells named like @N, so that a piece can be played from it. */
export function pocket(layout: Layout, position: Picture["position"], color: Color): string {
  const places = pocketOf(position, color).map(({ piece, count }, index) => {
    const center = layout.pocketOf(color, index);
    const name = color === position.turn ? `data-square="@${ROLE_LETTERS[roleOf(piece)]}"` : "";
    const corners = SQUARE_CORNERS.map(({ x, y }) => ({ x: center.x + 0.95 * x, y: center.y + 0.95 * y }));
    const badge = { x: center.x + 12, y: center.y + 12 };
    return [
      `<polygon class="${name ? "cell " : ""}pocket shade-1" ${name} points="${pointsOf(corners)}" fill="${SHADES[1]}"/>`,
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

export const overPieces = (layout: Layout, { position, drawings = [] }: Picture): string[] => [
  position.geometry.labelsEachCell ? cellNames(layout, position) : "",
  ...COLORS.map((color) => pocket(layout, position, color)),
  ...drawings.map((drawing) => drawingMark(layout, drawing)),
];

function render(picture: Picture, layout: Layout, pixelHeight: number | undefined): string {
  const { position, faulty = [], zones = [] } = picture;
  const { geometry, board } = position;
  const inHand = COLORS.flatMap((color) => pocketOf(position, color)).map(({ piece }) => piece);
  const occupied = geometry.squares.filter((square) => board[square] !== EMPTY);
  const letters = new Set([...occupied.map((square) => board[square]), ...inHand].map(letterOf));
  const named = (square: Square): string => `data-square="${geometry.nameOf(square)}"`;

  const { x, y, width, height } = layout.viewBox;
  const size = pixelHeight
    ? ` width="${Math.round((pixelHeight * width) / height)}" height="${pixelHeight}"`
    : "";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox="${[x, y, width, height].map(round).join(" ")}"${size}>`,
    `<defs>${CHECK_GRADIENT}`,
    ...[...letters].map(pieceDefinition),
    "</defs>",
    geometry.shape === "square"
      ? '<g shape-rendering="crispEdges">'
      : '<g stroke="#000" stroke-opacity=".25" stroke-width=".6">',
    ...geometry.squares.map((square) => {
      const shade = shadeOf(geometry, square);
      return cell(layout, square, `class="cell shade-${shade}" ${named(square)} fill="${SHADES[shade]}"`);
    }),
    ...lastMoveSquares(picture).map((square) => lastMoveMark(layout, square)),
    ...zones.flatMap((zone, color) =>
      zone.map((square) => cell(layout, square, `class="zone" fill="${ZONE_TINTS[color]}" opacity=".55"`)),
    ),
    "</g>",
    ...faulty.map((square) => faultMark(layout, square)),
    position.inCheck ? checkMark(layout, position.kings[position.turn]) : "",
    coordinates(layout, geometry),
    ...occupied.map((square) => pieceAt(layout.centerOf(square), board[square], named(square))),
    ...overPieces(layout, picture),
    "</svg>",
  ].join("");
}

/** Draws with attributes alone, so that it needs no style sheet and passes a strict content security policy. */
export const renderSvg = (picture: Picture, pixelHeight?: number): string =>
  render(picture, layoutOf(picture, false), pixelHeight);

/** Likewise, for a place that is short of height. */
export const renderCompactSvg = (picture: Picture, pixelHeight: number): string =>
  render(picture, layoutOf(picture, true), pixelHeight);
