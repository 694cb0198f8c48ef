import { PAWN } from "../../../chess/piece";
import type { FenRule } from "../../rule";
import { checkCount } from "./counts";

export const fenPawnCount: FenRule = {
  name: "fen-pawn-count",
  level: "warning",
  passes: "No side has more pawns than it starts with",
  finds: "A side with over 8 pawns.",
  example: "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1",
  checkFen: (fen) => checkCount(fen, "pawns", [PAWN]),
};
