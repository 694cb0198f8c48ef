import type { Variant } from "../variant";
import { standard } from "./standard";

function isStartArray(rank: string): boolean {
  const hasBishopsOnBothColors = (rank.indexOf("B") + rank.lastIndexOf("B")) % 2 === 1;
  return [...rank].sort().join("") === "BBKNNQRR" && /R.*K.*R/.test(rank) && hasBishopsOnBothColors;
}

const USUAL = "RNBQKBNR";
const misplacedIn = (rank: string): number => [...rank].filter((piece, file) => piece !== USUAL[file]).length;

/** Two pieces swapped on one side of an ordinary board are a slip, though double Chess960 has that array. */
function isShuffled(ranks: string[]): boolean {
  return ranks.every(isStartArray) && misplacedIn(ranks[0]) + misplacedIn(ranks[1]) > 2;
}

export const chess960: Variant = {
  ...standard,
  name: "Chess960",
  aliases: [
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "freestyle",
    "frc",
    "dfrc",
    "doublechess960",
    "wildfr",
  ],
  castlesFromAnywhere: true,
  /** By file letters as castling rights, or by a whole start array that is not the usual one. */
  recognizes([board, , castling = "-"]) {
    if (/^[A-HKQa-hkq]{1,4}$/.test(castling) && /[a-h]/i.test(castling) && board.split("/").length === 8)
      return true;
    const [, black, white] = /^([a-z]{8})\/p{8}\/8\/8\/8\/8\/P{8}\/([A-Z]{8})$/.exec(board) ?? [];
    return castling !== "-" && white !== undefined && isShuffled([white, black.toUpperCase()]);
  },
};
