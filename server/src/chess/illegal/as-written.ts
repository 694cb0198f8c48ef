// Moves that were played although the rules forbid them.
import { attacks, pawnAttacks } from "../attacks";
import { NO_SQUARE, type Square } from "../geometry";
import { CASTLING, EN_PASSANT, fromOf, ILLEGAL, type Move, moveOf, ORDINARY, toOf } from "../move";
import { canLandOn } from "../movegen";
import { type Description, fitsDescription, preferring } from "../notation/description";
import { ANY, fitsOrigin, withRole, withTargets, type WrittenMove } from "../notation/written-move";
import { EMPTY, NO_ROLE, opposite, PAWN, pieceOf, ROOK } from "../piece";
import { type Position } from "../position";

function castlingAsWritten(position: Position, name: string): Move[] {
  const { board, turn } = position;
  const index = position.castlings.findIndex((castling) => castling.name === name);
  if (index < 0) return [];
  const { wing, kingTo, rookTo } = position.castlings[index];
  const king = position.kings[turn];
  const rook = position.rookOn(wing) || (position.variant.castling[turn]?.rooks[wing] ?? NO_SQUARE);
  const hasRoom = [kingTo, rookTo].every(
    (square) => board[square] === EMPTY || square === king || square === rook,
  );
  return king && hasRoom && board[rook] === pieceOf(turn, ROOK)
    ? [moveOf(king, kingTo, index, CASTLING) | ILLEGAL]
    : [];
}

/** The pieces that a player can have meant: those that came closest to being allowed. */
function likeliestOrigins(position: Position, written: WrittenMove): Square[] {
  const { geometry, turn } = position;
  const { role, to } = written;
  const pieces = position.squaresOf(turn, role).filter((from) => fitsOrigin(position, written, from));
  const isStep = role === PAWN && !written.captures && written.fromFile === ANY;
  const tests = isStep
    ? [(from: Square) => geometry.fileOf[from] === geometry.fileOf[to]]
    : [(from: Square) => attacks(position, from, to), (from: Square) => geometry.reaches(role, from, to)];
  return tests.map((test) => pieces.filter(test)).find((found) => found.length > 0) ?? pieces;
}

/** A marker names only the origin, so a piece that may have gone to two squares cannot be kept. */
function movesAsDescribed(
  position: Position,
  written: WrittenMove,
  description: Description,
  origin: Square,
): Move[] {
  const all = withTargets(position, written)
    .flatMap((placed) => movesAsWritten(position, placed, origin))
    .filter((move) => fitsDescription(position, description, move));
  const moves = preferring(all, (move) => attacks(position, fromOf(move), toOf(move)));
  return moves.filter((move) => moves.every((other) => other === move || fromOf(other) !== fromOf(move)));
}

/** Each way to carry out a move as written. `origin` settles which piece it was. */
export function movesAsWritten(
  position: Position,
  asWritten: WrittenMove,
  origin: Square = NO_SQUARE,
): Move[] {
  if (asWritten.description) return movesAsDescribed(position, asWritten, asWritten.description, origin);
  const { board, turn } = position;
  const written = asWritten.role === NO_ROLE ? withRole(position, asWritten) : asWritten;
  const { role, to, promotion } = written;
  if (written.castling !== "") return castlingAsWritten(position, written.castling);
  if (role === NO_ROLE || written.isDrop || to === NO_SQUARE || !canLandOn(position, to)) return [];
  const canPromote =
    position.variant.pawns.promotes[turn][to] && position.variant.promotions.includes(promotion);
  if (promotion !== NO_ROLE && !canPromote) return [];
  const origins = origin
    ? [origin].filter((from) => board[from] === pieceOf(turn, role))
    : likeliestOrigins(position, written);
  const hasPassedPawn =
    board[to] === EMPTY &&
    board[to - position.variant.pawns.pushes[turn][0]] === pieceOf(opposite(turn), PAWN);
  return origins.map((from) => {
    const kind =
      role === PAWN && hasPassedPawn && pawnAttacks(position, turn, from, to) ? EN_PASSANT : ORDINARY;
    return moveOf(from, to, role === PAWN ? promotion : NO_ROLE, kind) | ILLEGAL;
  });
}
