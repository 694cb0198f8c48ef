import { attackerThrough, attacks, isAttacked } from "./attacks";
import { type Geometry, NO_SQUARE, type Square } from "./geometry";
import {
  CASTLING,
  castlingIndexOf,
  DROP,
  EN_PASSANT,
  fromOf,
  ILLEGAL,
  isPlain,
  kindOf,
  type Move,
  newRoleOf,
  NULL_MOVE,
  ORDINARY,
  toOf,
} from "./move";
import {
  BLACK,
  type Color,
  COLORS,
  EMPTY,
  KING,
  NO_ROLE,
  OFF_BOARD,
  opposite,
  PAWN,
  type Piece,
  pieceOf,
  type Role,
  roleOf,
  ROOK,
  WHITE,
} from "./piece";
import type { Castling, Variant } from "./variant";

/** The index of a castling right in `Position.castlingRooks`. */
export const rightOf = (color: Color, wing: number): number => color * 2 + wing;

const NO_CHECKS = [0, 0];

export class Position {
  readonly geometry: Geometry;
  readonly board: Piece[];
  turn: Color = WHITE;
  /** The rook of each castling right, or NO_SQUARE where the right is gone. */
  castlingRooks: Square[] = [NO_SQUARE, NO_SQUARE, NO_SQUARE, NO_SQUARE];
  /** The pawn that has just taken a long first step, and where it came from. */
  leapingPawn: Square = NO_SQUARE;
  leapOrigin: Square = NO_SQUARE;
  halfmoveClock = 0;
  moveNumber = 1;
  /** By colour. NO_SQUARE unless that side has exactly one king. */
  kings: Square[] = [NO_SQUARE, NO_SQUARE];
  /** Whether the side to move is in check. */
  inCheck = false;
  /** By piece, how many are in hand. */
  pockets: Uint8Array | undefined;
  /** 1 under the pieces that a FEN marks with ~: promoted ones, and pawns that have lost their long step. */
  marks: Uint8Array | undefined;
  /** By colour, where the variant counts them. Replaced, never changed, so that clones can share it. */
  checksGiven: readonly number[] = NO_CHECKS;
  /** Only a bad FEN or a move outside the rules leads here, and the shortcuts in `play` do not hold then. */
  private waitingSideInCheck = false;

  constructor(
    readonly variant: Variant,
    board = variant.geometry.emptyBoard,
  ) {
    this.geometry = variant.geometry;
    this.board = board.slice();
    this.pockets = variant.hasPockets ? new Uint8Array(OFF_BOARD) : undefined;
    this.marks = variant.hasPockets ? new Uint8Array(board.length) : undefined;
  }

  clone(): Position {
    const copy = new Position(this.variant, this.board);
    copy.turn = this.turn;
    copy.castlingRooks = this.castlingRooks.slice();
    copy.leapingPawn = this.leapingPawn;
    copy.leapOrigin = this.leapOrigin;
    copy.halfmoveClock = this.halfmoveClock;
    copy.moveNumber = this.moveNumber;
    copy.kings = this.kings.slice();
    if (this.pockets) copy.pockets?.set(this.pockets);
    if (this.marks) copy.marks?.set(this.marks);
    copy.checksGiven = this.checksGiven;
    copy.inCheck = this.inCheck;
    copy.waitingSideInCheck = this.waitingSideInCheck;
    return copy;
  }

  after(move: Move): Position {
    const next = this.clone();
    next.play(move);
    return next;
  }

  squaresOf(color: Color, role: Role): Square[] {
    const piece = pieceOf(color, role);
    const squares: Square[] = [];
    for (const square of this.geometry.squares) if (this.board[square] === piece) squares.push(square);
    return squares;
  }

  /** Works out kings and checks afresh. Call it after changing the board by hand. */
  refresh(): void {
    for (const color of COLORS) {
      const kings = this.squaresOf(color, KING);
      this.kings[color] = kings.length === 1 && this.variant.hasRoyalKings ? kings[0] : NO_SQUARE;
    }
    this.findChecks();
  }

  isChecked(color: Color): boolean {
    const king = this.kings[color];
    return king !== NO_SQUARE && this.isThreatened(king, opposite(color));
  }

  /** Whether a king on this square would be in check. */
  isThreatened(square: Square, by: Color): boolean {
    return (this.variant.isThreatened ?? isAttacked)(this, square, by);
  }

  /** The squares that the last move's pawn crossed. */
  enPassantSquares(): Square[] {
    const squares: Square[] = [];
    if (this.leapingPawn === NO_SQUARE) return squares;
    const step = this.geometry.stepToward(this.leapOrigin, this.leapingPawn);
    for (let square = this.leapOrigin + step; square !== this.leapingPawn; square += step)
      squares.push(square);
    return squares;
  }

  /** Counts half-moves. White's first move is at 2, so that halving gives the move number. */
  get ply(): number {
    return 2 * this.moveNumber + this.turn;
  }

