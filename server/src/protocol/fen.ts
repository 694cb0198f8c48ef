import { RequestType } from "vscode-languageserver-protocol";
import type { HoverParams } from "./hover";

/** Runs the FEN checklist on any text. */
export const VALIDATE_FEN_REQUEST = new RequestType<ValidateFenParams, FenReport, void>("pgn/validateFen");

/** Asks for the hover of a FEN in a file of any kind. The answer is null where the file has a hover of its own. */
export const FEN_HOVER_REQUEST = new RequestType<FenHoverParams, string | null, void>("pgn/fenHover");

export interface FenHoverParams extends HoverParams {
  fen: string;
}

export interface ValidateFenParams {
  /** Quotes, stray spaces or a whole FEN tag around the position are understood. */
  text: string;
  variant?: string;
  /** Made before the check, so the report's `fen` is the new position. One that cannot be made changes nothing. */
  edit?: FenEdit;
  flipped?: boolean;
}

/** One step in setting up a position. Pieces are FEN letters, and squares are named as in the SVG. */
export type FenEdit =
  | { type: "put"; piece: string; square: string }
  | { type: "move"; from: string; to: string }
  | { type: "remove"; square: string }
  | { type: "turn"; turn: "w" | "b" }
  | { type: "castling"; right: string; isOn: boolean }
  /** Takes one of `FenSetup.enPassantChoices`, or "-". */
  | { type: "enPassant"; square: string }
  | { type: "pocket"; piece: string; count: number }
  | { type: "clear" }
  | { type: "start" };

export interface SparePiece {
  letter: string;
  /** Such as "White knight". */
  name: string;
  svg: string;
  /** How many are in hand. Absent if the piece cannot be held. */
  inPocket?: number;
}

export interface CastlingChoice {
  /** One of K, Q, k and q. */
  right: string;
  /** Such as "White O-O". */
  name: string;
  isOn: boolean;
  /** Its king and rook are at home. */
  isPossible: boolean;
}

/** What the controls around the board show. It holds no text from the user. */
export interface FenSetup {
  /** White's, and then Black's. */
  pieces: SparePiece[];
  /** Absent if the text does not say. */
  turn?: "w" | "b";
  /** The rights that the variant has. */
  castling: CastlingChoice[];
  enPassant: string;
  enPassantChoices: string[];
}

export interface FenCheck {
  rule: string;
  status: "passed" | "failed" | "skipped";
  /** What is wrong if the row failed, and otherwise what it checks. */
  message: string;
  squares: string[];
}

export interface FenFix {
  rule: string;
  title: string;
  /** The whole FEN after the fix. */
  fen: string;
}

/** Every string but `svg` is plain text that may come from the user. */
export interface FenReport {
  /** The FEN that was checked, without what was around it. */
  fen: string;
  verdict: "Not a FEN" | "Drawable but not legal" | "Legal position";
  checks: FenCheck[];
  fixes: FenFix[];
  /** The board, with the failing rows' squares marked. Absent if it cannot be drawn, and empty for no text. */
  svg?: string;
  /** Present with the board. */
  setup?: FenSetup;
  /** Says that the variant asked for is unknown. */
  note?: string;
  /** The variant that the FEN was checked as, and all that can be asked for. */
  variant: string;
  variants: string[];
}
