// The numbers come first, since the bundler inlines only constants that nothing else precedes.
export const WHITE = 0;
export const BLACK = 1;
export type Color = typeof WHITE | typeof BLACK;

export type Role = number;
export const NO_ROLE = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

/** What a cell of the grid holds: a role with its colour's bit, or one of the two values below. */
export type Piece = number;
export const EMPTY = 0;
export const OFF_BOARD = 32;

export const COLORS: readonly Color[] = [WHITE, BLACK];
export const COLOR_NAMES = ["White", "Black"] as const;
export const ROLES: readonly Role[] = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING];
export const ROLE_NAMES = ["piece", "pawn", "knight", "bishop", "rook", "queen", "king"] as const;
export const ROLE_LETTERS = " PNBRQK";

export const opposite = (color: Color): Color => (color ^ 1) as Color;
export const colorBit = (color: Color): number => 8 << color;
export const pieceOf = (color: Color, role: Role): Piece => (8 << color) | role;
export const roleOf = (piece: Piece): Role => piece & 7;
export const colorOf = (piece: Piece): Color => (piece >> 4) as Color;
export const slides = (role: Role): boolean => role >= BISHOP && role <= QUEEN;

/** The role of an upper-case English letter, or NO_ROLE. */
export const roleOfLetter = (letter: string): Role =>
  letter.length === 1 ? Math.max(NO_ROLE, ROLE_LETTERS.indexOf(letter)) : NO_ROLE;

/** The FEN letter: upper case for White. */
export function letterOf(piece: Piece): string {
  const letter = ROLE_LETTERS[roleOf(piece)];
  return colorOf(piece) === WHITE ? letter : letter.toLowerCase();
}

/** The piece of a FEN letter, or EMPTY. */
export function pieceOfLetter(letter: string): Piece {
  const role = roleOfLetter(letter.toUpperCase());
  return role === NO_ROLE ? EMPTY : pieceOf(letter < "a" ? WHITE : BLACK, role);
}
