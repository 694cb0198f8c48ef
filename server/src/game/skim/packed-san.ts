// A word of SAN on the 8 by 8 board, packed into a small integer.
import { readSan } from "../../chess/notation/san";
import { ANY } from "../../chess/notation/written-move";
import { NO_ROLE, PAWN, type Role } from "../../chess/piece";
import { KINGSIDE, QUEENSIDE } from "../../chess/variant";
import { standard } from "../../chess/variants/standard";
import { type Index, indexOf } from "./square-sets";

export type PackedSan = number;
export const NOT_SAN = 0;
export const CAPTURES = 1 << 20;
/** Set for + and for #. */
export const CHECKS = 1 << 21;
export const MATES = 1 << 22;
const CASTLES = 1 << 23;

/** NO_ROLE for a castling, whose target is its wing. */
export const roleIn = (san: PackedSan): Role => san & 7;
export const targetIn = (san: PackedSan): Index => (san >> 3) & 63;
export const promotionIn = (san: PackedSan): Role => (san >> 9) & 7;
export const fileIn = (san: PackedSan): number => ((san >> 12) & 15) + ANY;
export const rankIn = (san: PackedSan): number => ((san >> 16) & 15) + ANY;
export const namesOrigin = (san: PackedSan): boolean => (san & (255 << 12)) !== 0;

/** A sign that is written must be true. One that is left out is a flaw only where signs are required. */
export const fits = (isWritten: boolean, isTrue: boolean, needsSigns: boolean): boolean =>
  isWritten === isTrue || (isTrue && !needsSigns);

/** NOT_SAN also for a word that no position makes legal, such as a pawn's last step without a new piece. */
export function packSan(text: string, start: number, end: number): PackedSan {
  const written = readSan(standard.geometry, text, start, end);
  if (written === undefined || written.isNull) return NOT_SAN;
  const { role, promotion, fromFile, fromRank, checkSign, castling } = written;
  const marks = checkSign === "" ? 0 : checkSign === "+" ? CHECKS : CHECKS | MATES;
  if (castling !== "") return CASTLES | marks | ((castling === "O-O" ? KINGSIDE : QUEENSIDE) << 3);
  const to = indexOf(written.to);
  const promotes = role === PAWN && (to < 8 || to >= 56);
  if (promotes ? !standard.promotions.includes(promotion) : promotion !== NO_ROLE) return NOT_SAN;
  if (role === PAWN && written.captures && Math.abs(fromFile - (to & 7)) !== 1) return NOT_SAN;
  const origin = ((fromFile - ANY) << 12) | ((fromRank - ANY) << 16);
  return role | (to << 3) | (promotion << 9) | origin | (written.captures ? CAPTURES : 0) | marks;
}
