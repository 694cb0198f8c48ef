// SVG elements. Their attributes and words are never text from a user's file.
import type { Square } from "../chess/geometry";
import type { Layout, Point } from "./layout";

export const round = (value: number): number => Math.round(value * 10) / 10;

export const pointsOf = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ");

export function cell(layout: Layout, square: Square, attributes: string, scale = 1): string {
  const center = layout.centerOf(square);
  const corners = layout.corners.map(({ x, y }) => ({ x: center.x + x * scale, y: center.y + y * scale }));
  return `<polygon points="${pointsOf(corners)}" ${attributes}/>`;
}

export function circle({ x, y }: Point, radius: number, attributes: string): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${radius}" ${attributes}/>`;
}

/** Centred in height by hand, since not every viewer knows `dominant-baseline`. */
export function text({ x, y }: Point, words: string, size: number, attributes = ""): string {
  return `<text x="${round(x)}" y="${round(y + 0.35 * size)}"${attributes && ` ${attributes}`}>${words}</text>`;
}
