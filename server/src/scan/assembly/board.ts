// A position of standard chess or Chess960. It plays any move that it is given; proof.ts finds the legal ones.
import { Word } from "../layout";
import { CASTLING, EN_PASSANT, fromOf, kindOf, LEAP, Move, ORDINARY, toOf } from "./move";
import {
  BISHOP,
  BLACK,
  Color,
  EMPTY,
  KING,
  KNIGHT,
  NO_ROLE,
  PAWN,
  Piece,
  PIECE_COUNT,
  pieceOf,
  QUEEN,
  Role,
  roleOf,
  ROOK,
  WHITE,
} from "./pieces";
import { backRankOf, between, bitOf, firstOf, NO_SQUARE, pawnReach, reach, Square, Squares } from "./squares";

/** The TypeScript fills it from chess/key.ts, so that both boards give the same keys. */
export const WORDS = memory.data(8 * 64 * Word.Count, 8);

function wordOf(what: i32, square: Square): u64 {
  return load<u64>(usize((what << 6) | square) << 3, WORDS);
}

/** After the fields come the piece on each square, and then the squares of each piece. */
const PIECES_AT = 32;
const SETS_AT = PIECES_AT + 64;
export const BOARD_SIZE = (SETS_AT + 8 * PIECE_COUNT + 15) & ~15;

/** One of several boards that lie side by side. */
export function boardAt(address: usize, index: i32): Board {
  return changetype<Board>(address + usize(index * BOARD_SIZE));
}

export function kingAfterCastling(king: Square, rook: Square): Square {
  return (king & 56) | (rook > king ? 6 : 2);
}

export function rookAfterCastling(king: Square, rook: Square): Square {
  return (king & 56) | (rook > king ? 5 : 3);
}

@unmanaged
export class Board {
  private hash: u64;
  /** The rooks that may still castle. */
  rights: Squares;
  /** As `Position.ply`, so it is odd when Black moves. */
  ply: i32;
  /** The pawn that can be taken en passant. */
  leapingPawn: Square;
  /** Only proof.ts keeps this up. */
  inCheck: bool;

  @inline get turn(): Color {
    return this.ply & 1;
  }

  @inline get occupied(): Squares {
    return this.menOf(WHITE) | this.menOf(BLACK);
  }

  @inline get menCount(): i32 {
    return i32(popcnt(this.occupied));
  }

  /** As `keyOf` gives it. It has 53 bits. */
  @inline key(): u64 {
    return this.hash;
  }

  @inline pieceOn(square: Square): Piece {
    return load<u8>(changetype<usize>(this) + usize(square), PIECES_AT);
  }

  @inline squaresOf(color: Color, role: Role): Squares {
    return load<u64>(changetype<usize>(this) + (usize(pieceOf(color, role)) << 3), SETS_AT);
  }

  @inline menOf(color: Color): Squares {
    return this.squaresOf(color, NO_ROLE);
  }

  @inline slidersOf(color: Color): Squares {
    return this.squaresOf(color, BISHOP) | this.squaresOf(color, ROOK) | this.squaresOf(color, QUEEN);
  }

  @inline kingOf(color: Color): Square {
    return firstOf(this.squaresOf(color, KING));
  }

  @inline copy(other: Board): void {
    for (let at: usize = 0; at < usize(BOARD_SIZE); at += 16)
      v128.store(changetype<usize>(this) + at, v128.load(changetype<usize>(other) + at));
  }

  /** Takes the 64 pieces at an address. */
  setUp(pieces: usize, ply: i32, rights: Squares, leapingPawn: Square): void {
    memory.fill(changetype<usize>(this), 0, BOARD_SIZE);
    for (let square = 0; square < 64; square++) this.put(square, load<u8>(pieces + usize(square)));
    this.ply = ply;
    this.toggleRights(rights);
    this.leapingPawn = leapingPawn;
    if (leapingPawn !== NO_SQUARE) this.hash ^= wordOf(Word.EnPassantPawn, leapingPawn);
    if (this.turn === BLACK) this.hash ^= wordOf(Word.BlackToMove, 0);
  }

