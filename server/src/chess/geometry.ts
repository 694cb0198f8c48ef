import { BISHOP, EMPTY, KING, KNIGHT, OFF_BOARD, type Piece, QUEEN, type Role, ROOK, slides } from "./piece";

/** An index into the padded grid. */
export type Square = number;
/** The first index is always padding. */
export const NO_SQUARE = 0;

export type Vector = readonly [x: number, y: number];

/** A real cell. `x` and `y` place it on the grid, from 0 at the bottom left; the rest is what players call it. */
export interface Cell {
  x: number;
  y: number;
  file: number;
  rank: number;
  name: string;
}

/** Hexagons are `vertical` if a king can step straight up, and `horizontal` if straight sideways. */
export type BoardShape = "square" | "vertical" | "horizontal";

export interface BoardPlan {
  shape: BoardShape;
  /** The file letters, in order. */
  files: string;
  cells: readonly Cell[];
  rookSteps: readonly Vector[];
  bishopSteps: readonly Vector[];
  knightSteps: readonly Vector[];
  /** Its C/CIF board identification, if it is built from one. */
  cif?: string;
  /** Diagrams name every cell, where coordinates along the edge would not do. */
  labelsEachCell?: boolean;
}

/** The vectors with every combination of signs. */
export function mirrored(...vectors: Vector[]): Vector[] {
  const signs = (value: number): number[] => (value === 0 ? [0] : [value, -value]);
  return vectors.flatMap(([x, y]) => signs(x).flatMap((dx) => signs(y).map((dy): Vector => [dx, dy])));
}

/** A board as data: its cells on a padded grid, and the steps that pieces take across it. */
export class Geometry {
  readonly shape: BoardShape;
  readonly files: string;
  readonly width: number;
  readonly height: number;
  readonly rankCount: number;
  readonly cif: string | undefined;
  readonly labelsEachCell: boolean;
  /** Players number the cells, and use no files or ranks. */
  readonly hasNumberedCells: boolean;
  readonly bishopsKeepShade: boolean;
  readonly squares: readonly Square[];
  /** The squares of each rank, from the top rank down, as a FEN lists them. */
  readonly rows: readonly (readonly Square[])[];
  /** A plain array, which is far quicker to copy than a typed one. */
  readonly emptyBoard: readonly Piece[];
  readonly fileOf: Int8Array;
  readonly rankOf: Int8Array;
  /** By role. Pawns have their own rules. */
  readonly steps: readonly (readonly number[])[];
  /** The file of a character code, or -1. */
  readonly fileOfLetter = new Int8Array(128).fill(-1);

  private readonly stride: number;
  private readonly size: number;
  private readonly cells: Cell[] = [];
  private readonly byName = new Map<string, Square>();
  private readonly byFileAndRank: Uint16Array;
  /** These two are indexed by the difference of two squares. */
  private readonly lineSteps: Int16Array;
  private readonly reachingRoles: Uint8Array;

  constructor(plan: BoardPlan) {
    this.shape = plan.shape;
    this.files = plan.files;
    this.cif = plan.cif;
    this.labelsEachCell = plan.labelsEachCell ?? false;
    this.hasNumberedCells = /^\d/.test(plan.cells[0].name);
    this.width = Math.max(...plan.cells.map((cell) => cell.x)) + 1;
    this.height = Math.max(...plan.cells.map((cell) => cell.y)) + 1;
    this.rankCount = Math.max(...plan.cells.map((cell) => cell.rank)) + 1;
    // At twice the width, the difference of two squares tells the vector between them.
    this.stride = 2 * this.width;
    const padding = Math.max(...plan.knightSteps.map((vector) => this.stepOf(vector))) + 1;
    this.size = this.height * this.stride + 2 * padding;

    this.fileOf = new Int8Array(this.size).fill(-1);
    this.rankOf = new Int8Array(this.size).fill(-1);
    this.byFileAndRank = new Uint16Array(plan.files.length * this.rankCount);
    [...(this.hasNumberedCells ? "" : plan.files)].forEach(
      (letter, file) => (this.fileOfLetter[letter.charCodeAt(0)] = file),
    );
    this.squares = plan.cells.map((cell) => this.addCell(cell, padding + this.stepOf([cell.x, cell.y])));
    this.emptyBoard = Array.from({ length: this.size }, (_, square) =>
      this.cells[square] ? EMPTY : OFF_BOARD,
    );
    this.rows = Array.from({ length: this.rankCount }, (_, row) =>
      [...plan.files].map((_, file) => this.squareAt(file, this.rankCount - 1 - row)).filter(Boolean),
    );

    this.bishopsKeepShade = plan.bishopSteps.every(([x, y]) => this.shadeAt(x, y) === 0);
    const lines = [...plan.rookSteps, ...plan.bishopSteps];
    const vectors: (readonly Vector[])[] = [[], []];
    vectors[KNIGHT] = plan.knightSteps;
    vectors[BISHOP] = plan.bishopSteps;
    vectors[ROOK] = plan.rookSteps;
    vectors[QUEEN] = vectors[KING] = lines;
    this.steps = vectors.map((list) => list.map((vector) => this.stepOf(vector)));
    this.lineSteps = new Int16Array(2 * this.size);
    this.reachingRoles = new Uint8Array(2 * this.size);
    vectors.forEach((list, role) => list.forEach((vector) => this.addReach(role, vector)));
  }

  private addCell(cell: Cell, square: Square): Square {
    this.fileOf[square] = cell.file;
    this.rankOf[square] = cell.rank;
    this.cells[square] = cell;
    this.byName.set(cell.name, square);
    this.byFileAndRank[cell.file * this.rankCount + cell.rank] = square;
    return square;
  }

  private addReach(role: Role, [x, y]: Vector): void {
    for (let count = 1; Math.abs(x * count) < this.width && Math.abs(y * count) < this.height; count++) {
      const index = this.size + this.stepOf([x * count, y * count]);
      this.reachingRoles[index] |= 1 << role;
      if (!slides(role)) return;
      this.lineSteps[index] = this.stepOf([x, y]);
    }
  }

  stepOf([x, y]: Vector): number {
    return y * this.stride + x;
  }

  /** The step that leads from one square to another along a line, or 0 if they share none. */
  stepToward(from: Square, to: Square): number {
    return this.lineSteps[this.size + to - from];
  }

  /** Whether a piece other than a pawn could make this move on an empty board. */
  reaches(role: Role, from: Square, to: Square): boolean {
    return (this.reachingRoles[this.size + to - from] & (1 << role)) !== 0;
  }

  squareAt(file: number, rank: number): Square {
    if (file < 0 || rank < 0 || rank >= this.rankCount) return NO_SQUARE;
    return this.byFileAndRank[file * this.rankCount + rank];
  }

  squareNamed(name: string): Square {
    return this.byName.get(name) ?? NO_SQUARE;
  }

  nameOf(square: Square): string {
    return this.cells[square].name;
  }

  cellOf(square: Square): Cell {
    return this.cells[square];
  }

  /** The colour of a square, from 0 for the darkest. Hexagonal boards have three. */
  shadeOf(square: Square): number {
    return this.shadeAt(this.cells[square].x, this.cells[square].y);
  }

  private shadeAt(x: number, y: number): number {
    if (this.shape === "square") return (x + y) % 2;
    return (this.shape === "vertical" ? y : x) % 3;
  }
}