  /** Those of the side to move. */
  get castlings(): readonly Castling[] {
    return this.variant.castling[this.turn]?.castlings ?? [];
  }

  castlingOf(move: Move): Castling {
    return this.castlings[castlingIndexOf(move)];
  }

  /** The rook that the side to move may castle with, or `NO_SQUARE`. */
  rookOn(wing: number): Square {
    return this.castlingRooks[rightOf(this.turn, wing)];
  }

  /** The piece that a move takes, or EMPTY. */
  capturedBy(move: Move): Piece {
    const kind = kindOf(move);
    if (kind === ORDINARY) return this.board[toOf(move)];
    return kind === EN_PASSANT ? this.board[this.pawnPassedBy(move)] : EMPTY;
  }

  private pawnPassedBy(move: Move): Square {
    return move & ILLEGAL ? toOf(move) - this.variant.pawns.pushes[this.turn][0] : this.leapingPawn;
  }

  /** Makes a move without asking whether it is legal. */
  play(move: Move): void {
    if (!isPlain(move) || this.variant.afterMove !== undefined || this.waitingSideInCheck)
      return this.playAny(move);
    const mover = this.turn;
    const from = fromOf(move);
    const to = toOf(move);
    this.leapingPawn = NO_SQUARE;
    this.halfmoveClock++;
    this.movePiece(from, to, newRoleOf(move));
    this.passTurn();
    // Only the piece that moved, or one behind it, can give check.
    const king = this.kings[this.turn];
    this.inCheck =
      king !== NO_SQUARE &&
      (attacks(this, to, king) || attackerThrough(this, king, from, mover) !== NO_SQUARE);
  }

  private passTurn(): void {
    if (this.turn === BLACK) this.moveNumber++;
    this.turn = opposite(this.turn);
  }

  private playAny(move: Move): void {
    const kind = kindOf(move);
    const passedPawn = kind === EN_PASSANT ? this.pawnPassedBy(move) : NO_SQUARE;
    const { afterMove } = this.variant;
    const captured = afterMove ? this.capturedBy(move) : EMPTY;
    this.leapingPawn = NO_SQUARE;
    this.halfmoveClock++;
    if (kind === CASTLING) this.castle(move);
    else if (kind === DROP) this.drop(newRoleOf(move), toOf(move));
    else if (move !== NULL_MOVE) this.movePiece(fromOf(move), toOf(move), newRoleOf(move));
    if (kind === EN_PASSANT) this.board[passedPawn] = EMPTY;
    afterMove?.(this, move, captured);
    if (move & ILLEGAL) this.leapingPawn = NO_SQUARE;
    this.passTurn();
    this.findChecks();
  }

  private findChecks(): void {
    this.inCheck = this.isChecked(this.turn);
    this.waitingSideInCheck = this.isChecked(opposite(this.turn));
  }

  private movePiece(from: Square, to: Square, promotion: Role): void {
    const { board, castlingRooks, turn } = this;
    const piece = board[from];
    const captured = board[to];
    board[from] = EMPTY;
    board[to] = promotion === NO_ROLE ? piece : pieceOf(turn, promotion);
    if (captured !== EMPTY) this.halfmoveClock = 0;
    if (roleOf(piece) === PAWN) {
      this.halfmoveClock = 0;
      const step = this.geometry.stepToward(from, to);
      if (step !== 0 && from + step !== to && this.variant.pawns.risksEnPassant[turn][from]) {
        this.leapingPawn = to;
        this.leapOrigin = from;
      }
    } else if (roleOf(piece) === KING) {
      if (this.kings[turn] === from) this.kings[turn] = to;
      castlingRooks[rightOf(turn, 0)] = castlingRooks[rightOf(turn, 1)] = NO_SQUARE;
    }
    if (roleOf(piece) !== ROOK && roleOf(captured) !== ROOK) return;
    for (let right = 0; right < castlingRooks.length; right++) {
      if (castlingRooks[right] === from || castlingRooks[right] === to) castlingRooks[right] = NO_SQUARE;
    }
  }

  private drop(role: Role, to: Square): void {
    const piece = (this.board[to] = pieceOf(this.turn, role));
    if (this.pockets) this.pockets[piece]--;
    if (role === KING) this.kings[this.turn] = to;
    if (role === PAWN) this.halfmoveClock = 0;
  }

  private castle(move: Move): void {
    const { board, castlingRooks, turn } = this;
    const { wing, kingTo, rookTo } = this.castlingOf(move);
    // A castling that stood although the right was gone takes the rook from its usual square.
    const rook =
      castlingRooks[rightOf(turn, wing)] || (this.variant.castling[turn]?.rooks[wing] ?? NO_SQUARE);
    board[fromOf(move)] = board[rook] = EMPTY;
    board[kingTo] = pieceOf(turn, KING);
    board[rookTo] = pieceOf(turn, ROOK);
    this.kings[turn] = kingTo;
    castlingRooks[rightOf(turn, 0)] = castlingRooks[rightOf(turn, 1)] = NO_SQUARE;
  }
}
