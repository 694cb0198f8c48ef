// A position and its legal moves as plain data, for the library.

export type Color = "white" | "black";
export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export interface LegalMove {
  /** In English letters, with its + or #. */
  san: string;
  uci: string;
  /** A drop has none. */
  from?: string;
  /** In Chess960 a castling king goes to its own rook, as in `uci`. */
  to: string;
  piece: Role;
  /** The piece that is taken. */
  capture?: Role;
  promotion?: Role;
  castling?: "kingside" | "queenside";
  enPassant?: true;
  /** The position after the move. */
  fen: string;
}

/** A move as it is written, or by its squares. `san` wins over `uci`, and both over the squares. */
export type MoveToPlay =
  string | { san: string } | { uci: string } | { from: string; to: string; promotion?: Role };

export interface Ending {
  /** `variant` is an end that standard chess lacks, such as a third check. */
  reason:
    | "checkmate"
    | "stalemate"
    | "variant"
    | "insufficient-material"
    | "fivefold-repetition"
    | "seventy-five-moves";
  result: string;
}

export interface Position {
  variant: string;
  fen: string;
  turn: Color;
  /** Whether the side to move is in check. */
  inCheck: boolean;
  /** By square. */
  pieces: Record<string, { color: Color; piece: Role }>;
  /** How the game has ended, if it has. */
  ending?: Ending;
  /** A draw that can be claimed in a game that has not ended. */
  claimableDraw?: "threefold-repetition" | "fifty-moves";
  /** The move that `playMove` played to get here. */
  lastMove?: LegalMove;
  /** The earlier positions that could be repeated, as FENs without counters. */
  history: string[];
}

/** A FEN, or a position. */
export type PositionInput = string | (Pick<Position, "fen"> & Partial<Pick<Position, "variant" | "history">>);
