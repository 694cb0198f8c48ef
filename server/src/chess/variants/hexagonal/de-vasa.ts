import { castlingRules, KINGSIDE, QUEENSIDE } from "../../variant";
import { hexagonalPlan, hexagonalVariant } from "./hexagonal";

export const deVasa = hexagonalVariant({
  name: "De Vasa",
  board: () => hexagonalPlan("25x9h+f4+18-f13*", "abcdefghi", (x, y) => [(x + y - 8) / 2, y]),
  startFen: "rnbkbqbnr/9/ppppppppp/9/9/9/PPPPPPPPP/9/RNBQBKBNR w KQkq - 0 1",
  pawns: { pushes: [[1, 1]], captures: [[3, 1]] },
  longSteps: { 2: ["a3 b3 c3 d3 e3 f3 g3 h3 i3", "a7 b7 c7 d7 e7 f7 g7 h7 i7"] },
  castling: (geometry) => [
    castlingRules(geometry, "f1 i1 a1", ["O-O", KINGSIDE, "h1", "g1"], ["O-O-O", QUEENSIDE, "c1", "d1"]),
    castlingRules(geometry, "d9 a9 i9", ["O-O", KINGSIDE, "b9", "c9"], ["O-O-O", QUEENSIDE, "g9", "f9"]),
  ],
});
