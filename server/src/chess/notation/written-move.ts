import { firstOccupied } from "../attacks";
import { castlingMove } from "../castling";
import { dropMove } from "../drops";
import { NO_SQUARE, type Square } from "../geometry";
import { type Move, moveOf, NO_MOVE, NULL_MOVE } from "../move";
import { canLandOn, isLegal, pawnMove } from "../movegen";
import { colorBit, EMPTY, KING, NO_ROLE, PAWN, pieceOf, type Role, roleOf, slides } from "../piece";
import { type Position } from "../position";
import { type Description, fitsDescription, isNamedRightly, preferring, targetsOf } from "./description";

export const ANY = -1;
export type CheckSign = "" | "+" | "#";

/** What a written move says, before any position is looked at. */
export class WrittenMove {
  /** NO_ROLE where only squares are given, as in g1f3. */
  role: Role = PAWN;
  fromFile = ANY;
  fromRank = ANY;
  /** NO_SQUARE where only the file is given, as in exd, or where the square does not exist. */
  to: Square = NO_SQUARE;
  toFile = ANY;
  promotion: Role = NO_ROLE;
  captures = false;
  checkSign: CheckSign = "";
  /** The SAN name of a castling. */
  castling = "";
  isNull = false;
  isDrop = false;
  /** Stands in for the squares, where the word names none for certain: N-B3, QxQ. */
  description: Description | undefined = undefined;
}

/** More than one move fits. */
export const AMBIGUOUS: Move = -1;

export function fitsOrigin({ geometry }: Position, written: WrittenMove, from: Square): boolean {
  return (
    (written.fromFile === ANY || geometry.fileOf[from] === written.fromFile) &&
    (written.fromRank === ANY || geometry.rankOf[from] === written.fromRank)
  );
}

/** Adds a move to what was found so far: NO_MOVE, one move or AMBIGUOUS. */
function add(position: Position, found: Move, move: Move, all: Move[] | undefined): Move {
  if (move === NO_MOVE || !isLegal(position, move)) return found;
  all?.push(move);
  return found === NO_MOVE ? move : AMBIGUOUS;
}

function findPawnMove(position: Position, written: WrittenMove, to: Square, all?: Move[]): Move {
  const { board, turn, variant } = position;
  const { promotion } = written;
  const promotes = variant.pawns.promotes[turn][to] === 1;
  if (promotes ? !variant.promotions.includes(promotion) : promotion !== NO_ROLE) return NO_MOVE;
  const pawn = pieceOf(turn, PAWN);
  let found = NO_MOVE;
  // A bare square such as d5 is never a capture, and exd5 never a step.
  if (written.fromRank !== ANY || !written.captures) {
    for (const step of variant.pawns.pushes[turn]) {
      const from = firstOccupied(board, to, -step);
      if (board[from] !== pawn || !fitsOrigin(position, written, from)) continue;
      found = add(position, found, pawnMove(position, from, to, promotion), all);
    }
  }
  if (written.fromFile !== ANY || written.captures) {
    for (const step of variant.pawns.captures[turn]) {
      const from = to - step;
      if (board[from] !== pawn || !fitsOrigin(position, written, from)) continue;
      found = add(position, found, pawnMove(position, from, to, promotion), all);
    }
  }
  return found;
}

/** Looks backwards from the target for the pieces that can get there. */
function findPieceMove(position: Position, written: WrittenMove, role: Role, to: Square, all?: Move[]): Move {
  if (written.promotion !== NO_ROLE || !canLandOn(position, to)) return NO_MOVE;
  const { board } = position;
  const piece = pieceOf(position.turn, role);
  const king = position.kings[position.turn];
  if (role === KING && king !== NO_SQUARE) {
    const fits = position.geometry.reaches(KING, king, to) && fitsOrigin(position, written, king);
    return fits ? add(position, NO_MOVE, moveOf(king, to), all) : NO_MOVE;
  }
  const isSlider = slides(role);
  let found = NO_MOVE;
  const steps = position.geometry.steps[role];
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index];
    let from = to + step;
    if (isSlider) while (board[from] === EMPTY) from += step;
    if (board[from] === piece && fitsOrigin(position, written, from))
      found = add(position, found, moveOf(from, to), all);
  }
  return found;
}

