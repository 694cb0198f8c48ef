import { RequestType } from "vscode-languageserver-protocol";

/** Runs the FEN checklist on any text. */
export const VALIDATE_FEN_REQUEST = new RequestType<ValidateFenParams, FenReport, void>("pgn/validateFen");

export interface ValidateFenParams {
  /** Quotes, stray spaces or a whole FEN tag around the position are understood. */
  text: string;
  variant?: string;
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
  /** The board, with the failing rows' squares marked. Absent if it cannot be drawn. */
  svg?: string;
  /** The variant that the FEN was checked as, and all that can be asked for. */
  variant: string;
  variants: string[];
}
