import type { TextPosition } from "./protocol";

/** Asks for the moves that lead to a place, as PGN. The answer is null where there are none to play. */
export const LINE_REQUEST = "pgn/line";

export interface PlaceParams {
  textDocument: { uri: string };
  position: TextPosition;
}

/** Asks where the next (1) or previous (-1) game starts. The answer is a `TextPosition`, or null. */
export const NEIGHBOUR_REQUEST = "pgn/neighbour";

export interface NeighbourParams extends PlaceParams {
  step: 1 | -1;
}

/** A refactoring is the code action of this kind plus its name, such as `promoteVariation`. */
export const REFACTORING_KIND = "refactor.rewrite.pgn";
