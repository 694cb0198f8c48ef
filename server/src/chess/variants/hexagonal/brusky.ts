import { pieceOn } from "../../illegal/why-illegal";
import { fromOf } from "../../move";
import { colorBit, EMPTY, opposite, PAWN, roleOf } from "../../piece";
import { castlingRules, KINGSIDE, QUEENSIDE } from "../../variant";
import { hexagonalPlan, hexagonalVariant } from "./hexagonal";

export const brusky = hexagonalVariant(
  {
    name: "Brusky",
    board: () => hexagonalPlan("24x8h+f8+15-23-f9*", "abcdefghijkl", (x, y) => [(x + y - 4) / 2, y]),
    startFen: "rnbkbqbnr/pppppppppp/11/12/12/11/PPPPPPPPPP/RNBQBKBNR w KQkq - 0 1",
    pawns: {
      pushes: [[1, 1]],
      captures: [
        [3, 1],
        [0, 2],
      ],
    },
    longSteps: { 2: ["a2 b2 c2 d2 e2 f2 g2 h2 i2 j2", "c7 d7 e7 f7 g7 h7 i7 j7 k7 l7"] },
    castling: (geometry) => [
      castlingRules(geometry, "f1 i1 a1", ["O-O", KINGSIDE, "h1", "g1"], ["O-O-O", QUEENSIDE, "c1", "d1"]),
      castlingRules(geometry, "g8 d8 l8", ["O-O", KINGSIDE, "e8", "f8"], ["O-O-O", QUEENSIDE, "j8", "i8"]),
    ],
  },
  {
    forbids(position, move) {
      const { board, turn } = position;
      const from = fromOf(move);
      if (roleOf(board[from]) !== PAWN || position.capturedBy(move) !== EMPTY) return undefined;
      const step = position.variant.pawns.pushes[turn].find(
        (push) => board[from + push] & colorBit(opposite(turn)),
      );
      return step === undefined
        ? undefined
        : `${pieceOn(position, from + step)} blocks the pawn in both directions`;
    },
  },
);
