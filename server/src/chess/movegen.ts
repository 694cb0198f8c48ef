import { attackerThrough, blockerBetween, isAttacked, pawnAttacks } from "./attacks";
import { castlingMove } from "./castling";
import { dropMove } from "./drops";
import { NO_SQUARE, type Square } from "./geometry";
import {
  CASTLING,
  DROP,
  EN_PASSANT,
  fromOf,
  kindOf,
  type Move,
  moveOf,
  NO_MOVE,
  ORDINARY,
  toOf,
} from "./move";
import {
  colorBit,
  EMPTY,
  NO_ROLE,
  OFF_BOARD,
  opposite,
  PAWN,
  type Role,
  roleOf,
  ROLES,
  slides,
} from "./piece";
import type { Position } from "./position";
import { type Ending, WINS } from "./variant";

/** Whether the side to move may land on the square: it is empty, or holds an enemy that can be taken. */
export function canLandOn(position: Position, square: Square): boolean {
  const { turn } = position;
  return (
    (position.board[square] & (OFF_BOARD | colorBit(turn))) === 0 && square !== position.kings[opposite(turn)]
  );
}

/** The step by which a pawn of the side to move would walk to `to` on an empty board, or 0. */
export function pushStep(position: Position, from: Square, to: Square): number {
  const { pushes, range } = position.variant.pawns;
  const step = position.geometry.stepToward(from, to);
  const most = position.marks?.[from] ? 1 : range[position.turn][from];
  const steps = pushes[position.turn];
  const isPush = step === steps[0] || (steps.length > 1 && step === steps[1]);
  return isPush && Math.abs(to - from) <= most * Math.abs(step) ? step : 0;
}

/** The move of the pawn on `from` to `to`, whatever it does to the king; or NO_MOVE. */
export function pawnMove(position: Position, from: Square, to: Square, promotion: Role): Move {
  if (pawnAttacks(position, position.turn, from, to)) {
    if (position.board[to] !== EMPTY) return canLandOn(position, to) ? moveOf(from, to, promotion) : NO_MOVE;
    const isEnPassant = position.leapingPawn !== NO_SQUARE && position.enPassantSquares().includes(to);
    return isEnPassant ? moveOf(from, to, promotion, EN_PASSANT) : NO_MOVE;
  }
  if (position.board[to] !== EMPTY || pushStep(position, from, to) === 0) return NO_MOVE;
  return blockerBetween(position, from, to) === NO_SQUARE ? moveOf(from, to, promotion) : NO_MOVE;
}

export function leavesKingSafe(position: Position, move: Move): boolean {
  const { board, turn } = position;
  const king = position.kings[turn];
  if (king === NO_SQUARE) return true;
  if (kindOf(move) === DROP && !position.inCheck) return true;
  // Where king and rook have their usual squares, neither can have been shielding the king's new one.
  if (
    kindOf(move) === CASTLING &&
    !position.variant.castlesFromAnywhere &&
    !position.variant.isThreatened &&
    position.geometry.shape === "square"
  )
    return !position.isThreatened(toOf(move), opposite(turn));
  if (kindOf(move) !== ORDINARY || position.variant.isThreatened)
    return !position.after(move).isChecked(turn);
  const from = fromOf(move);
  const to = toOf(move);
  if (from !== king && !position.inCheck) {
    if (attackerThrough(position, king, from, opposite(turn)) === NO_SQUARE) return true;
    return position.geometry.stepToward(king, to) === position.geometry.stepToward(king, from);
  }
  const piece = board[from];
  const captured = board[to];
  board[from] = EMPTY;
  board[to] = piece;
  const isSafe = !isAttacked(position, from === king ? to : king, opposite(turn));
  board[from] = piece;
  board[to] = captured;
  return isSafe;
}

/** Whether a move that its piece can make is also allowed. */
export function isLegal(position: Position, move: Move): boolean {
  const { ending, forbids } = position.variant;
  if (ending?.(position) !== undefined || forbids?.(position, move) !== undefined) return false;
  return leavesKingSafe(position, move);
}

type MoveTest = (move: Move) => boolean;

function somePawnMove(position: Position, from: Square, test: MoveTest): boolean {
  const { pawns, promotions } = position.variant;
  const { turn } = position;
  const testTarget = (to: Square): boolean => {
    const move = pawnMove(position, from, to, NO_ROLE);
    if (move === NO_MOVE) return false;
    if (!pawns.promotes[turn][to]) return test(move);
    return promotions.some((role) => test(moveOf(from, to, role, kindOf(move))));
  };
  for (const step of pawns.pushes[turn]) {
    for (let count = 1; count <= pawns.range[turn][from]; count++)
      if (testTarget(from + count * step)) return true;
  }
  return pawns.captures[turn].some((step) => testTarget(from + step));
}

/** Offers each move that the pieces can make, legal or not, until the test accepts one. */
export function someMove(position: Position, test: MoveTest): boolean {
  const { board, geometry } = position;
  const own = colorBit(position.turn);
  for (const from of geometry.squares) {
    if ((board[from] & own) === 0) continue;
    const role = roleOf(board[from]);
    if (role === PAWN && somePawnMove(position, from, test)) return true;
    for (const step of geometry.steps[role]) {
      for (let to = from + step; canLandOn(position, to); to += step) {
        if (test(moveOf(from, to))) return true;
        if (!slides(role) || board[to] !== EMPTY) break;
      }
    }
  }
  for (const role of position.pockets ? ROLES : []) {
    for (const to of geometry.squares) {
      const drop = dropMove(position, role, to);
      if (drop !== NO_MOVE && test(drop)) return true;
    }
  }
  return position.castlings.some((_, index) => {
    const move = castlingMove(position, index);
    return move !== NO_MOVE && test(move);
  });
}

export function movesWhere(position: Position, test: MoveTest): Move[] {
  const moves: Move[] = [];
  someMove(position, (move) => {
    if (test(move)) moves.push(move);
    return false;
  });
  return moves;
}

export const legalMoves = (position: Position): Move[] =>
  movesWhere(position, (move) => isLegal(position, move));

/** What has ended the game, if anything. Repetitions and dead positions do not: real games go on past them. */
export function endingOf(position: Position): Ending | undefined {
  const ending = position.variant.ending?.(position);
  if (ending || someMove(position, (move) => isLegal(position, move))) return ending;
  if (position.inCheck) return { cause: "checkmate", result: WINS[opposite(position.turn)] };
  return { cause: "stalemate", result: position.variant.stalemate(position.turn) };
}
