import type { FenEdit, FenReport, FenSetup } from "../../../../server/src/protocol";
import type { FenInput } from "../../fen-panel/messages";

export const ERASER = "eraser";

export interface FenState extends FenInput {
  /** What the server chose before an edit, after which the FEN may no longer show it. `variant` overrides it. */
  keptVariant?: string;
  /** Counts the times that the panel was filled. Each starts a new undo history. */
  fills: number;
  /** Those not yet answered. Each needs the text that the one before it gives, so only the first has been sent. */
  edits: FenEdit[];
  /** The last that came. */
  report?: FenReport;
  /** That report is about a text with nothing in it. */
  isBlank?: boolean;
  /** A newer report is on its way. */
  isChecking?: boolean;
  /** The last request got none. */
  hasFailed?: boolean;
  /** What a click on the board applies: a spare piece's letter, or `ERASER`. */
  tool?: string;
  /** Counts what makes the board let go of a piece that it has lifted. */
  interruptions: number;
  /** How copying this text went. */
  copied?: "Copied" | "Could not copy";
}

export const hasText = ({ text }: FenInput): boolean => text.trim() !== "";

/** The controls as they will be once `edits` are answered, so that none springs back meanwhile. */
export function setupAfter(setup: FenSetup, edits: FenEdit[]): FenSetup {
  const next = structuredClone(setup);
  for (const edit of edits) {
    if (edit.type === "turn") next.turn = edit.turn;
    if (edit.type === "enPassant") next.enPassant = edit.square;
    for (const choice of next.castling)
      if (edit.type === "castling" && edit.right === choice.right) choice.isOn = edit.isOn;
    for (const piece of next.pieces)
      if (edit.type === "pocket" && edit.piece === piece.letter) piece.inPocket = edit.count;
  }
  return next;
}

/** Likewise the piece on a square, so that quick keys and clicks do what slow ones would. */
export function pieceAfter(
  edits: FenEdit[],
  square: string,
  shownOn: (square: string) => string | undefined,
): string | undefined {
  const last = edits.at(-1);
  const before = (name: string): string | undefined => pieceAfter(edits.slice(0, -1), name, shownOn);
  if (!last) return shownOn(square);
  if (last.type === "clear") return undefined;
  if (last.type === "put" && last.square === square) return last.piece;
  if (last.type === "remove" && last.square === square) return undefined;
  if (last.type === "move" && last.from === square) return undefined;
  return before(last.type === "move" && last.to === square ? last.from : square);
}
