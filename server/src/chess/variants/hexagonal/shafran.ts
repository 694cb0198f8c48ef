import { castlingRules, KINGSIDE, QUEENSIDE } from "../../variant";
import { hexagonalPlan, hexagonalVariant } from "./hexagonal";

export const shafran = hexagonalVariant({
  name: "Shafran",
  board: () => hexagonalPlan("9x19v+14-r5=", "abcdefghi", (x, y) => [x, (y + x - 4) / 2]),
  startFen: "kqbnr/bppppp/np5/bp6/rp6P/p6PR/6PB/5PN/PPPPPB/RNBQK w KQkq - 0 1",
  pawns: { pushes: [[0, 2]], captures: [[1, 3]] },
  longSteps: { 2: ["b2 c2 g4 h5", "b6 c7 g9 h9"], 3: ["d2 e2 f3", "d8 e9 f9"] },
  // The bishops' wing takes the place of the kingside.
  castling: (geometry) => [
    castlingRules(
      geometry,
      "e1 i5 a1",
      ["B-O-O", KINGSIDE, "g3", "f2"],
      ["B-O-O-O", KINGSIDE, "h4", "g3"],
      ["Q-O-O", QUEENSIDE, "c1", "d1"],
      ["Q-O-O-O", QUEENSIDE, "b1", "c1"],
    ),
    castlingRules(
      geometry,
      "e10 a6 i10",
      ["B-O-O", KINGSIDE, "c8", "d9"],
      ["B-O-O-O", KINGSIDE, "b7", "c8"],
      ["Q-O-O", QUEENSIDE, "g10", "f10"],
      ["Q-O-O-O", QUEENSIDE, "h10", "g10"],
    ),
  ],
});
