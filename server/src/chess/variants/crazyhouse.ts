import { DROP, fromOf, kindOf, newRoleOf, ORDINARY, toOf } from "../move";
import { EMPTY, NO_ROLE, PAWN, pieceOf, roleOf } from "../piece";
import type { Variant } from "../variant";
import { standard } from "./standard";

export const crazyhouse: Variant = {
  ...standard,
  name: "Crazyhouse",
  aliases: ["zh", "house"],
  startFen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1",
  hasPockets: true,
  limits: { ...standard.limits, sharesMaterial: true },
  // Eight letters after the last slash are more likely a rank too many than a pocket.
  recognizes: ([board]) => /^[^/]*(?:\/[^/]*){7}(?:\[[a-z-]*\]|\/(?![a-z]{8}$)[pnbrq]+)$/i.test(board),

  forbids(position, move) {
    const isOnBackRank = position.variant.pawns.promotes.some((zone) => zone[toOf(move)]);
    return kindOf(move) === DROP && newRoleOf(move) === PAWN && isOnBackRank
      ? "a pawn cannot be dropped on the first or last rank"
      : undefined;
  },

  /** A promoted piece is marked, since it goes to the pocket as a pawn. */
  afterMove({ pockets, marks, turn }, move, captured) {
    if (!pockets || !marks) return;
    const [from, to] = [fromOf(move), toOf(move)];
    if (captured !== EMPTY) pockets[pieceOf(turn, marks[to] ? PAWN : roleOf(captured))]++;
    if (kindOf(move) !== ORDINARY) return;
    marks[to] = newRoleOf(move) === NO_ROLE ? marks[from] : 1;
    marks[from] = 0;
  },
};
