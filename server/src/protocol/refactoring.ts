import { RequestType } from "vscode-languageserver-protocol";
import type { FileParams, PlacedEdit, TextRange } from "./places";

/** A refactoring is the code action of this kind plus its name, such as `promoteVariation`. */
export const REFACTORING_KIND = "refactor.rewrite.pgn";

/** Asks for a refactoring of all the selections. A code action is told of only one. */
export const REFACTOR_REQUEST = new RequestType<RefactorParams, RefactorResult | null, void>("pgn/refactor");

export interface RefactorParams extends FileParams {
  name: string;
  /** A refactoring that works at the cursor takes the start of the first. */
  ranges: TextRange[];
}

export interface RefactorResult {
  edits: PlacedEdit[];
  /** How many games the edits change. */
  gameCount: number;
}
