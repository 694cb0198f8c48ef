import type { Square } from "../chess/geometry";
import { EMPTY, letterOf } from "../chess/piece";
import { type Diagram, lastMoveSquares } from "./diagram";

/** A board in FEN letters. Brackets show the last move, and exclamation marks the squares at fault. */
export function renderText(diagram: Diagram): string {
  const { position, marked = [], isFlipped } = diagram;
  const { geometry, board } = position;
  const lastMove = lastMoveSquares(diagram);
  const inView = <Item>(items: readonly Item[]): readonly Item[] => (isFlipped ? items.toReversed() : items);
  const cell = (square: Square): string => {
    const letter = board[square] === EMPTY ? "." : letterOf(board[square]);
    return marked.includes(square)
      ? `!${letter}!`
      : lastMove.includes(square)
        ? `[${letter}]`
        : ` ${letter} `;
  };
  const ranks = inView(geometry.rows).map(
    (row) => `${geometry.rankOf[row[0]] + 1} ${inView(row).map(cell).join("")}`,
  );
  return [...ranks, `   ${inView([...geometry.files]).join("  ")}`].map((line) => line.trimEnd()).join("\n");
}
