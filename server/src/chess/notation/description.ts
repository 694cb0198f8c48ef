// A move told by its men and by files that come in pairs, as descriptive notation and shorthand tell it.
import type { Square } from "../geometry";
import { EN_PASSANT, fromOf, kindOf, type Move, toOf } from "../move";
import { BISHOP, colorOf, EMPTY, NO_ROLE, opposite, PAWN, pieceOf, type Role, roleOf, WHITE } from "../piece";
import type { Position } from "../position";

/** Some squares. What is left out can be anything. */
export interface Area {
  files?: readonly number[];
  rank?: number;
}

export interface Man extends Area {
  /** NO_ROLE for any. */
  role: Role;
  /** The Q of QR, or the K of KB. */
  side?: "Q" | "K";
}

export interface Description {
  mover: Man;
  target: Area;
  /** Set for a capture. */
  taken?: Man;
  isEnPassant: boolean;
  /** Each player counts the ranks from his own side. */
  isRelative: boolean;
}

function isIn({ geometry, turn }: Position, area: Area, square: Square, isRelative: boolean): boolean {
  if (area.files && !area.files.includes(geometry.fileOf[square])) return false;
  const rank = geometry.rankOf[square];
  return (
    area.rank === undefined ||
    area.rank === (isRelative && turn !== WHITE ? geometry.rankCount - 1 - rank : rank)
  );
}

/** The squares that the move can be meant to go to, whether or not a piece can get there. */
export function targetsOf(position: Position, description: Description): Square[] {
  const { mover, target, taken, isRelative } = description;
  const { board, geometry, turn } = position;
  const passed = mover.role === PAWN && taken && taken.role <= PAWN ? position.enPassantSquares() : [];
  return geometry.squares.filter((square) => {
    if (!isIn(position, target, square, isRelative)) return false;
    if (!taken) return true;
    const piece = passed.includes(square) ? board[square] || pieceOf(opposite(turn), PAWN) : board[square];
    return (
      piece !== EMPTY &&
      colorOf(piece) !== turn &&
      (taken.role === NO_ROLE || taken.role === roleOf(piece)) &&
      isIn(position, taken, square, isRelative)
    );
  });
}

/** Whether a move to one of the targets is as described, apart from the side that a piece is named for. */
export function fitsDescription(position: Position, description: Description, move: Move): boolean {
  const { mover, taken, isEnPassant, isRelative } = description;
  return (
    isIn(position, mover, fromOf(move), isRelative) &&
    (!isEnPassant || kindOf(move) === EN_PASSANT) &&
    // Descriptive notation never leaves out the x, and a scoresheet does.
    (taken !== undefined || !isRelative || position.capturedBy(move) === EMPTY)
  );
}

/** A bishop is known by its colour. Of two rooks or knights, the queen's is the one nearer to her side. */
export function standsOnSide(position: Position, { side }: Man, square: Square): boolean {
  if (!side) return true;
  const { board, geometry } = position;
  const { fileOf, rankOf } = geometry;
  const piece = board[square];
  if (roleOf(piece) === BISHOP) {
    const isDark = (fileOf[square] + rankOf[square]) % 2 === 0;
    return (isDark === (colorOf(piece) === WHITE)) === (side === "Q");
  }
  const sign = side === "Q" ? 1 : -1;
  return geometry.squares.every(
    (other) => board[other] !== piece || sign * fileOf[square] <= sign * fileOf[other],
  );
}

/** Tells whether a man of a description can be the one on a square. */
export type NameTest = (position: Position, man: Man, square: Square) => boolean;

export function isNamedRightly(
  position: Position,
  { mover, taken }: Description,
  move: Move,
  bearsName: NameTest = standsOnSide,
): boolean {
  return bearsName(position, mover, fromOf(move)) && (!taken || bearsName(position, taken, toOf(move)));
}

/** Those that pass a test, or all if none does. */
export function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.length > 1 ? items.filter(test) : items;
  return passing.length > 0 ? passing : items;
}
