// A game as plain data: the JSON of `convert`, and the library's games. server/games.schema.json says the same.

/** From White's side: pawns, or moves until mate. */
export type Score = { pawns: number } | { mate: number };

export interface Move {
  /** In English letters, with its + or #. A null move is `--`. */
  san: string;
  /** A null move is `0000`. In Chess960 a castling king takes its own rook. */
  uci: string;
  /** The position after the move. */
  fen: string;
  /** Glyphs by number: 1 is `!`, 2 is `?`. */
  nags: number[];
  /** Without their braces, and with their `[%...]` commands. */
  comments: string[];
  /** Those that introduce the move, such as "Worse is". */
  commentsBefore?: string[];
  /** Those after the closing parenthesis of the variation that this move starts. */
  commentsAfterVariation?: string[];
  /** The seconds that the mover has left, if a comment gives them. */
  clock?: number;
  score?: Score;
  /** The lines that could be played in place of this move. */
  variations: Move[][];
}

export interface Game {
  /** In the order of the file. */
  tags: Record<string, string>;
  /** The titles and comments above the tags or among them. */
  heading?: string[];
  variant: string;
  /** The start position. */
  fen: string;
  /** These two stand before the first move. */
  nags: number[];
  comments: string[];
  /** The main line. */
  moves: Move[];
  result: string;
  /** Only on the `beforeError` of an unreadable game. It cannot be written, since the rest would be lost. */
  isPartial?: boolean;
}

/** What the library gives for a game with an illegal move or a syntax error. */
export interface UnreadableGame {
  /** Those that could be read. */
  tags: Record<string, string>;
  error: string;
  text: string;
  /** The game as far as its text can be read, with `*` for its result. Absent if even that may be misread. */
  beforeError?: Game;
}

/** What it takes to write a move: `san` or `uci`. The rest may be left out. */
export interface MoveInput extends Partial<Omit<Move, "variations">> {
  variations?: MoveInput[][];
}

/** What it takes to write a game. */
export interface GameInput extends Partial<Omit<Game, "moves">> {
  moves: MoveInput[];
}
