import { Geometry } from "../../geometry";
import { WHITE } from "../../piece";
import type { Variant } from "../../variant";
import { standard } from "../standard";
import { type HexagonalGame, hexagonalPlan, hexagonalVariant, rowCountOf, rowLengthsOf } from "./hexagonal";

const boardWith = (files: string): Geometry =>
  new Geometry(hexagonalPlan("11x21v+15-r5=", files, (x, y) => [x, (y - Math.abs(x - 5)) / 2]));

const WITHOUT_J = boardWith("abcdefghikl");
const WITH_J = boardWith("abcdefghijk");

/** A game on the 91-cell board. Its FEN may also go file by file, and its text may letter the files with a j. */
export function onGlinskisBoard(
  game: Omit<HexagonalGame, "geometry">,
  rules: Partial<Variant> = {},
): Variant {
  const plain: Variant = {
    ...hexagonalVariant({ ...game, geometry: WITHOUT_J }),
    mayListFiles: true,
    ...rules,
  };
  // The two letterings share one grid, so only the names differ.
  const lettered: Variant = { ...plain, geometry: WITH_J };
  return {
    ...plain,
    dialectFor: (moves) => (moves.includes("j") && !moves.includes("l") ? lettered : undefined),
  };
}

export const glinski = onGlinskisBoard(
  {
    name: "Glinski",
    aliases: ["hexagonal", "hex"],
    startFen: "b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - 0 1",
    pawns: { pushes: [[0, 2]], captures: [[1, 1]] },
    longSteps: { 2: ["b1 c2 d3 e4 f5 g4 h3 i2 k1", "b7 c7 d7 e7 f7 g7 h7 i7 k7"] },
  },
  {
    results: [...standard.results, "3/4-1/4", "1/4-3/4"],
    stalemate: (turn) => (turn === WHITE ? "1/4-3/4" : "3/4-1/4"),
    // Eleven rows are enough to go by, so that a slip in one of them gets a fitting message.
    recognizes: ([board]) =>
      rowCountOf(board) === 11 && rowLengthsOf(board).filter((length) => length === 8).length < 5,
  },
);
