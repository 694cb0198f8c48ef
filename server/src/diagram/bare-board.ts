import { type Cell, Geometry } from "../chess/geometry";
import { COLORS, WHITE } from "../chess/piece";
import { type CifBoard, surrogateColumns } from "../chess/variants/hexagonal/cif";
import { isInDefaultZone, surrogateGeometry } from "../chess/variants/hexagonal/hexagonal";
import { VARIANTS } from "../chess/variants/registry";
import type { Picture } from "./diagram";
import { plot } from "./text";

/** Squares that are only drawn, so no piece needs its steps. */
const squaresOf = (files: string, cells: Cell[], labelsEachCell: boolean): Geometry =>
  new Geometry({
    shape: "square",
    files,
    cells,
    rookSteps: [],
    bishopSteps: [],
    knightSteps: [[1, 2]],
    labelsEachCell,
  });

function unnamedGeometry(board: CifBoard): Geometry {
  if (board.shape !== "square") return surrogateGeometry(board);
  const files = surrogateColumns(board.width);
  const cells = board.cells.map(([x, y]) => ({ x, y, file: x, rank: y, name: `${files[x]}${y + 1}` }));
  return squaresOf(files, cells, false);
}

/** An empty board with C/CIF's default promotion zones. If a game here is played on it, its cells have that game's names. */
export function bareBoard(cif: string, board: CifBoard): Picture {
  const geometry =
    VARIANTS.find((variant) => variant.geometry.cif === cif)?.geometry ?? unnamedGeometry(board);
  const zones = COLORS.map((color) =>
    geometry.squares.filter((square) => isInDefaultZone(geometry, color, square)),
  );
  return {
    position: {
      geometry,
      board: geometry.emptyBoard,
      turn: WHITE,
      kings: [],
      inCheck: false,
      pockets: undefined,
    },
    zones,
  };
}

/** The same cells as squares of the surrogate grid, each still under its own name. */
export function asSurrogate({ position, zones = [], ...rest }: Picture): Picture {
  const cells = position.geometry.squares.map((square) => position.geometry.cellOf(square));
  const geometry = squaresOf(position.geometry.files, cells, true);
  const moved = zones.map((zone) =>
    zone.map((square) => geometry.squareNamed(position.geometry.nameOf(square))),
  );
  return { ...rest, position: { ...position, geometry, board: geometry.emptyBoard }, zones: moved };
}

/** Each cell's name at its surrogate column and row. Dots are air. */
export function surrogateTable({ position: { geometry } }: Picture): string {
  const names = new Map(
    geometry.squares.map((square) => geometry.cellOf(square)).map(({ x, y, name }) => [`${x},${y}`, name]),
  );
  const columns = [...surrogateColumns(geometry.width)];
  const rows = Array.from({ length: geometry.height }, (_, y) => [
    { x: -1, y, text: String(y + 1) },
    ...columns.map((_letter, x) => ({ x, y, text: names.get(`${x},${y}`) ?? "." })),
  ]);
  return plot([...rows.flat(), ...columns.map((text, x) => ({ x, y: -1, text }))], 4);
}
