// Squares from 0 for a1 to 63 for h8, sets of them, and tables of how pieces move on an empty board.
import { BISHOP, BLACK, Color, KING, KNIGHT, QUEEN, Role, ROOK, WHITE } from "./pieces";

export type Square = i32;
export type Squares = u64;

export const NO_SQUARE: Square = -1;

/** The rows of the table are each colour's pawn captures, the other roles, and the origins of each colour's pawn steps. */
export const STEPS = KING + 1;
const REACH = memory.data(8 * 64 * (STEPS + 2), 8);
const BETWEEN = memory.data(8 * 64 * 64, 8);
const BEYOND = memory.data(8 * 64 * 64, 8);

export function bitOf(square: Square): Squares {
  return u64(1) << u64(square);
}

export function firstOf(squares: Squares): Square {
  return i32(ctz(squares));
}

export function backRankOf(color: Color): Squares {
  return u64(0xff) << u64(56 * color);
}

export function fileOf(file: i32): Squares {
  return (u64.MAX_VALUE / 0xff) << u64(file);
}

/** A pawn's step. */
export function forward(color: Color): i32 {
  return 8 - 16 * color;
}

function cell(row: i32, square: Square): usize {
  return usize((row << 6) | square) << 3;
}

/** What a piece other than a pawn attacks from a square. */
export function reach(role: Role, square: Square): Squares {
  return load<u64>(cell(role, square), REACH);
}

export function pawnReach(color: Color, square: Square): Squares {
  return load<u64>(cell(color, square), REACH);
}

/** Empty for two squares that are not on one line. */
export function between(one: Square, other: Square): Squares {
  return load<u64>(cell(one, other), BETWEEN);
}

/** The rest of the line that goes from one square through another. */
export function beyond(from: Square, through: Square): Squares {
  return load<u64>(cell(from, through), BEYOND);
}

function stepFrom(square: Square, files: i32, ranks: i32): Square {
  const file = (square & 7) + files;
  const rank = (square >> 3) + ranks;
  return u32(file) < 8 && u32(rank) < 8 ? 8 * rank + file : NO_SQUARE;
}

function addReach(row: i32, from: Square, squares: Squares): void {
  store<u64>(cell(row, from), reach(row, from) | squares, REACH);
}

function addRay(from: Square, files: i32, ranks: i32): void {
  let ray: Squares = 0;
  for (let to = stepFrom(from, files, ranks); to !== NO_SQUARE; to = stepFrom(to, files, ranks)) {
    store<u64>(cell(from, to), ray, BETWEEN);
    ray |= bitOf(to);
  }
  for (let rest = ray; rest !== 0; rest &= rest - 1) {
    const to = firstOf(rest);
    store<u64>(cell(from, to), ray & ~between(from, to) & ~bitOf(to), BEYOND);
  }
  addReach(files !== 0 && ranks !== 0 ? BISHOP : ROOK, from, ray);
  addReach(QUEEN, from, ray);
}

function addStep(from: Square, files: i32, ranks: i32): void {
  const to = stepFrom(from, files, ranks);
  if (to === NO_SQUARE || to === from) return;
  if (abs(files * ranks) === 2) addReach(KNIGHT, from, bitOf(to));
  if (abs(files) > 1 || abs(ranks) > 1) return;
  addReach(KING, from, bitOf(to));
  if (files * ranks !== 0) addReach(ranks > 0 ? WHITE : BLACK, from, bitOf(to));
  addRay(from, files, ranks);
}

for (let square = 8; square < 56; square++)
  for (let color = WHITE; color <= BLACK; color++) {
    addReach(STEPS + color, square + forward(color), bitOf(square));
    if (square >> 3 === 1 + 5 * color) addReach(STEPS + color, square + 2 * forward(color), bitOf(square));
  }
for (let square = 0; square < 64; square++)
  for (let files = -2; files <= 2; files++)
    for (let ranks = -2; ranks <= 2; ranks++) addStep(square, files, ranks);
