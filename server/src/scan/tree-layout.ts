// How the position index packs one entry's positions, and what a search of them gives. Both languages read this file.

/**
 * A tree starts with 32 bits: its size in bytes, shifted by `SIZE_SHIFT`, and these flags. A proven game goes on with
 * its summary, its start if it has its own, and its moves. Any other entry has a `KEYED_SIZE` for each position.
 */
export const enum TreeFlag {
  IsKeyed = 1,
  HasOwnStart = 2,
  HasVariations = 4,
}
export const SIZE_SHIFT = 3;
export const HEAD_SIZE = 4;
/** The key as a float, then twice the parent's index, plus 1 in the main line. */
export const KEYED_SIZE = 12;

/** The 32-bit numbers of a position that was looked for. */
export const enum Hit {
  Entry,
  Index,
  /** Which of the wanted positions it is. */
  Target,
  /** Bits of `HitFlag`. */
  Flags,
  Count,
}

export const enum HitFlag {
  IsMainLine = 1,
  /** A move is played from it. */
  GoesOn = 2,
}

/** The 32-bit numbers of a position that follows a hit. The first two hold its key as a float. */
export const enum Step {
  Entry = 2,
  Index,
  Parent,
  IsMainLine,
  Count,
}

/** A material has this many bits for each piece but the kings: from the pawns up, and White's first. */
export const MATERIAL_BITS = 6;

/** Positions in one search. */
export const MOST_WANTED = 1024;
