// The board in words, for a screen reader.
import { type Cell, isOnBoard, type Picture } from "./picture";

/** In the order in which a position is read out. */
const ROLES: Record<string, string> = {
  k: "king",
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
  p: "pawn",
};

const sideOf = (piece: string): string => (piece === piece.toLowerCase() ? "Black" : "White");
const placeOf = ({ name }: Cell): string => (isOnBoard(name) ? name : "in hand");

/** Such as "e4, White pawn". */
export const cellInWords = (cell: Cell): string =>
  `${placeOf(cell)}, ${cell.piece ? `${sideOf(cell.piece)} ${ROLES[cell.piece.toLowerCase()]}` : "empty"}`;

/** Such as "White: king e1, pawns a2 b2. Black: king e8." */
export function positionInWords({ cells }: Picture): string {
  const sides = ["White", "Black"].map((side) => {
    const groups = Object.entries(ROLES).flatMap(([letter, role]) => {
      const piece = side === "White" ? letter.toUpperCase() : letter;
      const places = [...cells.values()].filter((cell) => cell.piece === piece).map(placeOf);
      return places.length > 0 ? `${role}${places.length > 1 ? "s" : ""} ${places.sort().join(" ")}` : [];
    });
    return `${side}: ${groups.join(", ") || "no pieces"}.`;
  });
  return sides.join(" ");
}
