// A word of SAN, packed into one number.
import { byteAt, bytesAt, bytesOf, EQUALS, HASH, HASH_FACTOR, LETTER_A, LETTER_X, PLUS, ZERO } from "./bytes";
import { KING, KNIGHT, NO_ROLE, PAWN, Role } from "./pieces";
import { Square } from "./squares";

export type San = i32;
export const NOT_SAN: San = 0;
const ORIGIN = 255 << 12;
export const CAPTURES = 1 << 20;
/** Set for + and for #. */
export const CHECKS = 1 << 21;
export const MATES = 1 << 22;
const CASTLES = 1 << 23;
export const IS_LONG_CASTLING = 1 << 24;

/** For a file or a rank that the word does not name. */
export const ANY = -1;
/** As Qa1xb2+ and exd8=Q#. */
const LONGEST_WORD = 7;

const SHORT_CASTLING = bytesOf("O-O");
const LONG_CASTLING = bytesOf("O-O-O");

/** NO_ROLE for a castling. */
export function roleIn(san: San): Role {
  return san & 7;
}

export function targetIn(san: San): Square {
  return (san >> 3) & 63;
}

export function promotionIn(san: San): Role {
  return (san >> 9) & 7;
}

export function fileIn(san: San): i32 {
  return ((san >> 12) & 15) + ANY;
}

export function rankIn(san: San): i32 {
  return ((san >> 16) & 15) + ANY;
}

export function namesOrigin(san: San): bool {
  return (san & ORIGIN) !== 0;
}

export function withoutSign(san: San): San {
  return san & ~(CHECKS | MATES);
}

function mayAgree(one: i32, other: i32): bool {
  return one === other || one === ANY || other === ANY;
}

/** Whether two words that are both legal in a position can mean the same move, as Ne2 and Nge2 can. */
export function mayBeOneMove(one: San, other: San): bool {
  return (
    (withoutSign(one ^ other) & ~ORIGIN) === 0 &&
    mayAgree(fileIn(one), fileIn(other)) &&
    mayAgree(rankIn(one), rankIn(other))
  );
}

function roleAt(at: usize): Role {
  for (let role = KNIGHT; role <= KING; role++)
    if ("NBRQK".charCodeAt(role - KNIGHT) === byteAt(at)) return role;
  return NO_ROLE;
}

function fileAt(at: usize): i32 {
  const file = byteAt(at) - LETTER_A;
  return u32(file) < 8 ? file : ANY;
}

function rankAt(at: usize): i32 {
  const rank = byteAt(at) - ZERO - 1;
  return u32(rank) < 8 ? rank : ANY;
}

/** A word without its check sign. */
function readWithoutSign(at: usize, end: usize): San {
  const bytes = bytesAt(at, i32(end - at));
  if (bytes === SHORT_CASTLING) return CASTLES;
  if (bytes === LONG_CASTLING) return CASTLES | IS_LONG_CASTLING;

  const role = max(PAWN, roleAt(at));
  if (role !== PAWN) at++;
  const promotion = end >= at + 4 && byteAt(end - 2) === EQUALS ? roleAt(end - 1) : NO_ROLE;
  if (promotion !== NO_ROLE) end -= 2;
  if (end < at + 2 || fileAt(end - 2) === ANY || rankAt(end - 1) === ANY) return NOT_SAN;
  const to = 8 * rankAt(end - 1) + fileAt(end - 2);
  end -= 2;
  const captures = end > at && byteAt(end - 1) === LETTER_X;
  if (captures) end--;
  const file = at < end ? fileAt(at) : ANY;
  if (file !== ANY) at++;
  const rank = at < end && role !== PAWN ? rankAt(at) : ANY;
  if (rank !== ANY) at++;

  const reachesLastRank = role === PAWN && (to < 8 || to >= 56);
  if (at !== end || promotion === KING || reachesLastRank !== (promotion !== NO_ROLE)) return NOT_SAN;
  if (role === PAWN && (captures ? file === ANY || abs(file - (to & 7)) !== 1 : file !== ANY)) return NOT_SAN;
  const origin = ((file - ANY) << 12) | ((rank - ANY) << 16);
  return role | (to << 3) | (promotion << 9) | origin | (captures ? CAPTURES : 0);
}

function readSan(at: usize, length: i32): San {
  const end = at + usize(length);
  const sign = byteAt(end - 1) === PLUS ? CHECKS : byteAt(end - 1) === HASH ? CHECKS | MATES : 0;
  const san = readWithoutSign(at, sign === 0 ? end : end - 1);
  return san === NOT_SAN ? NOT_SAN : san | sign;
}

/** Games use few distinct words, so each is read once. A slot has a word's bytes and its meaning, until another word needs it. */
const SLOT_BITS = 14;
const SLOTS = memory.data(16 << SLOT_BITS, 16);

/** NOT_SAN also for a word that no position makes legal, such as a pawn's last step without a new piece. */
export function sanAt(at: usize, length: i32): San {
  if (u32(length - 1) >= u32(LONGEST_WORD)) return NOT_SAN;
  const bytes = bytesAt(at, length);
  const slot = SLOTS + (usize((bytes * HASH_FACTOR) >> u64(64 - SLOT_BITS)) << 4);
  if (load<u64>(slot) !== bytes) {
    store<u64>(slot, bytes);
    store<i32>(slot, readSan(at, length), 8);
  }
  return load<i32>(slot, 8);
}
