import type { Field } from "./fen-text";
import { NO_SQUARE, type Square } from "./geometry";
import { BLACK, type Color, KING, pieceOf, ROOK, WHITE } from "./piece";
import { type Position, rightOf } from "./position";

export const RIGHT_LETTERS = "KQkq";

/** One letter of a FEN's castling field. */
export interface ClaimedRight extends Field {
  color: Color;
  wing: number;
  /** Where the king and the rook would have to stand. */
  king: Square;
  rook: Square;
  isPossible: boolean;
}

function claim(position: Position, letter: Field): ClaimedRight | undefined {
  const index = RIGHT_LETTERS.indexOf(letter.text);
  const color = letter.text < "a" ? WHITE : BLACK;
  const home = position.variant.castling[color];
  if (index < 0 || !home) return undefined;
  const wing = index % 2;
  const { king } = home;
  const rook = home.rooks[wing];
  const isPossible =
    position.board[king] === pieceOf(color, KING) && position.board[rook] === pieceOf(color, ROOK);
  return { ...letter, color, wing, king, rook, isPossible };
}

/** Gives the position the rights that its pieces allow. Letters that name no right are left out. */
export function readCastlingField(position: Position, field: Field): ClaimedRight[] {
  const claims = field.text.split("").flatMap((text, index) => {
    const start = field.start + index;
    return claim(position, { start, end: start + 1, text }) ?? [];
  });
  for (const { color, wing, rook, isPossible } of claims) {
    if (isPossible) position.castlingRooks[rightOf(color, wing)] = rook;
  }
  return claims;
}

export function writeCastlingField(position: Position): string {
  return (
    position.castlingRooks.map((rook, right) => (rook === NO_SQUARE ? "" : RIGHT_LETTERS[right])).join("") ||
    "-"
  );
}
