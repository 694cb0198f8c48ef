// For a scan that plays no moves: passes over the middle of a line of them, 16 bytes at a time.
import { byteAt, DOT, HYPHEN, inRange, LETTER_A, LETTER_X, matching, PLUS, SPACE, ZERO } from "./bytes";

const BISHOP_LETTER = 0x42;
const KING_LETTER = 0x4b;
/** The first of NOPQR. */
const KNIGHT_LETTER = 0x4e;
const CASTLING_LETTER = 0x4f;

/** No result, comment, variation or new game can begin among these. The only hyphen is that of O-O. */
function plainBytesAt(at: usize): i32 {
  const bytes = v128.load(at);
  const squares = v128.or(inRange(bytes, LETTER_A, 8), inRange(bytes, ZERO, 10));
  const kingsAndBishops = v128.or(matching(bytes, KING_LETTER), matching(bytes, BISHOP_LETTER));
  const pieces = v128.or(kingsAndBishops, inRange(bytes, KNIGHT_LETTER, 5));
  const gaps = v128.or(matching(bytes, SPACE), matching(bytes, DOT));
  const signs = v128.or(matching(bytes, LETTER_X), matching(bytes, PLUS));
  const inCastling = v128.and(
    matching(v128.load(at - 1), CASTLING_LETTER),
    matching(v128.load(at, 1), CASTLING_LETTER),
  );
  const hyphens = v128.and(matching(bytes, HYPHEN), inCastling);
  return i8x16.bitmask(v128.or(v128.or(v128.or(squares, pieces), v128.or(gaps, signs)), hyphens));
}

/** From the end of a move. It stops before the last plain word, which may be the start of a result. */
export function skipPlainMoves(from: usize): usize {
  let at = from;
  let plain = plainBytesAt(at);
  for (; plain === 0xffff; plain = plainBytesAt(at)) at += 16;
  at += usize(ctz(~plain));
  while (at > from && byteAt(at - 1) === SPACE) at--;
  while (at > from && byteAt(at - 1) !== SPACE) at--;
  return at;
}
