import type { Geometry, Square } from "../chess/geometry";
import { COLOR_NAMES, COLORS, EMPTY, letterOf } from "../chess/piece";
import { lastMoveSquares, type Picture, pocketOf } from "./diagram";
import { edgeLabels } from "./labels";

interface GridText {
  x: number;
  y: number;
  text: string;
}

/** Centres each text on its place, with `pitch` characters to a column and the top row first. */
export function plot(items: GridText[], pitch: number): string {
  const columnOf = ({ x, text }: GridText): number => x * pitch - Math.floor(text.length / 2);
  const left = Math.min(...items.map(columnOf));
  const top = Math.max(...items.map(({ y }) => y));
  const lines: string[] = [];
  for (const item of items.toSorted((a, b) => a.x - b.x))
    lines[top - item.y] = (lines[top - item.y] ?? "").padEnd(columnOf(item) - left) + item.text;
  return Array.from(lines, (line = "") => line.trimEnd()).join("\n");
}

const PITCHES = { square: 3, vertical: 4, horizontal: 2 };

function labelsOf(geometry: Geometry, turned: (item: GridText) => GridText): GridText[] {
  return edgeLabels(geometry).map((label) => {
    const item = turned(label);
    if (geometry.shape !== "square") return item;
    return label.x < 0 ? { ...item, x: -1 } : { ...item, y: -1 };
  });
}

/**
 * A board in FEN letters. Brackets show the last move, and exclamation marks the squares at fault.
 * In a promotion zone, an empty cell is W for White's and B for Black's.
 */
export function renderText(picture: Picture): string {
  const { position, faulty = [], zones = [], isFlipped } = picture;
  const { geometry, board } = position;
  const lastMove = lastMoveSquares(picture);
  const turned = ({ x, y, text }: GridText): GridText =>
    isFlipped ? { x: geometry.width - 1 - x, y: geometry.height - 1 - y, text } : { x, y, text };
  const textOn = (square: Square): string => {
    const zone = COLORS.find((color) => zones[color]?.includes(square));
    const blank =
      zone !== undefined ? COLOR_NAMES[zone][0] : geometry.hasNumberedCells ? geometry.nameOf(square) : ".";
    const letter = board[square] === EMPTY ? blank : letterOf(board[square]);
    return faulty.includes(square) ? `!${letter}!` : lastMove.includes(square) ? `[${letter}]` : letter;
  };
  const cells = geometry.squares.map((square) =>
    turned({ ...geometry.cellOf(square), text: textOn(square) }),
  );
  const pockets = COLORS.flatMap((color) => {
    const letters = pocketOf(position, color).flatMap(({ piece, count }) =>
      Array<string>(count).fill(letterOf(piece)),
    );
    return letters.length > 0 ? `\n${COLOR_NAMES[color]} holds ${letters.join(" ")}` : [];
  });
  return plot([...cells, ...labelsOf(geometry, turned)], PITCHES[geometry.shape]) + pockets.join("");
}
