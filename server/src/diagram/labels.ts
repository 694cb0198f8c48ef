import type { Cell, Geometry } from "../chess/geometry";

/** A coordinate, one step off the board from the cell `beside`. */
interface EdgeLabel {
  text: string;
  beside: Cell;
  x: number;
  y: number;
}

/** Each label continues its line of cells past the edge. A line of one cell borrows its direction. */
function continuing(lines: Cell[][], textOf: (cell: Cell) => string): EdgeLabel[] {
  const [first, second] = lines.find((line) => line.length > 1) ?? [];
  return lines.map(([cell]) => ({
    text: textOf(cell),
    beside: cell,
    x: cell.x + first.x - second.x,
    y: cell.y + first.y - second.y,
  }));
}

export function edgeLabels(geometry: Geometry): EdgeLabel[] {
  if (geometry.labelsEachCell) return [];
  const ranks = geometry.rows.map((row) => row.map((square) => geometry.cellOf(square)));
  const cells = ranks.toReversed().flat();
  const files = [...geometry.files].map((_, file) => cells.filter((cell) => cell.file === file));
  const rankName = (cell: Cell): string => String(cell.rank + 1);
  // Ranks that bend in a V are hard to follow from one end alone.
  const isBent = ranks.some(
    (rank) => rank.length > 2 && rank[0].y === rank[rank.length - 1].y && rank[0].y !== rank[1].y,
  );
  return [
    ...continuing(files, (cell) => geometry.files[cell.file]),
    ...continuing(ranks, rankName),
    ...(isBent
      ? continuing(
          ranks.map((rank) => rank.toReversed()),
          rankName,
        )
      : []),
  ];
}
