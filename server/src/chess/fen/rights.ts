// Castling rights as the board alone allows them, whatever a FEN claims.
import { NO_SQUARE } from "../geometry";
import { WHITE } from "../piece";
import { type Position, rightOf } from "../position";
import { type ClaimedRight, readCastlingField } from "./castling";

const claimsOf = (position: Position, text: string): ClaimedRight[] =>
  readCastlingField(position.clone(), { start: 0, end: text.length, text });

/** Every right that the variant has, in the order KQkq. */
export const rightsOf = (position: Position): ClaimedRight[] => claimsOf(position, "KQkq");

/** Takes away the rights whose king or rook has left home. Call it after changing the board by hand. */
export function dropStaleRights(position: Position): void {
  const { geometry, variant, castlingRooks } = position;
  for (const usual of rightsOf(position)) {
    const right = rightOf(usual.color, usual.wing);
    const rook = castlingRooks[right];
    if (rook === NO_SQUARE) continue;
    // In Chess960 the right may belong to an inner rook, which only its file names.
    const file = geometry.files[geometry.fileOf[rook]];
    const [claim] = variant.castlesFromAnywhere
      ? claimsOf(position, usual.color === WHITE ? file.toUpperCase() : file)
      : [usual];
    if (!claim.isPossible || claim.wing !== usual.wing) castlingRooks[right] = NO_SQUARE;
  }
}
