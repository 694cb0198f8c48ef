import { BISHOP, type Color, colorOf, EMPTY, KING, KNIGHT, PAWN, QUEEN, roleOf } from "./piece";
import type { Position } from "./position";

/** For standard chess: whether the men on the board allow no mate by this side, however the other helps. */
export function lacksMatingMaterial({ board, geometry }: Position, color: Color): boolean {
  const men = geometry.squares
    .filter((square) => board[square] !== EMPTY && roleOf(board[square]) !== KING)
    .map((square) => ({
      isOwn: colorOf(board[square]) === color,
      role: roleOf(board[square]),
      shade: (geometry.fileOf[square] + geometry.rankOf[square]) & 1,
    }));
  const own = men.filter(({ isOwn }) => isOwn);
  if (own.length === 0) return true;
  // A queen that hems her king in can always take the knight.
  if (own.length === 1 && own[0].role === KNIGHT)
    return men.every(({ isOwn, role }) => isOwn || role === QUEEN);
  return (
    own.every(({ role }) => role === BISHOP) &&
    men.every(
      ({ role, shade }) => role !== PAWN && role !== KNIGHT && (role !== BISHOP || shade === own[0].shade),
    )
  );
}
