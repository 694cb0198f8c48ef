import { wordOf } from "../../chess/key";
import {
  BISHOP,
  type Color,
  colorBit,
  EMPTY,
  KING,
  KNIGHT,
  NO_ROLE,
  OFF_BOARD,
  opposite,
  PAWN,
  type Piece,
  pieceOf,
  QUEEN,
  type Role,
  ROOK,
} from "../../chess/piece";
import {
  ATTACKERS,
  attackersAt,
  BETWEEN,
  betweenAt,
  bitOf,
  firstOf,
  highOf,
  type Index,
  lowOf,
  pawnAttackersAt,
  SQUARE_OF_INDEX,
} from "./square-sets";

const setAt = (piece: Piece): number => 64 + 2 * piece;
const lastPutAt = (piece: Piece): number => 64 + 2 * OFF_BOARD + piece;
const HASH_AT = lastPutAt(OFF_BOARD);

const wordsAt = (piece: Piece, index: Index): number => (piece << 7) | (index << 1);
const WORDS = Int32Array.from({ length: wordsAt(OFF_BOARD, 0) }, (_, at) =>
  at >> 7 === EMPTY ? 0 : wordOf(at >> 7, SQUARE_OF_INDEX[(at >> 1) & 63], at & 1 ? 1 : 0),
);

/** The pieces of an 8 by 8 board, by square and as sets, so that attacks are found without walking. */
export class SetBoard {
  /** The piece on each square; the set of each piece's squares, EMPTY among them; where each was last put; and the hash. */
  private readonly cells = new Int32Array(HASH_AT + 2).fill(-1, setAt(EMPTY), setAt(EMPTY) + 2);

  copy(other: SetBoard): void {
    this.cells.set(other.cells);
  }

  pieceOn(index: Index): Piece {
    return this.cells[index];
  }

  has(piece: Piece): boolean {
    return (this.cells[setAt(piece)] | this.cells[setAt(piece) + 1]) !== 0;
  }

  put(index: Index, piece: Piece): void {
    const { cells } = this;
    cells[setAt(cells[index]) + (index >> 5)] ^= bitOf(index);
    cells[setAt(piece) + (index >> 5)] ^= bitOf(index);
    const gone = wordsAt(cells[index], index);
    const come = wordsAt(piece, index);
    cells[HASH_AT] ^= WORDS[gone] ^ WORDS[come];
    cells[HASH_AT + 1] ^= WORDS[gone + 1] ^ WORDS[come + 1];
    cells[index] = piece;
    cells[lastPutAt(piece)] = index;
  }

  /** The pieces' share of the position's key. */
  hash(half: 0 | 1): number {
    return this.cells[HASH_AT + half];
  }

  kingOf(color: Color): Index {
    return this.cells[lastPutAt(pieceOf(color, KING))];
  }

  /** One half of the set of these pieces that would reach a square on an empty board. Not for pawns. */
  aimedAt(index: Index, color: Color, role: Role, half: number): number {
    return ATTACKERS[attackersAt(role, index) + half] & this.cells[setAt(pieceOf(color, role)) + half];
  }

  private allAimedAt(index: Index, color: Color, half: number): number {
    const { cells } = this;
    const squares = attackersAt(NO_ROLE, index) + half;
    const pieces = setAt(colorBit(color)) + half;
    return (
      (ATTACKERS[pawnAttackersAt(color, index) + half] & cells[pieces + 2 * PAWN]) |
      (ATTACKERS[squares + 2 * KNIGHT] & cells[pieces + 2 * KNIGHT]) |
      (ATTACKERS[squares + 2 * BISHOP] & cells[pieces + 2 * BISHOP]) |
      (ATTACKERS[squares + 2 * ROOK] & cells[pieces + 2 * ROOK]) |
      (ATTACKERS[squares + 2 * QUEEN] & cells[pieces + 2 * QUEEN]) |
      (ATTACKERS[squares + 2 * KING] & cells[pieces + 2 * KING])
    );
  }

  isClearBetween(a: Index, b: Index): boolean {
    const { cells } = this;
    const at = betweenAt(a, b);
    return ((BETWEEN[at] & ~cells[setAt(EMPTY)]) | (BETWEEN[at + 1] & ~cells[setAt(EMPTY) + 1])) === 0;
  }

  isChecked(color: Color): boolean {
    return this.isAttacked(this.kingOf(color), opposite(color));
  }

  /** With `least` 2, it asks for a double attack. */
  isAttacked(index: Index, by: Color, least = 1): boolean {
    let low = this.allAimedAt(index, by, 0);
    let high = this.allAimedAt(index, by, 1);
    while ((low | high) !== 0) {
      const from = firstOf(low, high);
      if (this.isClearBetween(index, from) && --least === 0) return true;
      low ^= lowOf(from);
      high ^= highOf(from);
    }
    return false;
  }
}