/** Gives a move written by its squares alone the piece that stands there. Engines write castling so too. */
export function withRole(position: Position, written: WrittenMove): WrittenMove {
  const from = position.geometry.squareAt(written.fromFile, written.fromRank);
  if ((position.board[from] & colorBit(position.turn)) === 0) return written;
  const result = Object.assign(new WrittenMove(), written, { role: roleOf(position.board[from]) });
  if (result.role !== KING) return result;
  const isStep = position.geometry.reaches(KING, from, written.to);
  const isAtHome = from === position.variant.castling[position.turn]?.king;
  const castling = position.castlings.find(({ wing, kingTo }) => {
    const rook = position.rookOn(wing);
    return written.to === rook || (written.to === kingTo && !isStep && (isAtHome || rook !== NO_SQUARE));
  });
  result.castling = castling?.name ?? "";
  return result;
}

/** Reads Ke1-g1 as castling. */
export function withCastling(position: Position, written: WrittenMove): WrittenMove {
  const known = written.role === KING && written.fromRank !== ANY ? withRole(position, written) : written;
  return known.castling === "" ? written : known;
}

/** The castling that a king's move such as Kg1 may stand for, or "". It may as well be a slip, so it is not read so. */
export function castlingMeantBy(position: Position, written: WrittenMove): string {
  const { geometry } = position;
  const king = position.kings[position.turn];
  if (written.role !== KING || king === NO_SQUARE || geometry.reaches(KING, king, written.to)) return "";
  const origin = { fromFile: geometry.fileOf[king], fromRank: geometry.rankOf[king] };
  return withRole(position, Object.assign(new WrittenMove(), written, origin)).castling;
}

/** The one legal move that fits what is written, or NO_MOVE, or AMBIGUOUS. `all` collects every fit. */
export function findMove(position: Position, written: WrittenMove, all?: Move[]): Move {
  const { role, to } = written;
  if (to === NO_SQUARE || role === NO_ROLE || written.isDrop || written.castling !== "")
    return findRareMove(position, written, all);
  return role === PAWN
    ? findPawnMove(position, written, to, all)
    : findPieceMove(position, written, role, to, all);
}

function findRareMove(position: Position, written: WrittenMove, all?: Move[]): Move {
  if (written.isNull) return NULL_MOVE;
  if (written.isDrop) return add(position, NO_MOVE, dropMove(position, written.role, written.to), all);
  if (written.castling !== "") {
    const index = position.castlings.findIndex(({ name }) => name === written.castling);
    return index < 0 ? NO_MOVE : add(position, NO_MOVE, castlingMove(position, index), all);
  }
  if (written.description) return findDescribedMove(position, written, written.description, all);
  if (written.to === NO_SQUARE) return findMoveToFile(position, written, all);
  const known = withRole(position, written);
  return known.role === NO_ROLE ? NO_MOVE : findMove(position, known, all);
}

/** A described move as an ordinary one, once for each square that it may go to. */
export function withTargets(position: Position, written: WrittenMove): WrittenMove[] {
  if (!written.description) return [written];
  return targetsOf(position, written.description).map((to) =>
    Object.assign(new WrittenMove(), written, { to, description: undefined }),
  );
}

/** The legal moves that fit a description, whatever it says of check and of the K in KR. */
export function describedMoves(position: Position, written: WrittenMove): Move[] {
  const { description } = written;
  const moves: Move[] = [];
  for (const placed of withTargets(position, written)) findMove(position, placed, moves);
  return description ? moves.filter((move) => fitsDescription(position, description, move)) : moves;
}

/** Here a sign for check is part of what tells one move from another. */
function findDescribedMove(
  position: Position,
  written: WrittenMove,
  description: Description,
  all?: Move[],
): Move {
  const checking = preferring(
    describedMoves(position, written),
    (move) => written.checkSign === "" || position.after(move).inCheck,
  );
  const moves = preferring(checking, (move) => isNamedRightly(position, description, move));
  all?.push(...moves);
  return moves.length > 1 ? AMBIGUOUS : (moves[0] ?? NO_MOVE);
}

function findMoveToFile(position: Position, written: WrittenMove, all: Move[] = []): Move {
  const before = all.length;
  for (const to of position.geometry.squares) {
    if (position.geometry.fileOf[to] === written.toFile) findPawnMove(position, written, to, all);
  }
  return all.length > before + 1 ? AMBIGUOUS : (all[before] ?? NO_MOVE);
}
