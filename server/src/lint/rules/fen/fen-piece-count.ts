import { ROLES } from "../../../chess/piece";
import type { FenRule } from "../../rule";
import { checkCount } from "./counts";

export const fenPieceCount: FenRule = {
  name: "fen-piece-count",
  level: "warning",
  passes: "No side has more men than it starts with",
  finds: "A side with over 16 men.",
  example: "4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - - 0 1",
  checkFen: (fen) => checkCount(fen, "men", ROLES),
};
