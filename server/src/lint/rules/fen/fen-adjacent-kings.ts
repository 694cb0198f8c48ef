import { namesOf } from "../../../chess/illegal/why-illegal";
import { KING } from "../../../chess/piece";
import { type FenRule, SKIPPED } from "../../rule";
import { letterOn } from "./squares";

export const fenAdjacentKings: FenRule = {
  name: "fen-adjacent-kings",
  level: "error",
  passes: "The kings do not touch",
  finds: "Kings that stand next to each other.",
  example: "8/8/8/3kK3/8/8/8/8 w - - 0 1",
  checkFen(fen) {
    const { position } = fen;
    if (!position?.kings.every(Boolean) || fen.variant.limits.kingsExplode) return SKIPPED;
    const [white, black] = position.kings;
    if (!position.geometry.reaches(KING, white, black)) return undefined;
    const squares = [white, black];
    return {
      at: letterOn(fen, white),
      message: `The kings on ${namesOf(position, squares)} touch, which no legal move allows.`,
      squares,
      spoils: "all",
    };
  },
};
