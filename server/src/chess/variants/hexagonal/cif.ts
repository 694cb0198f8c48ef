// C/CIF board identification, such as 11x21v+15-r5=. The outline's grammar is inferred from the published strings.
import { quote } from "../../../text/wording";
import type { BoardShape, Vector } from "../../geometry";

/** A board on its grid, which for hexagons is the surrogate one, counted from 0 at the bottom left. */
export interface CifBoard {
  shape: BoardShape;
  width: number;
  cells: Vector[];
}

interface CifFault {
  message: string;
}

export const CIF_SHAPE = /^(\d+)x(\d+)([hv]|$)/;
const LARGEST = 52;
const DIRECTIONS: Partial<Record<string, Vector>> = { f: [1, 0], r: [0, 1], 1: [1, -1], 2: [1, 1] };

/** The published strings that do not close under the inferred grammar, with ones that give their boards. */
const CORRECTIONS: Partial<Record<string, string>> = {
  "21x11h+15-r5=": "21x11h+f5+15=",
  "25x9h+f4+18-f13*": "25x9h+f4+18-f12*",
  "24x8h+f8+15-23-f9*": "24x8h+f8+14-23-f8*",
};

const COLUMNS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const surrogateColumns = (width: number): string => COLUMNS.slice(0, width);
const placeOf = ([x, y]: Vector): string => `column ${x + 1}, row ${y + 1}`;

function isWithin(corners: Vector[], [x, y]: Vector): boolean {
  let isInside = false;
  // This runs at every start, and unpacking by index is several times quicker than by iterator.
  for (let index = 0; index < corners.length; index++) {
    const { 0: ax, 1: ay } = corners[index];
    const { 0: bx, 1: by } = corners[(index + 1) % corners.length];
    const side = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    if (side === 0 && (x - ax) * (x - bx) <= 0 && (y - ay) * (y - by) <= 0) return true;
    if (ay > y !== by > y && side > 0 === by > ay) isInside = !isInside;
  }
  return isInside;
}

/** Walks the runs clockwise from the top centre, and completes the outline by its symmetry. */
function outlineOf(text: string, at: number, width: number, height: number): Vector[] | CifFault {
  const runs = /^(?:[+-][fr12]\d{1,2})*/.exec(text.slice(at))?.[0] ?? "";
  const rest = text.slice(at + runs.length);
  if (runs === "" || !/^[=*]?$/.test(rest)) {
    return {
      message: `at character ${at + runs.length + 1}, ${quote(rest)} is no run such as +15 or -r5, and no closing = or *.`,
    };
  }
  const steps = runs.match(/[+-][^+-]+/g) ?? [];
  const walk: Vector[] = [[Math.ceil(width / 2) - 1, 0]];
  for (const step of steps) {
    const [[x, y], [dx, dy]] = [walk[walk.length - 1], DIRECTIONS[step[1]] ?? [0, 0]];
    const count = Number(step[0] + step.slice(2));
    walk.push([x + dx * count, y + dy * count]);
  }
  const lift = height - 1 - Math.max(...walk.map(([, y]) => y));
  const corners = walk.map(([x, y]): Vector => [x, y + lift]);
  const outside = corners.findIndex(([x, y]) => x < 0 || x >= width || y < 0);
  if (outside > 0)
    return {
      message: `run ${outside} (${steps[outside - 1]}) leaves the grid, at ${placeOf(corners[outside])}.`,
    };

  const turned = (points: Vector[]): Vector[] => points.map(([x, y]) => [width - 1 - x, height - 1 - y]);
  const end = corners[corners.length - 1];
  const [due] = rest === "*" ? turned(corners) : corners;
  const closes =
    rest === "=" ? Math.abs(2 * end[1] - (height - 1)) <= 1 : end[0] === due[0] && end[1] === due[1];
  if (!closes) {
    const goal = rest === "=" ? `on the middle row, ${Math.ceil(height / 2)}` : `at ${placeOf(due)}`;
    return {
      message: `the outline does not close. Its last run (${steps.at(-1)}) ends at ${placeOf(end)}, and must end ${goal}.`,
    };
  }
  const half =
    rest === "=" ? [...corners, ...corners.map(([x, y]): Vector => [x, height - 1 - y]).reverse()] : corners;
  return rest === "" ? corners : [...half, ...turned(half)];
}

export function decodeCif(identification: string): CifBoard | CifFault {
  const text = CORRECTIONS[identification] ?? identification;
  const [head, columns, rows, orientation] = CIF_SHAPE.exec(text) ?? [];
  if (!head)
    return {
      message: "a board starts with its size, as in 8x8, and for hexagons their orientation, as in 11x21v.",
    };
  const [width, height] = [Number(columns), Number(rows)];
  if (Math.min(width, height) < 3 || Math.max(width, height) > LARGEST)
    return { message: `each side must be from 3 to ${LARGEST} long.` };
  const outline = text === head ? undefined : outlineOf(text, head.length, width, height);
  if (outline && !Array.isArray(outline)) return outline;
  // The first run ends on a real cell. Without an outline, a1 is air.
  const parity = outline ? (outline[1][0] + outline[1][1]) % 2 : 1;
  const grid = Array.from({ length: width * height }, (_, index): Vector => [
    Math.floor(index / height),
    index % height,
  ]);
  if (!orientation) return { shape: "square", width, cells: grid };
  const cells = grid.filter(
    (cell) => (cell[0] + cell[1]) % 2 === parity && (!outline || isWithin(outline, cell)),
  );
  return { shape: orientation === "v" ? "vertical" : "horizontal", width, cells };
}
