import { type Fen, startPosition } from "../../../chess/fen/fen";
import type { Square } from "../../../chess/geometry";
import { EMPTY } from "../../../chess/piece";
import type { Position } from "../../../chess/position";
import { replace, type Span } from "../../../text/span";
import { choice, type Fix } from "../../rule";

/** The letter of the piece on a square; without one, the whole board. */
export function letterOn({ board, fields, span }: Fen, square: Square | undefined): Span {
  const start = square && board?.offsets.get(square);
  return start === undefined ? (fields.board ?? span) : { start, end: start + 1 };
}

/** A side can never have more than it started with. */
export function startOf({ variant }: Fen): Position {
  const start = startPosition(variant);
  if (!start.pockets?.some(Boolean)) return start;
  // Pieces that are still to be placed count as on the board.
  const placed = start.clone();
  const free = start.geometry.squares.filter((square) => start.board[square] === EMPTY);
  start.pockets.forEach((count, piece) =>
    free.splice(0, count).forEach((square) => (placed.board[square] = piece)),
  );
  return placed;
}

export const giveMove = (turn: Span, letter: "w" | "b"): Fix =>
  choice(`Give ${letter === "w" ? "White" : "Black"} the move`, replace(turn, letter));

export const switchTurn = ({ fields: { turn } }: Fen): Fix[] =>
  turn ? [giveMove(turn, turn.text.toLowerCase() === "w" ? "b" : "w")] : [];
