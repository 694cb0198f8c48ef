// Proves that a move is legal and written in SAN. It may refuse a sound move and never says why, so a Position has the last word.
import { GameFlag } from "../layout";
import { Board, BOARD_SIZE, kingAfterCastling, rookAfterCastling } from "./board";
import { CASTLING, EN_PASSANT, LEAP, Move, moveOf, NO_MOVE, ORDINARY } from "./move";
import { Color, EMPTY, KING, NO_ROLE, PAWN, pieceOf, Role, roleOf } from "./pieces";
import { setFlag } from "./report";
import {
  ANY,
  CAPTURES,
  fileIn,
  IS_LONG_CASTLING,
  namesOrigin,
  promotionIn,
  rankIn,
  roleIn,
  San,
  targetIn,
} from "./san";
import {
  backRankOf,
  between,
  beyond,
  bitOf,
  firstOf,
  fileOf,
  STEPS,
  NO_SQUARE,
  pawnReach,
  reach,
  Square,
  Squares,
} from "./squares";

const SPARE_BOARD = memory.data(BOARD_SIZE, 16);

/** `taken` is the target, or the pawn that is taken en passant. */
export function leavesKingSafe(board: Board, color: Color, from: Square, to: Square, taken: Square): bool {
  const king = from === board.kingOf(color) ? to : board.kingOf(color);
  const occupied = (board.occupied & ~bitOf(from) & ~bitOf(taken)) | bitOf(to);
  return (board.attackersOf(king, color ^ 1, occupied) & ~bitOf(taken)) === 0;
}

/** Whether the side to move can legally take a pawn that has just made two steps. */
export function canTakeEnPassant(board: Board, pawn: Square): bool {
  const color = board.turn;
  const to = pawn ^ 8;
  for (
    let takers = pawnReach(color ^ 1, to) & board.squaresOf(color, PAWN);
    takers !== 0;
    takers &= takers - 1
  )
    if (leavesKingSafe(board, color, firstOf(takers), to, pawn)) return true;
  return false;
}

/** The one piece of several that fits the word. */
function originAmong(board: Board, pieces: Squares, san: San): Square {
  const to = targetIn(san);
  const file = fileIn(san);
  const rank = rankIn(san);
  let origin = NO_SQUARE;
  let rivalFiles = 0;
  let rivalRanks = 0;
  for (; pieces !== 0; pieces &= pieces - 1) {
    const from = firstOf(pieces);
    if ((between(to, from) & board.occupied) !== 0 || !leavesKingSafe(board, board.turn, from, to, to))
      continue;
    if ((file === ANY || file === (from & 7)) && (rank === ANY || rank === from >> 3)) {
      if (origin !== NO_SQUARE) return NO_SQUARE;
      origin = from;
    } else {
      rivalFiles |= 1 << (from & 7);
      rivalRanks |= 1 << (from >> 3);
    }
  }
  const needsRank = (rivalFiles & (1 << (origin & 7))) !== 0;
  const needsFile = needsRank ? (rivalRanks & (1 << (origin >> 3))) !== 0 : rivalFiles !== 0;
  if (needsFile !== (file !== ANY) || needsRank !== (rank !== ANY)) setFlag(GameFlag.IsImprecise);
  return origin;
}

function unlessBlocked(board: Board, piece: Squares, to: Square): Squares {
  return select<Squares>(piece, 0, (between(to, firstOf(piece) & 63) & board.occupied) === 0);
}

/**
 * The square of the piece that moves. Hot path: whether that is a pawn, and whether a second piece stands in line with
 * the target, cannot be predicted, so neither is a branch.
 */
function originOf(board: Board, color: Color, role: Role, san: San): Square {
  const to = targetIn(san);
  const isPawn = role === PAWN;
  const captures = (san & CAPTURES) !== 0;
  const row = select(select(color ^ 1, STEPS + color, captures), role, isPawn);
  const onFile = select(fileOf(fileIn(san)), u64.MAX_VALUE, (i32(isPawn) & i32(captures)) !== 0);
  const pieces = reach(row, to) & board.squaresOf(color, role) & onFile;
  const others = pieces & (pieces - 1);
  const free = unlessBlocked(board, pieces ^ others, to) | unlessBlocked(board, others, to);
  const doubts = i32(popcnt(pieces) > 2) | i32(popcnt(free) !== 1) | (i32(namesOrigin(san)) & i32(!isPawn));
  if (doubts === 0) return firstOf(free);
  return isPawn ? NO_SQUARE : originAmong(board, pieces, san);
}

