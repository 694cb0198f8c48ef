// What rules a game out without playing it, as in Scid: pawns never come home again, and only promotion adds a piece.
import { MATERIAL_BITS } from "../tree-layout";
import { Board } from "./board";
import { BLACK, Color, PAWN, QUEEN, Role, WHITE } from "./pieces";
import { Squares } from "./squares";

/** A bit for each pawn that has not moved: White's by file, then Black's. */
export type HomePawns = i32;
export const ALL_HOME: HomePawns = 0xffff;

export function homeAmong(white: Squares, black: Squares): HomePawns {
  return (i32(white >> 8) & 0xff) | (i32(black >> 40) & 0xff00);
}

export function homePawnsOf(board: Board): HomePawns {
  return homeAmong(board.squaresOf(WHITE, PAWN), board.squaresOf(BLACK, PAWN));
}

/** Six bits for each piece but the kings: a count up to 31, and above it room to borrow from. */
export type Material = u64;
const MOST_COUNTED = 31;
const BORROWS: u64 = (u64(0x20820820) << 30) | 0x20820820;

function shiftOf(color: Color, role: Role): u64 {
  return u64(MATERIAL_BITS * (QUEEN * color + role - PAWN));
}

export function materialOf(board: Board): Material {
  let material: Material = 0;
  for (let color = WHITE; color <= BLACK; color++)
    for (let role = PAWN; role <= QUEEN; role++)
      material |= min<u64>(popcnt(board.squaresOf(color, role)), MOST_COUNTED) << shiftOf(color, role);
  return material;
}

export function withoutOne(material: Material, color: Color, role: Role): Material {
  const shift = shiftOf(color, role);
  return ((material >> shift) & MOST_COUNTED) === 0 ? material : material - (u64(1) << shift);
}

export function hasAtLeast(material: Material, least: Material): bool {
  return (((material | BORROWS) - least) & BORROWS) === BORROWS;
}

/** Of a game without variations. For any other it is all zeros. */
@unmanaged
export class Summary {
  /** No position of the game has less of any piece. */
  least: Material;
  /** Four bits for each pawn, in the order in which they left home. The last is repeated to fill the rest. */
  departures: u64;
}
export const SUMMARY_SIZE = 16;
