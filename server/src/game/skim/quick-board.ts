import { NO_SQUARE, type Square } from "../../chess/geometry";
import { Feature, joinKey, type Key, wordOf } from "../../chess/key";
import { shortCode } from "../../chess/move";
import { ANY } from "../../chess/notation/written-move";
import {
  BISHOP,
  type Color,
  colorBit,
  colorOf,
  COLORS,
  EMPTY,
  KING,
  KNIGHT,
  NO_ROLE,
  opposite,
  PAWN,
  pieceOf,
  QUEEN,
  type Role,
  roleOf,
  ROOK,
} from "../../chess/piece";
import { type Position, rightOf } from "../../chess/position";
import { KINGSIDE, QUEENSIDE } from "../../chess/variant";
import { chess960 } from "../../chess/variants/chess960";
import { standard } from "../../chess/variants/standard";
import {
  CAPTURES,
  fileIn,
  namesOrigin,
  type PackedSan,
  promotionIn,
  rankIn,
  roleIn,
  targetIn,
} from "./packed-san";
import { SetBoard } from "./set-board";
import {
  ATTACKERS,
  attackersAt,
  firstOf,
  highOf,
  type Index,
  indexOf,
  isAimed,
  lowOf,
  pawnAttackersAt,
  SQUARE_OF_INDEX,
} from "./square-sets";

const NONE = -1;
/** Far enough below 2 ** 31 for the count to stay a small integer. */
const HIGHEST_PLY = 1_000_000;

const BLACK_TO_MOVE = [wordOf(Feature.BlackToMove, 0, 0), wordOf(Feature.BlackToMove, 0, 1)];

/**
 * Proves that moves of standard chess or Chess960 are legal and written exactly, several times faster than a
 * Position finds them. It may refuse a sound move and never says why, so a Position has the last word.
 */
export class QuickBoard {
  private readonly board = new SetBoard();
  /** As `Position.ply`. */
  ply = 0;
  inCheck = false;
  menCount = 0;
  /** As `shortCodeOf` gives it. */
  lastMove = 0;
  private enPassant: Index = NONE;
  /** A bit for each castling right. */
  private rights = 0;
  /** By square, the rights that end when a move leaves or reaches it. */
  private rightsOn = new Uint8Array(64);
  private castlingRooks: ArrayLike<Square> = [];
  /** Two words for each value of `rights`. */
  private rightsHashes = new Int32Array(32);

  /**
   * Undefined for another variant, and for a position that play cannot lead to. An en passant capture as
   * the very first move is refused.
   */
  static of(start: Position): QuickBoard | undefined {
    if ((start.variant !== standard && start.variant !== chess960) || start.ply > HIGHEST_PLY)
      return undefined;
    const quick = new QuickBoard();
    quick.castlingRooks = start.castlingRooks;
    quick.ply = start.ply;
    const kings = [0, 0];
    for (let index = 0; index < 64; index++) {
      const piece = start.board[SQUARE_OF_INDEX[index]];
      if (roleOf(piece) === PAWN && (index < 8 || index >= 56)) return undefined;
      if (roleOf(piece) === KING) kings[colorOf(piece)]++;
      if (piece !== EMPTY) quick.menCount++;
      quick.board.put(index, piece);
    }
    if (kings.some((count) => count !== 1)) return undefined;
    quick.inCheck = quick.board.isChecked(start.turn);
    const isSound =
      !quick.board.isChecked(opposite(start.turn)) &&
      COLORS.every((color) => quick.addRight(color, KINGSIDE) && quick.addRight(color, QUEENSIDE));
    return isSound ? quick : undefined;
  }

  private addRight(color: Color, wing: number): boolean {
    const right = rightOf(color, wing);
    if (this.castlingRooks[right] === NO_SQUARE) return true;
    const [king, rook] = [this.board.kingOf(color), indexOf(this.castlingRooks[right])];
    this.rights |= 1 << right;
    for (let at = 0; at < this.rightsHashes.length; at++)
      if ((at >> 1) & (1 << right))
        this.rightsHashes[at] ^= wordOf(Feature.CastlingRook, this.castlingRooks[right], at & 1 ? 1 : 0);
    this.rightsOn[king] |= 1 << right;
    this.rightsOn[rook] |= 1 << right;
    return (
      this.board.pieceOn(rook) === pieceOf(color, ROOK) && king >> 3 === 7 * color && rook >> 3 === 7 * color
    );
  }

  /**
   * Takes the pieces of a FEN, one king of each colour among them, on a board that has had the usual start. `rights` has
   * a bit for each right. False if a right, the en passant square or a check is impossible, and for a double check.
   */
  setUp(pieces: Uint8Array, turn: Color, rights: number, enPassant: Index | undefined): boolean {
    const { board } = this;
    const waiting = opposite(turn);
    for (let index = 0; index < 64; index++) {
      if (board.pieceOn(index) === pieces[index]) continue;
      if ((this.rightsOn[index] & rights) !== 0) return false;
      board.put(index, pieces[index]);
    }
    this.ply = turn;
    this.rights = rights;
    this.enPassant = enPassant ?? NONE;
    this.inCheck = board.isChecked(turn);
    const hasLeapt =
      enPassant === undefined ||
      (enPassant >> 3 === 2 + 3 * waiting &&
        pieces[enPassant] === EMPTY &&
        pieces[enPassant + forward(turn)] === EMPTY &&
        pieces[enPassant - forward(turn)] === pieceOf(waiting, PAWN));
    return hasLeapt && !board.isChecked(waiting) && !board.isAttacked(board.kingOf(turn), waiting, 2);
  }

