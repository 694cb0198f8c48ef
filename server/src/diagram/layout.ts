import type { Geometry, Square } from "../chess/geometry";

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

/** Where a board's cells and coordinates go in a picture. */
export interface Layout {
  width: number;
  height: number;
  /** A cell's corners, around its centre. */
  corners: readonly Point[];
  labels: readonly Label[];
  centerOf(square: Square): Point;
}

export function layoutOf(geometry: Geometry, isFlipped: boolean): Layout {
  const centerOf = (square: Square): Point => {
    const { x, y } = geometry.cellOf(square);
    const column = isFlipped ? geometry.width - 1 - x : x;
    const row = isFlipped ? y : geometry.height - 1 - y;
    return { x: MARGIN + (column + 0.5) * CELL, y: (row + 0.5) * CELL };
  };
  const height = geometry.height * CELL + MARGIN;
  const half = CELL / 2;
  return {
    width: geometry.width * CELL + MARGIN,
    height,
    corners: [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ],
    labels: [
      ...[...geometry.files].map((text, file) => ({
        text,
        x: centerOf(geometry.squareAt(file, 0)).x,
        y: height - MARGIN / 2,
      })),
      ...geometry.rows.map(([square]) => ({
        text: String(geometry.rankOf[square] + 1),
        x: MARGIN / 2,
        y: centerOf(square).y,
      })),
    ],
    centerOf,
  };
}
