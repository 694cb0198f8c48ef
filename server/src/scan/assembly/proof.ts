// Proves that a move is legal and written exactly. It may refuse a sound move and never says why, so a Position has the last word.
import { Board, BOARD_SIZE, kingAfterCastling, rookAfterCastling } from "./board";
import { CASTLING, EN_PASSANT, fromOf, kindOf, LEAP, Move, moveOf, NO_MOVE, ORDINARY, toOf } from "./move";
import { Color, EMPTY, KING, NO_ROLE, PAWN, pieceOf, Role, roleOf } from "./pieces";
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
  forward,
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

function pawnMove(board: Board, color: Color, san: San): Move {
  const to = targetIn(san);
  let from = to - forward(color);
  let kind = promotionIn(san);
  if (from < 8 || from >= 56) return NO_MOVE;
  if ((san & CAPTURES) !== 0) {
    if (from === board.leapingPawn) kind = EN_PASSANT;
    from = (from & 56) | fileIn(san);
  } else if (board.pieceOn(from) === EMPTY && to >> 3 === 3 + color) from -= forward(color);
  return board.pieceOn(from) === pieceOf(color, PAWN) ? moveOf(from, to, kind) : NO_MOVE;
}

/** The one piece of several that fits, if the word names just as much of its square as SAN does. */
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
    if (origin === NO_SQUARE && (file === ANY || file === (from & 7)) && (rank === ANY || rank === from >> 3))
      origin = from;
    else {
      rivalFiles |= 1 << (from & 7);
      rivalRanks |= 1 << (from >> 3);
    }
  }
  const needsRank = (rivalFiles & (1 << (origin & 7))) !== 0;
  const needsFile = needsRank ? (rivalRanks & (1 << (origin >> 3))) !== 0 : rivalFiles !== 0;
  return needsFile === (file !== ANY) && needsRank === (rank !== ANY) ? origin : NO_SQUARE;
}

function pieceMove(board: Board, color: Color, role: Role, san: San): Move {
  const to = targetIn(san);
  const pieces = reach(role, to) & board.squaresOf(color, role);
  if (popcnt(pieces) === 1 && !namesOrigin(san))
    return (between(to, firstOf(pieces)) & board.occupied) === 0
      ? moveOf(firstOf(pieces), to, ORDINARY)
      : NO_MOVE;
  const from = originAmong(board, pieces, san);
  return from === NO_SQUARE ? NO_MOVE : moveOf(from, to, ORDINARY);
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

/** Only a double step beside an enemy pawn needs a second look. */
function withLeap(board: Board, color: Color, move: Move): Move {
  const to = toOf(move);
  const takers = pawnReach(color, to ^ 8) & board.squaresOf(color ^ 1, PAWN);
  if (takers === 0 || (fromOf(move) ^ to) !== 16) return move;
  const after = changetype<Board>(SPARE_BOARD);
  after.copy(board);
  after.make(move);
  return canTakeEnPassant(after, to) ? moveOf(fromOf(move), to, LEAP) : move;
}

/** Plays the move and gives it, or NO_MOVE. A + or # is left to the caller. */
export function playSan(board: Board, san: San): Move {
  const color = board.turn;
  const enemy = color ^ 1;
  const role = roleIn(san);
  if (role === NO_ROLE) return playCastling(board, color, san);

  let move = role === PAWN ? pawnMove(board, color, san) : pieceMove(board, color, role, san);
  if (move === NO_MOVE) return NO_MOVE;
  const from = fromOf(move);
  const to = toOf(move);
  const isEnPassant = kindOf(move) === EN_PASSANT;
  const taken = isEnPassant ? to ^ 8 : to;
  if ((board.pieceOn(taken) & ~7) !== select(pieceOf(enemy, NO_ROLE), EMPTY, (san & CAPTURES) !== 0))
    return NO_MOVE;
  const mayExposeKing =
    board.inCheck || isEnPassant || role === KING || mayUncover(board, board.kingOf(color), from, enemy);
  if (mayExposeKing && !leavesKingSafe(board, color, from, to, taken)) return NO_MOVE;

  if (role === PAWN) move = withLeap(board, color, move);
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
