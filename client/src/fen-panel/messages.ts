// What the FEN panel and its page say to each other.
import type { FenReport, ValidateFenParams } from "../../../server/src/protocol";

export type FenInput = Omit<ValidateFenParams, "edit">;

export interface FenRequests {
  ready(): void;
  validate(params: ValidateFenParams): FenReport;
  /** True if the FEN is now on the clipboard. */
  copy(input: FenInput): boolean;
}

/** The page starts afresh with this. */
export type FenUpdate = FenInput;
