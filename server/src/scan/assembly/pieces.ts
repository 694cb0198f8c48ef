// Numbered as in chess/piece.ts.
export type Color = i32;
export type Role = i32;
export type Piece = i32;

export const WHITE: Color = 0;
export const BLACK: Color = 1;

export const NO_ROLE: Role = 0;
export const PAWN: Role = 1;
export const KNIGHT: Role = 2;
export const BISHOP: Role = 3;
export const ROOK: Role = 4;
export const QUEEN: Role = 5;
export const KING: Role = 6;

export const EMPTY: Piece = 0;
export const PIECE_COUNT = 23;

export function pieceOf(color: Color, role: Role): Piece {
  return (8 << color) | role;
}

export function roleOf(piece: Piece): Role {
  return piece & 7;
}