  copy(other: QuickBoard): void {
    this.board.copy(other.board);
    this.ply = other.ply;
    this.inCheck = other.inCheck;
    this.menCount = other.menCount;
    this.enPassant = other.enPassant;
    this.rights = other.rights;
    this.rightsOn = other.rightsOn;
    this.castlingRooks = other.castlingRooks;
    this.rightsHashes = other.rightsHashes;
  }

  /** As `keyOf` gives it, after `play` or `setUp`. */
  key(): Key {
    return joinKey(this.hash(0), this.hash(1));
  }

  private hash(half: 0 | 1): number {
    let hash =
      this.board.hash(half) ^
      (this.ply & 1 ? BLACK_TO_MOVE[half] : 0) ^
      this.rightsHashes[2 * this.rights + half];
    const pawn = this.enPassant === NONE ? NONE : this.pawnToTakeEnPassant();
    if (pawn !== NONE) hash ^= wordOf(Feature.EnPassantPawn, SQUARE_OF_INDEX[pawn], half);
    return hash;
  }

  /** The pawn that has just taken two steps, if it can be taken for that. */
  private pawnToTakeEnPassant(): Index {
    const { board, enPassant } = this;
    const color = (this.ply & 1) as Color;
    const pawn = enPassant - forward(color);
    for (let from = pawn - 1; from <= pawn + 1; from += 2) {
      if (from >> 3 !== pawn >> 3 || board.pieceOn(from) !== pieceOf(color, PAWN)) continue;
      board.put(pawn, EMPTY);
      const isLegal = this.leavesKingSafe(color, from, enPassant);
      board.put(pawn, pieceOf(opposite(color), PAWN));
      if (isLegal) return pawn;
    }
    return NONE;
  }

  /** A pawn, a rook, a queen, or a bishop and a knight: with these, a side can mate whatever the other has. */
  hasMatingMen(color: Color): boolean {
    const has = (role: Role): boolean => this.board.has(pieceOf(color, role));
    return has(PAWN) || has(ROOK) || has(QUEEN) || (has(BISHOP) && has(KNIGHT));
  }

  /** Undefined where a castling of Chess960 may be the only move. */
  ending(): "checkmate" | "stalemate" | "none" | undefined {
    const color = (this.ply & 1) as Color;
    for (let from = 0; from < 64; from++)
      if ((this.board.pieceOn(from) & colorBit(color)) !== 0 && this.canMove(color, from)) return "none";
    if (this.enPassant !== NONE && this.pawnToTakeEnPassant() !== NONE) return "none";
    if (this.inCheck) return "checkmate";
    return (this.rights >> rightOf(color, 0)) & 3 ? undefined : "stalemate";
  }

  private canMove(color: Color, from: Index): boolean {
    const { board } = this;
    const role = roleOf(board.pieceOn(from));
    if (role === PAWN && this.canPush(color, from)) return true;
    // A piece attacks the squares from which its like of the other colour would attack it.
    const at = role === PAWN ? pawnAttackersAt(opposite(color), from) : attackersAt(role, from);
    for (let low = ATTACKERS[at], high = ATTACKERS[at + 1]; (low | high) !== 0;) {
      const to = firstOf(low, high);
      low ^= lowOf(to);
      high ^= highOf(to);
      const victim = board.pieceOn(to);
      if (victim === EMPTY ? role === PAWN : colorOf(victim) === color) continue;
      if (board.isClearBetween(from, to) && this.leavesKingSafe(color, from, to)) return true;
    }
    return false;
  }

  private canPush(color: Color, from: Index): boolean {
    const range = from >> 3 === 1 + 5 * color ? 2 : 1;
    for (let count = 1; count <= range; count++) {
      const to = from + count * forward(color);
      if (this.board.pieceOn(to) !== EMPTY) return false;
      if (this.leavesKingSafe(color, from, to)) return true;
    }
    return false;
  }

