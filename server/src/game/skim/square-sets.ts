// Sets of squares on the 8 by 8 board. A set is two 32-bit halves, side by side in a table: ranks 1 to 4, then 5 to 8.
import type { Square } from "../../chess/geometry";
import {
  BISHOP,
  type Color,
  COLORS,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  type Role,
  ROOK,
  slides,
} from "../../chess/piece";
import { standard } from "../../chess/variants/standard";

/** A square as a number from 0 for a1 to 63 for h8, rank by rank. */
export type Index = number;

const { geometry, pawns } = standard;

export const SQUARE_OF_INDEX: readonly Square[] = geometry.rows.toReversed().flat();
export const indexOf = (square: Square): Index => 8 * geometry.rankOf[square] + geometry.fileOf[square];

/** Sets are numbered from the top bit, which is the one that `Math.clz32` finds. */
export const bitOf = (index: Index): number => (1 << 31) >>> index;
/** The two halves of the set of one square. These and `firstOf` do not branch, since no guess would hold. */
export const lowOf = (index: Index): number => bitOf(index) & ((index >> 5) - 1);
export const highOf = (index: Index): number => bitOf(index) & -(index >> 5);

export function firstOf(low: number, high: number): Index {
  const skipped = Math.clz32(low);
  return skipped + (Math.clz32(high) & -(skipped >> 5));
}

/** By `attackersAt`: the squares from which a piece would attack a square on an empty board. */
export const ATTACKERS = new Int32Array(2 * 64 * (KING + 1));
/** By `betweenAt`: the squares between two of one line. */
export const BETWEEN = new Int32Array(2 * 64 * 64);

export const attackersAt = (role: Role, index: Index): number => (index * (KING + 1) + role) << 1;
/** Black's pawns are filed under PAWN, and White's just before. */
export const pawnAttackersAt = (color: Color, index: Index): number => attackersAt(PAWN - 1 + color, index);
export const betweenAt = (a: Index, b: Index): number => ((a << 6) | b) << 1;

/** Whether a piece other than a pawn would attack a square on an empty board. */
export const isAimed = (role: Role, from: Index, target: Index): boolean =>
  (ATTACKERS[attackersAt(role, target) + (from >> 5)] & bitOf(from)) !== 0;

function addRay(at: number, target: Square, step: number, isSlide: boolean): void {
  let low = 0;
  let high = 0;
  for (let square = target + step; geometry.fileOf[square] >= 0; square += step) {
    const index = indexOf(square);
    ATTACKERS[at] |= lowOf(index);
    ATTACKERS[at + 1] |= highOf(index);
    if (!isSlide) return;
    const between = betweenAt(indexOf(target), index);
    BETWEEN[between] = low;
    BETWEEN[between + 1] = high;
    low |= lowOf(index);
    high |= highOf(index);
  }
}

SQUARE_OF_INDEX.forEach((target, index) => {
  for (const color of COLORS)
    for (const step of pawns.captures[color]) addRay(pawnAttackersAt(color, index), target, -step, false);
  for (const role of [KNIGHT, BISHOP, ROOK, QUEEN, KING])
    for (const step of geometry.steps[role]) addRay(attackersAt(role, index), target, step, slides(role));
});
