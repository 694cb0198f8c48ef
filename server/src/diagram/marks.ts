// A mark is a dark ink with a white rim, so that one or the other stands out on a cell of any colour.
import type { Square } from "../chess/geometry";
import type { Drawing, Ink } from "./diagram";
import { CELL, type Layout, type Point } from "./layout";
import { cell, circle, pointsOf } from "./shapes";

export const INKS: Record<Ink, string> = {
  green: "#15781b",
  red: "#c62828",
  yellow: "#e68f00",
  blue: "#0b4fb3",
};
const RIM = 'stroke="#fff" stroke-linejoin="round"';

export const CHECK_GRADIENT =
  '<radialGradient id="check"><stop offset=".25" stop-color="red"/><stop offset="1" stop-color="red" stop-opacity="0"/></radialGradient>';

export const checkMark = (layout: Layout, king: Square): string =>
  circle(layout.centerOf(king), CELL / 2 + 2, 'class="check" fill="url(#check)"');

/** A tint has no rim, so it is yellow, which no board is. */
export const lastMoveMark = (layout: Layout, square: Square): string =>
  cell(layout, square, 'class="last-move" fill="#ffec1f" opacity=".5"');

export const faultMark = (layout: Layout, square: Square): string =>
  cell(layout, square, `fill="#ff8a80" fill-opacity=".85" ${RIM} stroke-width="5"`, 0.88) +
  cell(layout, square, `class="marked" fill="none" stroke="${INKS.red}" stroke-width="3"`, 0.88);

function ring(center: Point, color: string): string {
  const radius = CELL / 2 - 2.7;
  const rim = circle(center, radius, `${RIM} stroke-width="5.4"`);
  return `<g class="circle" fill="none" opacity=".9">${rim}${circle(center, radius, `stroke="${color}" stroke-width="3.4"`)}</g>`;
}

function arrow(start: Point, end: Point, color: string): string {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const side = [
    [10, 3.2],
    [length - 18, 3.2],
    [length - 18, 9.5],
  ];
  const outline = [...side, [length - 3, 0], ...side.toReversed().map(([along, across]) => [along, -across])];
  const points = outline.map(([along, across]) => ({
    x: start.x + along * dx - across * dy,
    y: start.y + along * dy + across * dx,
  }));
  return `<polygon class="arrow" points="${pointsOf(points)}" fill="${color}" ${RIM} stroke-width="2.2" paint-order="stroke" opacity=".88"/>`;
}

export function drawingMark(layout: Layout, { from, to, ink }: Drawing): string {
  const start = layout.centerOf(from);
  return from === to ? ring(start, INKS[ink]) : arrow(start, layout.centerOf(to), INKS[ink]);
}