function playCastling(board: Board, color: Color, san: San): Move {
  const king = board.kingOf(color);
  const queenside = bitOf(king) - 1;
  const rooks = board.rights & backRankOf(color) & ((san & IS_LONG_CASTLING) !== 0 ? queenside : ~queenside);
  if (rooks === 0) return NO_MOVE;
  const rook = firstOf(rooks);
  const kingTo = kingAfterCastling(king, rook);
  const rookTo = rookAfterCastling(king, rook);
  const others = board.occupied & ~bitOf(king) & ~bitOf(rook);
  let path = bitOf(king) | between(king, kingTo) | bitOf(kingTo);
  if (((path | between(rook, rookTo) | bitOf(rookTo)) & others) !== 0) return NO_MOVE;
  for (; path !== 0; path &= path - 1)
    if (board.attackersOf(firstOf(path), color ^ 1, others) !== 0) return NO_MOVE;
  const move = moveOf(king, rook, CASTLING);
  board.make(move);
  board.inCheck = board.checkersOf(color ^ 1) !== 0;
  return move;
}

/** Whether a piece that leaves a square may open a line from a slider of this side to a king. Few moves do. */
function mayUncover(board: Board, king: Square, from: Square, by: Color): bool {
  return (beyond(king, from) & board.slidersOf(by)) !== 0;
}

function allowsEnPassant(board: Board, from: Square, to: Square): bool {
  const after = changetype<Board>(SPARE_BOARD);
  after.copy(board);
  after.make(moveOf(from, to, ORDINARY));
  return canTakeEnPassant(after, to);
}

/** Tests first for what is rarest, so that nearly every move takes the same branches. */
function kindOfMove(board: Board, color: Color, from: Square, san: San): i32 {
  const to = targetIn(san);
  const isPawn = roleIn(san) === PAWN;
  if (
    board.leapingPawn === (to ^ 8) &&
    isPawn &&
    (san & CAPTURES) !== 0 &&
    from >> 3 === board.leapingPawn >> 3
  )
    return EN_PASSANT;
  const takers = pawnReach(color, to ^ 8) & board.squaresOf(color ^ 1, PAWN);
  const mayLeap = i32(isPawn) & i32((from ^ to) === 16) & i32(takers !== 0);
  return mayLeap !== 0 && allowsEnPassant(board, from, to) ? LEAP : promotionIn(san);
}

/** Plays the move and gives it, or NO_MOVE. A + or # is left to the caller. */
export function playSan(board: Board, san: San): Move {
  const color = board.turn;
  const enemy = color ^ 1;
  const role = roleIn(san);
  if (role === NO_ROLE) return playCastling(board, color, san);

  const from = originOf(board, color, role, san);
  if (from === NO_SQUARE) return NO_MOVE;
  const to = targetIn(san);
  const kind = kindOfMove(board, color, from, san);
  const isEnPassant = kind === EN_PASSANT;
  const taken = isEnPassant ? to ^ 8 : to;
  if ((board.pieceOn(taken) & ~7) !== select(pieceOf(enemy, NO_ROLE), EMPTY, (san & CAPTURES) !== 0))
    return NO_MOVE;
  const mayExposeKing =
    board.inCheck || isEnPassant || role === KING || mayUncover(board, board.kingOf(color), from, enemy);
  if (mayExposeKing && !leavesKingSafe(board, color, from, to, taken)) return NO_MOVE;

  const move = moveOf(from, to, kind);
  board.make(move);
  const king = board.kingOf(enemy);
  const newRole = roleOf(board.pieceOn(to));
  // The pawns' rows come before the knight's.
  const attacked = reach(select(color, newRole, newRole === PAWN), to);
  board.inCheck =
    isEnPassant || mayUncover(board, king, from, color)
      ? board.checkersOf(enemy) !== 0
      : (attacked & bitOf(king)) !== 0 && (between(king, to) & board.occupied) === 0;
  return move;
}
