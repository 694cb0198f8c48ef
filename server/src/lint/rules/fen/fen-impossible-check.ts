import { piecesOn } from "../../../chess/illegal/why-illegal";
import { canHaveBeenChecked } from "../../../chess/retro";
import { type FenRule, SKIPPED } from "../../rule";
import { checkersOf } from "./checkers";
import { letterOn } from "./squares";

export const fenImpossibleCheck: FenRule = {
  name: "fen-impossible-check",
  level: "warning",
  passes: "Some last move can have given any double check",
  finds: "A double check that no last move can have given.",
  example: "4k3/8/3N1N2/8/8/8/8/4K3 b - - 0 1",
  checkFen(fen) {
    const { position } = fen;
    const king = position?.kings[position.turn];
    if (!position || !king || !fen.knowsTurn) return SKIPPED;
    const checkers = checkersOf(position, position.turn);
    if (checkers.length > 2 || fen.variant.limits.mostCheckers !== 2) return SKIPPED;
    if (checkers.length < 2 || canHaveBeenChecked(position)) return undefined;
    const message = `No one move can have checked the king on ${position.geometry.nameOf(king)} with both ${piecesOn(position, checkers)}.`;
    return { at: letterOn(fen, king), message, squares: [king, ...checkers] };
  },
};
