import type { PlayableMove } from "../../../../server/src/protocol";

export type Ink = "G" | "R" | "B" | "Y";

export interface BoardMove {
  /** These tell it from other moves between the same squares. */
  name?: string;
  svg?: string;
  /** A dropped piece stays, and the board takes no other move, until what this returns has settled. */
  make(): unknown;
}

/** What the user may do on a board, and what comes of it. A board without a mode is only looked at. */
export interface BoardMode {
  /** `piece` is a FEN letter, here and below. */
  canLift(square: string, piece: string | undefined): boolean;
  /** The squares to mark while that piece is lifted. */
  targetsOf?(from: string): string[];
  /** `to` is undefined off the board. Of several moves, the user picks one. */
  movesBetween(from: string, to: string | undefined): BoardMove[];
  /** A click or Enter on a square. True keeps it from the board, which would lift or move a piece. */
  onChoose?(square: string, piece: string | undefined): boolean;
  /** An arrow, or a circle if both ends are the same. */
  onDraw?(from: string, to: string, ink: Ink): unknown;
  /** A right click or Delete on a square. */
  onRemove?(square: string): unknown;
  /** Any other key on a square; true if it meant something. With this, a click gives the board the keys. */
  onKey?(key: string, square: string): boolean;
  /**
   * For a mode that keeps its own moves in order. The board then waits for no answer, and a move that has begun ends
   * when this changes, not when the picture does.
   */
  moveKey?: string;
}

const endsOf = ({ from, to, alsoTo }: PlayableMove): string[] =>
  [to, alsoTo ?? to].filter((end) => end !== from);

/** Legal moves only. `art` has a picture of each piece that a move promotes to. */
export function playingMode(
  { moves, art }: { moves: PlayableMove[]; art: Record<string, string> },
  onMove: (move: PlayableMove) => unknown,
): BoardMode {
  const movesFrom = (square: string): PlayableMove[] => moves.filter(({ from }) => from === square);
  return {
    canLift: (square) => movesFrom(square).length > 0,
    targetsOf: (from) => [...new Set(movesFrom(from).flatMap(endsOf))],
    movesBetween: (from, to) =>
      movesFrom(from)
        .filter((move) => to !== undefined && endsOf(move).includes(to))
        .map((move) => ({
          name: move.san,
          svg: move.promotion && art[move.promotion],
          make: () => onMove(move),
        })),
  };
}
