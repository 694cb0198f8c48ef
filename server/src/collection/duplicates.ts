// Finds the copies among all that `dedupe` reads. It keeps none of their text.
import type { Key } from "../chess/key";
import { canHaveCopies, Certainty, certaintyOf, conflictOf, doubtBetween, resultsDiffer } from "./copies";
import { CopyFinder } from "./copy-finder";
import { FEWEST_PLIES } from "./store";
import type { Summary } from "./summary";

/** A game or position that may have copies. */
export interface Copy {
  file: string;
  line: number;
  /** Among all entries of all files. */
  index: number;
  /** Of its text. A copy with the same text has nothing to add. */
  hash: number;
  /** Set once it has a copy: all of them, in their order. */
  copies?: Copy[];
  game?: Summary;
}

/** A repeat that is kept, since only the user can decide. */
export interface Doubt {
  copy: Copy;
  earlier: Copy;
  /** A clause. */
  reason: string;
}

/** Comparing with more would take too long where a file repeats one game all through. */
export const MOST_COMPARED = 16;

export class Duplicates {
  private readonly copies = new Map<Summary | undefined, Copy>();
  private readonly games = new CopyFinder();
  private readonly positions = new Map<Key | string, Copy>();
  /** By their text, the games that are too short to be told from a repeat. */
  private readonly short = new Map<Key | string, Copy>();
  readonly doubts: Doubt[] = [];

  /** For a game that cannot have copies, `key` stands for its text. */
  addGame(copy: Copy, game: Summary, key: Key | string): void {
    copy.game = game;
    this.copies.set(game, copy);
    // A copy without a date fits two games of different days, and must not make them one.
    const fits = (other: Summary): boolean =>
      certaintyOf(game, other) === Certainty.Sure && !resultsDiffer(game, other);
    const fitsAll = (earlier: Summary): boolean =>
      this.copies
        .get(earlier)
        ?.copies?.slice(0, MOST_COMPARED)
        .every((other) => !other.game || fits(other.game)) ?? fits(earlier);
    const match = this.games.match(game, fitsAll);
    const earlier = this.copies.get(match?.earlier);
    if (earlier && match?.certainty === Certainty.Sure) this.join(copy, earlier);
    else if (canHaveCopies(game)) this.noteDoubt(copy, game, match?.earlier);
    else this.addShort(copy, key);
  }

  /** `key` is the same for the lines that are copies. */
  addPosition(copy: Copy, key: Key | string): void {
    const earlier = this.positions.get(key);
    if (earlier) this.join(copy, earlier);
    else this.positions.set(key, copy);
  }

  private noteDoubt(copy: Copy, game: Summary, likeliest: Summary | undefined): void {
    const rival = this.games.rivalOf(game);
    const earlier = this.copies.get(rival ?? likeliest);
    if (earlier?.game)
      this.doubts.push({ copy, earlier, reason: (rival ? conflictOf : doubtBetween)(game, earlier.game) });
  }

  private addShort(copy: Copy, key: Key | string): void {
    const earlier = this.short.get(key);
    if (!earlier?.game || !copy.game?.hasTagsOf(earlier.game)) this.short.set(key, copy);
    else
      this.doubts.push({ copy, earlier, reason: `it has no players, or under ${FEWEST_PLIES} half-moves` });
  }

  private join(copy: Copy, earlier: Copy): void {
    (copy.copies = earlier.copies ??= [earlier]).push(copy);
  }
}
