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

const BACK_RANKS = /^([a-z]{8})\/p{8}\/8\/8\/8\/8\/P{8}\/([A-Z]{8})$/;

/** Whether a FEN has the pieces on one of their start arrays, before any move. A variant may add empty pockets. */
export function isChess960Start(fen: string): boolean {
  const [board, turn] = fen.trim().split(/\s+/);
  const [, black, white] = BACK_RANKS.exec(board.replace(/\[\]$|\/$/, "")) ?? [];
  return turn === "w" && white !== undefined && [white, black.toUpperCase()].every(isStartArray);
}

/** Which of the five squares left by the bishops and the queen the knights take, in Scharnagl's numbering. */
const KNIGHTS = "NNRKR NRNKR NRKNR NRKRN RNNKR RNKNR RNKRN RKNNR RKNRN RKRNN".split(" ");

function arrayNumbered(number: number): string {
  const pieces = [...(KNIGHTS[Math.floor(number / 96)] ?? "")].toSpliced(Math.floor(number / 16) % 6, 0, "Q");
  const bishops = [(number % 4) * 2 + 1, (Math.floor(number / 4) % 4) * 2];
  return Array.from({ length: 8 }, (_, file) => (bishops.includes(file) ? "B" : pieces.shift())).join("");
}

/** The FEN of a start, given by its number from 0 to 959 or by White's pieces, such as RNBQKBNR. */
export function chess960Start(name: string): string | undefined {
  const rank = /^\d{1,3}$/.test(name) ? arrayNumbered(Number(name)) : name.toUpperCase();
  return isStartArray(rank)
    ? `${rank.toLowerCase()}/pppppppp/8/8/8/8/PPPPPPPP/${rank} w KQkq - 0 1`
    : undefined;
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
    const [, black, white] = BACK_RANKS.exec(board) ?? [];
    return castling !== "-" && white !== undefined && isShuffled([white, black.toUpperCase()]);
  },
};
