import { namesOf } from "../../../chess/illegal/why-illegal";
import { COLORS, PAWN } from "../../../chess/piece";
import { type FenRule, SKIPPED } from "../../rule";
import { letterOn, startOf } from "./squares";

export const fenBackRankPawn: FenRule = {
  name: "fen-back-rank-pawn",
  level: "error",
  passes: "No pawn stands on a back rank",
  finds: "A pawn on rank 1 or 8.",
  example: "P3k3/8/8/8/8/8/8/4K3 w - - 0 1",
  checkFen(fen) {
    const { position } = fen;
    if (!position) return SKIPPED;
    const { promotes } = fen.variant.pawns;
    const squares = COLORS.flatMap((color) => {
      // In some games, pawns start on their own back rank.
      const startsThere = startOf(fen)
        .squaresOf(color, PAWN)
        .some((square) => promotes[color ^ 1][square]);
      return position
        .squaresOf(color, PAWN)
        .filter((square) => promotes[color][square] || (promotes[color ^ 1][square] && !startsThere));
    });
    if (squares.length === 0) return undefined;
    const subject = squares.length > 1 ? "Pawns stand" : "A pawn stands";
    return {
      at: letterOn(fen, squares[0]),
      message: `${subject} on ${namesOf(position, squares)}. Pawns never move back, and promote on the last rank.`,
      squares,
    };
  },
};
