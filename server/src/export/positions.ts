// Positions and moves as lines for other programs.
import { writeFen } from "../chess/fen/fen";
import { canTakeEnPassant } from "../chess/key";
import type { Move } from "../chess/move";
import { writeUci } from "../chess/notation/uci";
import type { Position } from "../chess/position";

/** The en passant square is there only if the capture is legal, so that equal positions get equal fields. */
export const fenOf = (position: Position, omitsCounters = false): string =>
  writeFen(position, { omitsEnPassant: !canTakeEnPassant(position), omitsCounters });

export const epdOf = (position: Position): string => fenOf(position, true);

export function uciLineOf(start: Position, moves: readonly Move[]): string {
  const position = start.clone();
  const words = moves.map((move) => {
    const word = writeUci(position, move);
    position.play(move);
    return word;
  });
  return words.join(" ");
}
