// How unlikely each slip of the pen is. The unit is that of a mark that does not fit: see scoresheet.ts.
import { NO_SQUARE } from "../chess/geometry";
import { CASTLING, DROP, fromOf, kindOf, type Move, newRoleOf, toOf } from "../chess/move";
import { disambiguation, writeBareSan } from "../chess/notation/san";
import { ANY, type WrittenMove } from "../chess/notation/written-move";
import { KING, NO_ROLE, PAWN, roleOf } from "../chess/piece";
import type { Position } from "../chess/position";
import { NEIGHBOUR, OTHER_OF_KIND, spellingCost, substitution } from "./sheet/letters";

export const COSTS = {
  oneCharacter: 3,
  wrongTwin: 2.7,
  mirrored: 4,
  wrongSquare: 5.9,
  swap: 4,
  repeat: 2,
  extraMove: 6,
  missingMove: 5,
  missingPair: 7,
  /** Where the move numbers skip one. */
  numberedPair: 3,
  centredKings: 1,
};

/** The costs of letters.ts, in this file's unit. */
const ofLetters = (cost: number): number => (cost * COSTS.oneCharacter) / NEIGHBOUR;

/** `first` is the name of coordinate 0. */
function coordinateCost(written: number, real: number, first: "a" | "1"): number {
  if (written === ANY || written === real) return 0;
  const [one, other] = [written, real].map((value) => first.charCodeAt(0) + value);
  return ofLetters(Math.min(OTHER_OF_KIND, substitution(one, other)));
}

/** How unlikely it is that a move was written as another. */
export function slipCost(position: Position, written: WrittenMove, move: Move): number {
  const { geometry, board } = position;
  if (written.castling !== "" || kindOf(move) === CASTLING)
    return written.castling !== "" && kindOf(move) === CASTLING ? COSTS.oneCharacter : Infinity;
  if (written.isNull || written.isDrop !== (kindOf(move) === DROP)) return Infinity;
  const [from, to] = [fromOf(move), toOf(move)];
  const role = written.isDrop ? newRoleOf(move) : roleOf(board[from]);
  const [files, ranks] = [geometry.files.length, geometry.rankCount];
  const [toFile, toRank] = written.to
    ? [geometry.fileOf[written.to], geometry.rankOf[written.to]]
    : [written.toFile, ANY];
  const pairs = [
    [toFile, geometry.fileOf[to], files],
    [toRank, geometry.rankOf[to], ranks],
    [written.fromFile, geometry.fileOf[from], files],
    [written.fromRank, geometry.rankOf[from], ranks],
  ];
  let cost = 0;
  for (const [at, [a, b]] of pairs.entries()) cost += coordinateCost(a, b, at % 2 === 0 ? "a" : "1");
  if (pairs.every(([a, b, count]) => a === ANY || a === b || a + b === count - 1))
    cost = Math.min(cost, COSTS.mirrored);
  if (
    coordinateCost(toFile, geometry.fileOf[to], "a") + coordinateCost(toRank, geometry.rankOf[to], "1") ===
    cost
  )
    cost = Math.min(cost, COSTS.wrongSquare);
  // Naming the wrong one of two pieces is the commonest slip of all.
  if (cost > 0 && written.to === to && written.role === role && role !== PAWN)
    cost = Math.min(cost, COSTS.wrongTwin);
  if (written.role !== role && written.role !== NO_ROLE)
    cost += COSTS.oneCharacter + (role === PAWN || written.role === PAWN ? 1 : 0);
  if (!written.isDrop && written.promotion !== newRoleOf(move))
    cost += written.promotion === NO_ROLE ? 1 : COSTS.oneCharacter;
  // The true move would have needed its file or rank, which is one more thing left out.
  const lacksOrigin =
    cost < 2 * COSTS.oneCharacter &&
    role !== PAWN &&
    !written.isDrop &&
    written.fromFile === ANY &&
    written.fromRank === ANY;
  return cost + (lacksOrigin && disambiguation(position, move) !== "" ? 2 : 0);
}

/** The same by letters alone, for a word that may not even be a move. */
export function typingCost(position: Position, word: string, move: Move): number {
  const plain = (text: string): string => text.replace(/[x+#=]/g, "");
  return 0.5 + ofLetters(spellingCost(plain(word), plain(writeBareSan(position, move))));
}

/** To signal the result, players put the kings in the centre, and an electronic board records that. */
export const centresKing = ({ geometry }: Position, written: WrittenMove | undefined): boolean =>
  written?.role === KING && written.to !== NO_SQUARE && /^[de][45]$/.test(geometry.nameOf(written.to));
