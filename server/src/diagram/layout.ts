import type { BoardShape, Geometry, Square } from "../chess/geometry";
import { type Color, WHITE } from "../chess/piece";
import { edgeLabels } from "./labels";

export interface Point {
  x: number;
  y: number;
}

export interface Label extends Point {
  text: string;
}

/** The side of a square, which is also that of the piece art. */
export const CELL = 40;
const MARGIN = 16;
const RADIUS = 26;
const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;

export const SQUARE_CORNERS: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
].map(([x, y]) => ({ x: (x * CELL) / 2, y: (y * CELL) / 2 }));

function hexagon(firstAngle: number): Point[] {
  const angles = [0, 1, 2, 3, 4, 5].map((corner) => firstAngle + (corner * Math.PI) / 3);
  return angles.map((angle) => ({ x: RADIUS * Math.cos(angle), y: RADIUS * Math.sin(angle) }));
}

/** A cell's corners, and how far apart the grid's columns and rows are drawn. */
const TILINGS: Record<BoardShape, { corners: readonly Point[]; pitch: Point }> = {
  square: { corners: SQUARE_CORNERS, pitch: { x: CELL, y: CELL } },
  vertical: { corners: hexagon(0), pitch: { x: 1.5 * RADIUS, y: APOTHEM } },
  horizontal: { corners: hexagon(Math.PI / 6), pitch: { x: APOTHEM, y: 1.5 * RADIUS } },
};

/** Where a board's cells and coordinates go in a picture. */
export interface Layout {
  width: number;
  height: number;
  /** A cell's corners, around its centre. */
  corners: readonly Point[];
  labels: readonly Label[];
  centerOf(square: Square): Point;
  /** The centre of the nth place in a side's pocket. */
  pocketOf(color: Color, index: number): Point;
}

export function layoutOf(geometry: Geometry, isFlipped: boolean, hasPockets: boolean): Layout {
  const { corners, pitch } = TILINGS[geometry.shape];
  const isSquare = geometry.shape === "square";
  const pad = { x: Math.max(...corners.map(({ x }) => x)), y: Math.max(...corners.map(({ y }) => y)) };
  // Squares have coordinates to the left and below. Hexagons turn theirs with the board, so they need room all round.
  const [near, far] = geometry.labelsEachCell ? [1, 1] : [MARGIN, isSquare ? 0 : MARGIN];
  const pocket = hasPockets ? CELL + 4 : 0;
  const origin = { x: near + pad.x, y: pocket + far + pad.y };
  const width = origin.x + (geometry.width - 1) * pitch.x + pad.x + far;
  const height = origin.y + (geometry.height - 1) * pitch.y + pad.y + near + pocket;

  const pointOf = ({ x, y }: Point): Point => ({
    x: origin.x + (isFlipped ? geometry.width - 1 - x : x) * pitch.x,
    y: origin.y + (isFlipped ? y : geometry.height - 1 - y) * pitch.y,
  });
  const labels = edgeLabels(geometry).map(({ text, beside, x, y }): Label => {
    const [cell, outside] = [pointOf(beside), pointOf({ x, y })];
    if (isSquare)
      return x === beside.x
        ? { text, x: cell.x, y: height - pocket - MARGIN / 2 }
        : { text, x: MARGIN / 2, y: cell.y };
    return { text, x: cell.x + 0.72 * (outside.x - cell.x), y: cell.y + 0.72 * (outside.y - cell.y) };
  });
  return {
    width,
    height,
    corners,
    labels,
    centerOf: (square) => pointOf(geometry.cellOf(square)),
    pocketOf: (color, index) => ({
      x: near + (index + 0.5) * CELL,
      y: (color === WHITE) === isFlipped ? CELL / 2 : height - CELL / 2,
    }),
  };
}
