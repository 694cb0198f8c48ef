/** Per game. Each is far above real use, and keeps a damaged file from costing more than its size. */
export const LIMITS = {
  nesting: 500,
  gameLength: 10_000_000,
  tokenLength: 1_000_000,
  /** The longest game that the rules allow has under 18,000 plies. */
  lineLength: 20_000,
} as const;

/** The lexer never looks further than this past a token to decide what that token is. */
export const LOOK_AHEAD = 4096;

/** The longest line of the export format. */
export const LINE_WIDTH = 79;
