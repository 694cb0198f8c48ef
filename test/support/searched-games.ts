// Games that reach one position by different move orders, and games that must not be taken for them.
import { game } from "./fixtures";

export const ROOKS = "4k2r/8/8/8/8/8/4P2n/4K2R w - - 0 1";
export const GAMES = [
  game("1. e4 e6 2. d4 d5 1-0", { White: "Réti, Richard", ECO: "C00" }),
  game("1.d4   e6 2.e4 *", { Black: "Tal, Mikhail", ECO: "A40" }),
  game("1. d4 d5 (1... e6 2. e4) *"),
  game("1. Rxh2 (1. e3) 1... Kd7 *", { SetUp: "1", FEN: ROOKS }),
  game("1. e4 e6 2. d4 *", { Variant: "Atomic" }),
];
