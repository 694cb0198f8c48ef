// How unlikely each slip of the pen is. The unit is that of a mark that does not fit: see scoresheet.ts.
import { CASTLING, DROP, fromOf, kindOf, type Move, newRoleOf, toOf } from "../chess/move";
import { disambiguation, writeBareSan } from "../chess/notation/san";
import { ANY, type WrittenMove } from "../chess/notation/written-move";
import { NO_ROLE, PAWN, roleOf } from "../chess/piece";
import type { Position } from "../chess/position";
import { editDistance } from "../text/wording";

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
  centredKings: 1,
};

/** Mistaking a neighbour or a mirror image is the likelier slip. */
function coordinateCost(written: number, real: number, count: number): number {
  if (written === ANY || written === real) return 0;
  return COSTS.oneCharacter + (Math.abs(written - real) === 1 || written + real === count - 1 ? 0 : 0.2);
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
  for (const [a, b, count] of pairs) cost += coordinateCost(a, b, count);
  if (pairs.every(([a, b, count]) => a === ANY || a === b || a + b === count - 1))
    cost = Math.min(cost, COSTS.mirrored);
  if (
    coordinateCost(toFile, geometry.fileOf[to], files) +
      coordinateCost(toRank, geometry.rankOf[to], ranks) ===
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
  const plain = (text: string): string => text.replace(/[x+#=]/g, "").toLowerCase();
  return 0.5 + COSTS.oneCharacter * editDistance(plain(word), plain(writeBareSan(position, move)));
}