  /** The pieces of one side that attack a square, if the squares in the way were these. */
  attackersOf(square: Square, by: Color, occupied: Squares): Squares {
    const queens = this.squaresOf(by, QUEEN);
    let attackers =
      (pawnReach(by ^ 1, square) & this.squaresOf(by, PAWN)) |
      (reach(KNIGHT, square) & this.squaresOf(by, KNIGHT)) |
      (reach(KING, square) & this.squaresOf(by, KING));
    let sliders =
      (reach(BISHOP, square) & (this.squaresOf(by, BISHOP) | queens)) |
      (reach(ROOK, square) & (this.squaresOf(by, ROOK) | queens));
    for (; sliders !== 0; sliders &= sliders - 1)
      if ((between(square, firstOf(sliders)) & occupied) === 0) attackers |= sliders & -sliders;
    return attackers;
  }

  checkersOf(color: Color): Squares {
    return this.attackersOf(this.kingOf(color), color ^ 1, this.occupied);
  }

  @inline make(move: Move): void {
    const from = fromOf(move);
    const to = toOf(move);
    const piece = this.pieceOn(from);
    const victim = this.pieceOn(to);
    const color = this.ply++ & 1;
    if (this.leapingPawn !== NO_SQUARE) {
      this.hash ^= wordOf(Word.EnPassantPawn, this.leapingPawn);
      this.leapingPawn = NO_SQUARE;
    }
    this.hash ^= wordOf(Word.BlackToMove, 0) ^ wordOf(piece, from) ^ wordOf(piece, to) ^ wordOf(victim, to);
    this.toggle(bitOf(to), victim);
    this.toggle(bitOf(from) | bitOf(to), piece);
    this.setPiece(from, EMPTY);
    this.setPiece(to, piece);
    if (kindOf(move) !== ORDINARY) this.finishRareMove(move, color, piece);
    const touched = select(backRankOf(color), bitOf(from), roleOf(piece) === KING) | bitOf(to);
    if ((this.rights & touched) !== 0) this.toggleRights(this.rights & touched);
  }

  /** The piece stands on the move's target by now, as if the move were an ordinary one. */
  private finishRareMove(move: Move, color: Color, piece: Piece): void {
    const from = fromOf(move);
    const to = toOf(move);
    const kind = kindOf(move);
    if (kind === CASTLING) {
      this.put(to, EMPTY);
      this.put(kingAfterCastling(from, to), piece);
      this.put(rookAfterCastling(from, to), pieceOf(color, ROOK));
    } else if (kind === LEAP) {
      this.leapingPawn = to;
      this.hash ^= wordOf(Word.EnPassantPawn, to);
    } else if (kind === EN_PASSANT) this.put(to ^ 8, EMPTY);
    else this.put(to, pieceOf(color, kind));
  }

  private toggleRights(rooks: Squares): void {
    this.rights ^= rooks;
    for (; rooks !== 0; rooks &= rooks - 1) this.hash ^= wordOf(Word.CastlingRook, firstOf(rooks));
  }

  private put(square: Square, piece: Piece): void {
    const before = this.pieceOn(square);
    this.hash ^= wordOf(before, square) ^ wordOf(piece, square);
    this.toggle(bitOf(square), before);
    this.toggle(bitOf(square), piece);
    this.setPiece(square, piece);
  }

  @inline private setPiece(square: Square, piece: Piece): void {
    store<u8>(changetype<usize>(this) + usize(square), piece, PIECES_AT);
  }

  /** For EMPTY both sets are the same one, so nothing changes, and its words are 0. So a capture needs no branch. */
  @inline private toggle(squares: Squares, piece: Piece): void {
    const own = changetype<usize>(this) + (usize(piece) << 3);
    const side = changetype<usize>(this) + (usize(piece & ~7) << 3);
    store<u64>(own, load<u64>(own, SETS_AT) ^ squares, SETS_AT);
    store<u64>(side, load<u64>(side, SETS_AT) ^ squares, SETS_AT);
  }
}
