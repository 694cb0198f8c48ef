import { lazy } from "../../../text/cached";
import { type BoardPlan, Geometry } from "../../geometry";
import { WHITE } from "../../piece";
import type { Variant } from "../../variant";
import { standard } from "../standard";
import { type HexagonalGame, hexagonalPlan, hexagonalVariant, rowCountOf, rowLengthsOf } from "./hexagonal";

const boardWith = (files: string): BoardPlan =>
  hexagonalPlan("11x21v+15-r5=", files, (x, y) => [x, (y - Math.abs(x - 5)) / 2]);

/** A game on the 91-cell board. Its FEN may also go file by file, and its text may letter the files with a j. */
export function onGlinskisBoard(game: Omit<HexagonalGame, "board">, rules: Partial<Variant> = {}): Variant {
  // The two letterings share one grid, so only the names differ.
  const lettered = lazy((): Variant => ({
    ...plain,
    dialectFor: undefined,
    geometry: new Geometry(boardWith("abcdefghijk")),
  }));
  const plain = hexagonalVariant(
    { ...game, board: () => boardWith("abcdefghikl") },
    {
      mayListFiles: true,
      dialectFor: (moves) => (moves.includes("j") && !moves.includes("l") ? lettered() : undefined),
      ...rules,
    },
  );
  return plain;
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
