// The custom messages. This is all that the client imports from the server.

/** A place in a document, as in LSP: both numbers count from 0. */
export interface TextPosition {
  line: number;
  character: number;
}

export interface TextRange {
  start: TextPosition;
  end: TextPosition;
}

export interface InitializationOptions {
  /** The client shows images in hovers. Without this, a hover holds a text board. */
  hoverImages?: boolean;
  /** Where a diagnostic links to, with `{rule}` for its rule. By default, the installed rules page. */
  ruleLink?: string;
  /** The client answers `READ_FILE_REQUEST`. */
  readsFiles?: boolean;
}

/** From the server, for a configuration file that it cannot reach. The answer is its text, or null. */
export const READ_FILE_REQUEST = "pgn/readFile";

export interface ReadFileParams {
  uri: string;
}

/** Asks for the board at a place in a document. The answer is a `BoardView`, or null in an empty document. */
export const BOARD_REQUEST = "pgn/board";

export interface BoardParams {
  textDocument: { uri: string };
  position: TextPosition;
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

/** Runs the FEN checklist on any text. The answer is a `FenReport`. */
export const VALIDATE_FEN_REQUEST = "pgn/validateFen";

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
