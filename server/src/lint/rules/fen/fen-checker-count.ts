import { piecesOn } from "../../../chess/illegal/why-illegal";
import { canHaveBeenChecked } from "../../../chess/retro";
import { type FenRule, SKIPPED } from "../../rule";
import { checkersOf } from "./checkers";
import { letterOn } from "./squares";

export const fenCheckerCount: FenRule = {
  name: "fen-checker-count",
  level: "error",
  passes: "At most two pieces give check",
  finds: "A check by three or more pieces.",
  example: "4k3/8/3N4/7B/8/8/4R3/4K3 b - - 0 1",
  checkFen(fen) {
    const { position } = fen;
    const king = position?.kings[position.turn];
    if (!position || !king || !fen.knowsTurn) return SKIPPED;
    const checkers = checkersOf(position, position.turn);
    const { mostCheckers } = fen.variant.limits;
    // Among hexagons, a capture en passant can open two lines and give check itself.
    if (
      checkers.length <= mostCheckers ||
      (position.geometry.shape !== "square" && canHaveBeenChecked(position))
    )
      return undefined;
    const rule =
      mostCheckers === 0
        ? `There are no checks in ${fen.variant.name}.`
        : "One move can give at most two checks.";
    const message = `The king on ${position.geometry.nameOf(king)} is in check from ${piecesOn(position, checkers)}. ${rule}`;
    return { at: letterOn(fen, king), message, squares: [king, ...checkers] };
  },
};
