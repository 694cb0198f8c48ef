import type { Geometry } from "../chess/geometry";
import { COLORS, EMPTY, letterOf } from "../chess/piece";
import { type Picture, pocketOf } from "./diagram";
import { CELL, type Layout, layoutOf } from "./layout";
import { cell, round } from "./shapes";
import { coordinates, overPieces, pieceDefinition, shadeOf } from "./svg";

/** Darkest first. They are pale, so that black pieces stand out on a copy in grey. */
const SHADES = ["#c6ad8a", "#e2d2b8", "#fbf6ec"];
const INK = "#333";

function emptyBoard(layout: Layout, geometry: Geometry): string {
  const { squares, shape } = geometry;
  // The cells cover all of this but its outer edge, which makes a frame for a board of any shape.
  const frame = squares.map((square) => cell(layout, square, ""));
  const cells = squares.map((square) => {
    const shade = SHADES[shadeOf(geometry, square)];
    return cell(layout, square, `fill="${shade}" stroke="${shape === "square" ? shade : SHADES[0]}"`);
  });
  return (
    `<g fill="${SHADES[2]}" stroke="${INK}" stroke-width="3.6">${frame.join("")}</g>` +
    `<g stroke-width=".4">${cells.join("")}</g>${coordinates(layout, geometry, INK)}`
  );
}

/** A page may hold several sets, so a board has one id in all of them. */
const geometries: Geometry[] = [];

function idOf(geometry: Geometry, isFlipped: boolean): string {
  if (!geometries.includes(geometry)) geometries.push(geometry);
  return `board-${2 * geometries.indexOf(geometry) + Number(isFlipped)}`;
}

/** The diagrams of one HTML page. They share one copy of each piece and of each empty board. */
export class DiagramSet {
  private readonly letters = new Set<string>();
  private readonly boards = new Map<string, string>();

  draw(picture: Picture): string {
    const { position, isFlipped = false } = picture;
    const { geometry, board } = position;
    const layout = layoutOf(picture, false);
    const id = idOf(geometry, isFlipped);
    if (!this.boards.has(id)) this.boards.set(id, emptyBoard(layout, geometry));

    const pieces = geometry.squares.map((square) => {
      if (board[square] === EMPTY) return "";
      const [letter, { x, y }] = [letterOf(board[square]), layout.centerOf(square)];
      this.letters.add(letter);
      return `<use href="#piece-${letter}" x="${round(x - CELL / 2)}" y="${round(y - CELL / 2)}"/>`;
    });
    for (const { piece } of COLORS.flatMap((color) => pocketOf(position, color)))
      this.letters.add(letterOf(piece));

    const { x, y, width, height } = layout.viewBox;
    // The frame reaches past the cells.
    const viewBox = [x - 2, y - 2, width + 4, height + 4].map(round).join(" ");
    return [
      `<svg class="${geometry.shape}" viewBox="${viewBox}"><use href="#${id}"/>`,
      ...pieces,
      ...overPieces(layout, picture),
      "</svg>",
    ].join("");
  }

  /** What the diagrams so far refer to. Empty if there are none. */
  definitions(): string {
    if (this.boards.size === 0) return "";
    const boards = [...this.boards].map(([id, markup]) => `<g id="${id}">${markup}</g>`);
    const pieces = [...this.letters].map(pieceDefinition);
    return `<svg class="art" aria-hidden="true"><defs>${boards.join("")}${pieces.join("")}</defs></svg>`;
  }
}
