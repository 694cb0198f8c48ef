import { RequestType } from "vscode-languageserver-protocol";
import type { PlaceParams, TextPosition, TextRange } from "./places";

/** Asks for the board at a place in a document. The answer is a `BoardView`, or null in an empty document. */
export const BOARD_REQUEST = new RequestType<BoardParams, BoardView | null, void>("pgn/board");

export interface BoardParams extends PlaceParams {
  flipped?: boolean;
}

/** Where to put the cursor to step through a game. A step that leads nowhere is absent. */
export interface BoardSteps {
  first?: TextPosition;
  previous?: TextPosition;
  next?: TextPosition;
  last?: TextPosition;
}

/** Every string but `svg` is plain text that may come from the user's file. */
export interface BoardView {
  /** Holds no text from the file, no script and no style. Absent when the position cannot be read. */
  svg?: string;
  fen?: string;
  /** The rules that the game or the settings name, as written if they are unknown. Absent if nothing names any. */
  variant?: string;
  /** The players. */
  title: string;
  /** Such as "After 12... Nf6" or "Start position". */
  caption: string;
  /** Why the board stops short of the cursor, such as an illegal move. */
  problem?: string;
  /** The move that led to the position. */
  range?: TextRange;
  steps: BoardSteps;
}