  /** A + or # is left to the caller. After a refusal the board is in no state to go on. */
  play(san: PackedSan): boolean {
    const { board, enPassant, inCheck } = this;
    const color = (this.ply++ & 1) as Color;
    const enemy = opposite(color);
    const role = roleIn(san);
    const to = targetIn(san);
    this.enPassant = NONE;
    if (role === NO_ROLE) return this.castle(color, (this.lastMove = to));

    const from = role === PAWN ? this.pawnOrigin(color, san, enPassant) : this.pieceOrigin(color, role, san);
    const victim = (san & CAPTURES) === 0 ? EMPTY : colorBit(enemy);
    if (from === NONE || (board.pieceOn(to) & ~7) !== victim) return false;
    if (victim !== EMPTY) this.menCount--;
    const newRole = promotionIn(san) || role;
    this.lastMove = shortCode(SQUARE_OF_INDEX[from], SQUARE_OF_INDEX[to], promotionIn(san));
    board.put(from, EMPTY);
    board.put(to, pieceOf(color, newRole));
    this.rights &= ~(this.rightsOn[from] | this.rightsOn[to]);

    // Most moves are too far out of line with a king to need the full test.
    const mayExposeKing =
      inCheck || role === KING || to === enPassant || isAimed(QUEEN, from, board.kingOf(color));
    if (mayExposeKing && board.isChecked(color)) return false;
    const king = board.kingOf(enemy);
    const mayCheck =
      to === enPassant || isAimed(QUEEN, from, king) || isAimed(newRole === PAWN ? KING : newRole, to, king);
    this.inCheck = mayCheck && board.isChecked(enemy);
    return true;
  }

  private pawnOrigin(color: Color, san: PackedSan, enPassant: Index): Index {
    const { board } = this;
    const to = targetIn(san);
    let from = to - forward(color);
    if (from < 8 || from >= 56) return NONE;
    if ((san & CAPTURES) !== 0) {
      // The passed pawn steps back, to be taken like any other.
      if (to === enPassant) {
        board.put(to, board.pieceOn(from));
        board.put(from, EMPTY);
      }
      from = (from & 56) | fileIn(san);
    } else if (board.pieceOn(from) === EMPTY && to >> 3 === 3 + color) {
      this.enPassant = from;
      from -= forward(color);
    }
    return board.pieceOn(from) === pieceOf(color, PAWN) ? from : NONE;
  }

  private pieceOrigin(color: Color, role: Role, san: PackedSan): Index {
    const to = targetIn(san);
    const low = this.board.aimedAt(to, color, role, 0);
    const high = this.board.aimedAt(to, color, role, 1);
    if ((low | high) === 0) return NONE;
    const from = firstOf(low, high);
    if (low !== lowOf(from) || high !== highOf(from)) return this.originAmong(low, high, color, san);
    return this.board.isClearBetween(to, from) && !namesOrigin(san) ? from : NONE;
  }

  /** The one piece of a set that fits, if the word names just as much of its square as SAN does. */
  private originAmong(low: number, high: number, color: Color, san: PackedSan): Index {
    const to = targetIn(san);
    const file = fileIn(san);
    const rank = rankIn(san);
    let origin = NONE;
    let rivalFiles = 0;
    let rivalRanks = 0;
    while ((low | high) !== 0) {
      const from = firstOf(low, high);
      low ^= lowOf(from);
      high ^= highOf(from);
      if (!this.board.isClearBetween(to, from) || !this.leavesKingSafe(color, from, to)) continue;
      if (origin === NONE && (file === ANY || file === (from & 7)) && (rank === ANY || rank === from >> 3))
        origin = from;
      else {
        rivalFiles |= 1 << (from & 7);
        rivalRanks |= 1 << (from >> 3);
      }
    }
    const needsRank = (rivalFiles & (1 << (origin & 7))) !== 0;
    const needsFile = needsRank ? (rivalRanks & (1 << (origin >> 3))) !== 0 : rivalFiles !== 0;
    return needsFile === (file !== ANY) && needsRank === (rank !== ANY) ? origin : NONE;
  }

  private leavesKingSafe(color: Color, from: Index, to: Index): boolean {
    const { board } = this;
    const piece = board.pieceOn(from);
    const captured = board.pieceOn(to);
    board.put(from, EMPTY);
    board.put(to, piece);
    const isSafe = !board.isChecked(color);
    board.put(from, piece);
    board.put(to, captured);
    return isSafe;
  }

  private castle(color: Color, wing: number): boolean {
    const { board } = this;
    if (((this.rights >> rightOf(color, wing)) & 1) === 0) return false;
    const king = board.kingOf(color);
    const rook = indexOf(this.castlingRooks[rightOf(color, wing)]);
    const kingTo = 56 * color + (wing === KINGSIDE ? 6 : 2);
    const rookTo = 56 * color + (wing === KINGSIDE ? 5 : 3);
    board.put(king, EMPTY);
    board.put(rook, EMPTY);
    if (board.pieceOn(kingTo) !== EMPTY || !board.isClearBetween(king, kingTo)) return false;
    if (board.pieceOn(rookTo) !== EMPTY || !board.isClearBetween(rook, rookTo)) return false;
    for (let index = Math.min(king, kingTo); index <= Math.max(king, kingTo); index++)
      if (board.isAttacked(index, opposite(color))) return false;
    board.put(kingTo, pieceOf(color, KING));
    board.put(rookTo, pieceOf(color, ROOK));
    this.rights &= ~this.rightsOn[king];
    this.inCheck = board.isChecked(opposite(color));
    return true;
  }
}

const forward = (color: Color): number => 8 - 16 * color;
