import { BLACK, WHITE } from "../chess/piece";
import type { Position } from "../chess/position";
import { moveNumberOf } from "../chess/san";
import type { GameSyntax, MoveNode } from "../pgn/syntax";

/** What to write before a move: White's number always, and Black's only after an interruption. */
export function numberDue(position: Pick<Position, "moveNumber" | "turn">, isInterrupted: boolean): string {
  return position.turn === WHITE || isInterrupted ? `${moveNumberOf(position)} ` : "";
}

/** Numbers moves by counting, so it holds past an illegal move too. */
export function numbererOf(
  { moves }: GameSyntax,
  start: Position,
): (node: MoveNode, isInterrupted: boolean) => string {
  const plies: number[] = [];
  for (const { index, line, ply } of moves)
    plies[index] = (line.replaces ? plies[line.replaces.index] : start.ply) + ply;
  return ({ index }, isInterrupted) =>
    numberDue(
      { moveNumber: Math.floor(plies[index] / 2), turn: plies[index] % 2 === 0 ? WHITE : BLACK },
      isInterrupted,
    );
}
