/** Where in a game a search found what it looks for. */
export interface Hit {
  /** The offset of the move that leads there, or of what stands for the start position. */
  at: number;
  /** Counted from the game's start position. */
  ply: number;
  isMainLine: boolean;
}

/** The main line comes first, and then the order of the text. */
export function earlierHit(one: Hit | undefined, other: Hit): Hit {
  if (!one) return other;
  return (one.isMainLine === other.isMainLine ? one.at <= other.at : one.isMainLine) ? one : other;
}
