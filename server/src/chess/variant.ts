import type { FenExtra, FieldName } from "./fen/fields";
import type { Geometry, Square, Vector } from "./geometry";
import type { Move } from "./move";
import { BLACK, type Color, COLORS, type Piece, type Role, WHITE } from "./piece";
import type { Position } from "./position";

/** Everything is indexed by colour first. */
interface PawnRules {
  pushes: readonly (readonly number[])[];
  /** A third one is allowed only from where the pawn may take a long step. */
  captures: readonly (readonly number[])[];
  /** How many steps a pawn may take from each square. */
  range: readonly Uint8Array[];
  /** 1 on the squares where a pawn promotes. */
  promotes: readonly Uint8Array[];
  /** 1 on the squares from which a long step lays the pawn open to capture en passant. */
  risksEnPassant: readonly Uint8Array[];
}

export const KINGSIDE = 0;
export const QUEENSIDE = 1;
export const WING_NAMES = ["kingside", "queenside"] as const;

export interface Castling {
  /** As SAN writes it. */
  name: string;
  wing: number;
  kingTo: Square;
  rookTo: Square;
}

/** One side's castlings, and where its king and rooks (by wing) must stand for them. */
interface CastlingRules {
  king: Square;
  rooks: readonly Square[];
  castlings: readonly Castling[];
}

/** How a game ended on the board. */
export interface Ending {
  /** Fits after "the game ended in". */
  cause: string;
  result: string;
}

export const WINS = ["1-0", "0-1"] as const;
export const DRAW = "1/2-1/2";

/** What the FEN checklist allows. Counts of men come from the start position. */
interface PositionLimits {
  mostCheckers: number;
  /** Captured men change sides, so only their total is bounded. */
  sharesMaterial: boolean;
  /** Kings may touch, and one may be gone. */
  kingsExplode: boolean;
}

/** The rules of one game. */
export interface Variant {
  /** As written in a Variant tag. */
  name: string;
  /** Other spellings of the name, in lower case without spaces or punctuation. */
  aliases: readonly string[];
  geometry: Geometry;
  startFen: string;
  fenFields: readonly FieldName[];
  pawns: PawnRules;
  promotions: readonly Role[];
  results: readonly string[];
  /** By colour. Empty in a game without castling. */
  castling: readonly (CastlingRules | undefined)[];
  /** As in Chess960: king and rooks may start anywhere on the back rank. */
  castlesFromAnywhere: boolean;
  /** If not, a king is an ordinary piece and there is no check. */
  hasRoyalKings: boolean;
  hasPockets: boolean;
  limits: PositionLimits;
  /** The result when this side has no move and is not in check. */
  stalemate(turn: Color): string;

  // Standard chess has none of the following.

  /** Why a move that its piece can make is not allowed, as a clause for a message. */
  forbids?(position: Position, move: Move): string | undefined;
  /** Runs once the pieces have moved, before the turn passes. */
  afterMove?(position: Position, move: Move, captured: Piece): void;
  /** Whether a king on this square would be in check. */
  isThreatened?(position: Position, square: Square, by: Color): boolean;
  /** An ending other than mate or stalemate. */
  ending?(position: Position): Ending | undefined;
  /** Whether the fields of a FEN can only be this game's. */
  recognizes?(fields: readonly string[]): boolean;
  fenExtra?: FenExtra;
  /** Its FEN may list files instead of ranks. */
  mayListFiles?: boolean;
  /** The same game under other cell names, if these moves use them. */
  dialectFor?(moves: string): Variant | undefined;
}

export interface PawnPlan {
  /** White's vectors to the right or straight ahead. Those to the left mirror them, and Black's are their opposites. */
  pushes: readonly Vector[];
  captures: readonly Vector[];
  range(color: Color, square: Square): number;
  promotes(color: Color, square: Square): boolean;
  risksEnPassant?(color: Color, square: Square): boolean;
}

const leftAndRight = ([x, y]: Vector): Vector[] => (x === 0 ? [x] : [-x, x]).map((side) => [side, y]);

export function pawnRules(geometry: Geometry, plan: PawnPlan): PawnRules {
  const steps = (vectors: readonly Vector[]): number[][] =>
    COLORS.map((color) =>
      vectors.flatMap(leftAndRight).map((vector) => geometry.stepOf(vector) * (color === WHITE ? 1 : -1)),
    );
  const table = (value: (color: Color, square: Square) => number | boolean): Uint8Array[] =>
    COLORS.map((color) => {
      const values = new Uint8Array(geometry.emptyBoard.length);
      for (const square of geometry.squares) values[square] = Number(value(color, square));
      return values;
    });
  return {
    pushes: steps(plan.pushes),
    captures: steps(plan.captures),
    range: table(plan.range),
    promotes: table(plan.promotes),
    risksEnPassant: table(plan.risksEnPassant ?? (() => true)),
  };
}

/** A square's rank as the given side counts, from 0 at its own edge. */
export function relativeRank(geometry: Geometry, color: Color, square: Square): number {
  return color === BLACK ? geometry.rankCount - 1 - geometry.rankOf[square] : geometry.rankOf[square];
}

/** `home` names the king's square and then the rooks'. Each castling is its name, wing, king's and rook's target. */
export function castlingRules(
  geometry: Geometry,
  home: string,
  ...castlings: [string, number, string, string][]
): CastlingRules {
  const [king, ...rooks] = home.split(" ").map((name) => geometry.squareNamed(name));
  return {
    king,
    rooks,
    castlings: castlings.map(([name, wing, kingTo, rookTo]) => ({
      name,
      wing,
      kingTo: geometry.squareNamed(kingTo),
      rookTo: geometry.squareNamed(rookTo),
    })),
  };
}
