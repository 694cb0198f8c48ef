// What the hexagonal games share.
import { lazy } from "../../../text/cached";
import type { FenExtra } from "../../fen/fields";
import { type BoardPlan, type Cell, Geometry, mirrored, type Square, type Vector } from "../../geometry";
import { type Color, WHITE } from "../../piece";
import { type PawnPlan, pawnRules, type Variant } from "../../variant";
import { standard } from "../standard";
import { type CifBoard, decodeCif, surrogateColumns } from "./cif";

type Steps = Pick<BoardPlan, "rookSteps" | "bishopSteps" | "knightSteps">;

function stepsOn({ shape }: CifBoard): Steps {
  const turn = (...vectors: Vector[]): Vector[] =>
    mirrored(...vectors).map(([x, y]) => (shape === "vertical" ? [x, y] : [y, x]));
  return {
    rookSteps: turn([0, 2], [1, 1]),
    bishopSteps: turn([2, 0], [1, 3]),
    knightSteps: turn([1, 5], [2, 4], [3, 1]),
  };
}

/** Gives a cell of the surrogate grid its file and rank, all counted from 0. */
type Naming = (x: number, y: number) => [file: number, rank: number];

function planOf(board: CifBoard, files: string, naming: Naming): BoardPlan {
  const cells = board.cells.map(([x, y]): Cell => {
    const [file, rank] = naming(x, y);
    return { x, y, file, rank, name: `${files[file]}${rank + 1}` };
  });
  return { shape: board.shape, files, cells, ...stepsOn(board) };
}

export function hexagonalPlan(cif: string, files: string, naming: Naming): BoardPlan {
  const board = decodeCif(cif);
  if ("message" in board) throw new Error(`${cif}: ${board.message}`);
  return { ...planOf(board, files, naming), cif };
}

/** A board that no game here is played on, so that its cells have only their surrogate names. */
export const surrogateGeometry = (board: CifBoard): Geometry =>
  new Geometry({ ...planOf(board, surrogateColumns(board.width), (x, y) => [x, y]), labelsEachCell: true });

/** C/CIF's default promotion zone: the last cell of each column, or on a horizontal board the last rank. */
export function isInDefaultZone(geometry: Geometry, color: Color, square: Square): boolean {
  const { x, y } = geometry.cellOf(square);
  return geometry.squares.every((other) => {
    const cell = geometry.cellOf(other);
    return (geometry.shape === "vertical" && cell.x !== x) || (color === WHITE ? cell.y <= y : cell.y >= y);
  });
}

/** Some programs write a castling field of "-" in games that have no castling. */
const IDLE_CASTLING_FIELD: FenExtra = {
  matches: (text, index, all) => index === 2 && text === "-" && /^(?:-|[a-z]\d+)$/.test(all[3]?.text ?? ""),
};

export interface HexagonalGame extends Pick<Variant, "name" | "startFen"> {
  aliases?: Variant["aliases"];
  board(): BoardPlan;
  castling?(geometry: Geometry): Variant["castling"];
  pawns: Omit<PawnPlan, "range" | "promotes">;
  promotes?: typeof isInDefaultZone;
  /** The cells from which pawns may take long steps, White's and then Black's, by the number of steps. */
  longSteps: Record<number, [string, string]>;
}

function pawnsOf(game: HexagonalGame, geometry: Geometry): Variant["pawns"] {
  const { pawns, longSteps, promotes = isInDefaultZone } = game;
  const range = (color: Color, square: Square): number =>
    Number(
      Object.entries(longSteps).find(([, cells]) =>
        cells[color].split(" ").includes(geometry.nameOf(square)),
      )?.[0] ?? 1,
    );
  return pawnRules(geometry, {
    ...pawns,
    range,
    promotes: (color, square) => promotes(geometry, color, square),
  });
}

/** Its tables are built on first use. Spreading the variant would build them, so give any further `rules` here. */
export function hexagonalVariant(game: HexagonalGame, rules: Partial<Variant> = {}): Variant {
  const { name, aliases = [], startFen } = game;
  const geometry = lazy(() => new Geometry(game.board()));
  const pawns = lazy(() => pawnsOf(game, geometry()));
  const castling = lazy(() => game.castling?.(geometry()) ?? []);
  const variant: Variant = {
    ...standard,
    name,
    aliases,
    startFen,
    fenFields: standard.fenFields.filter((field) => game.castling || field !== "castling"),
    fenExtra: game.castling ? undefined : IDLE_CASTLING_FIELD,
    recognizes: ([board]) =>
      rowCountOf(board) === rowCountOf(startFen) &&
      rowLengthsOf(board).join() === rowLengthsOf(startFen).join(),
    ...rules,
  };
  return Object.defineProperties(variant, {
    geometry: { get: geometry },
    pawns: { get: pawns },
    castling: { get: castling },
  });
}

const rowsOf = (board: string): string[] => board.replace(/\[.*/, "").split("/");
export const rowCountOf = (board: string): number => rowsOf(board).length;

/** How many cells each row of a FEN's board stands for. */
export function rowLengthsOf(board: string): number[] {
  const lengthOf = (row: string): number =>
    (row.match(/\d+|[a-z]/gi) ?? []).reduce((sum, part) => sum + (Number(part) || 1), 0);
  return rowsOf(board).map(lengthOf);
}
