import { NO_SQUARE, type Square } from "../geometry";
import { BLACK, type Color, KING, pieceOf, ROOK, WHITE } from "../piece";
import { type Position, rightOf } from "../position";
import { KINGSIDE, QUEENSIDE } from "../variant";
import type { Field } from "./fields";

const WING_LETTERS = "kq";

/** One letter of a FEN's castling field. */
export interface ClaimedRight extends Field {
  color: Color;
  wing: number;
  /** Where the king and the rook would have to stand. NO_SQUARE where any square of the back rank would do. */
  king: Square;
  rook: Square;
  isPossible: boolean;
}

/** A side's back rank, from the a-file on. */
const backRank = ({ geometry: { rows } }: Position, color: Color): readonly Square[] =>
  rows[color === WHITE ? rows.length - 1 : 0];

function outermostRook(position: Position, color: Color, wing: number, king: Square): Square {
  const rooks = backRank(position, color).filter((square) => position.board[square] === pieceOf(color, ROOK));
  return (
    (wing === KINGSIDE ? rooks.findLast((rook) => rook > king) : rooks.find((rook) => rook < king)) ??
    NO_SQUARE
  );
}

/** In X-FEN, K and Q mean the outermost rook. A file letter, as in Shredder-FEN, means the rook on that file. */
function freeClaim(
  position: Position,
  color: Color,
  letter: string,
): Pick<ClaimedRight, "wing" | "king" | "rook"> | undefined {
  const rank = backRank(position, color);
  const king = rank.find((square) => position.board[square] === pieceOf(color, KING)) ?? NO_SQUARE;
  const wing = WING_LETTERS.indexOf(letter);
  if (wing >= 0) return { wing, king, rook: outermostRook(position, color, wing, king) };
  const rook: Square | undefined = rank[position.geometry.files.indexOf(letter)];
  return rook === undefined
    ? undefined
    : { wing: rook > (king || rank[rank.length / 2]) ? KINGSIDE : QUEENSIDE, king, rook };
}

function claim(position: Position, letter: Field): ClaimedRight | undefined {
  const color = letter.text < "a" ? WHITE : BLACK;
  const home = position.variant.castling[color];
  const wing = WING_LETTERS.indexOf(letter.text.toLowerCase());
  if (!home) return undefined;
  const usual = wing < 0 ? undefined : { wing, king: home.king, rook: home.rooks[wing] };
  const pieces = position.variant.castlesFromAnywhere
    ? freeClaim(position, color, letter.text.toLowerCase())
    : usual;
  if (!pieces) return undefined;
  const isPossible =
    position.board[pieces.king] === pieceOf(color, KING) &&
    position.board[pieces.rook] === pieceOf(color, ROOK);
  return { ...letter, ...pieces, color, isPossible };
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

/** X-FEN, which is plain FEN wherever that is enough. */
export function writeCastlingField(position: Position): string {
  const { geometry, kings, variant } = position;
  const letters = position.castlingRooks.map((rook, right) => {
    if (rook === NO_SQUARE) return "";
    const [color, wing] = [right < 2 ? WHITE : BLACK, right % 2] as const;
    const isInner =
      variant.castlesFromAnywhere && rook !== outermostRook(position, color, wing, kings[color]);
    const letter = isInner ? geometry.files[geometry.fileOf[rook]] : WING_LETTERS[wing];
    return color === WHITE ? letter.toUpperCase() : letter;
  });
  return letters.join("") || "-";
}
