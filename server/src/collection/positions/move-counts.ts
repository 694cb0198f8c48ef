// How often each move is played from a position, and with what results.
import { type Key, keyOf } from "../../chess/key";
import { legalMoves } from "../../chess/movegen";
import { writeSan } from "../../chess/notation/san";
import type { Position } from "../../chess/position";
import { DRAW, WINS } from "../../chess/variant";
import type { Steps } from "../../scan/trees";
import type { IndexedEntry } from "./occurrences";
import type { Page } from "./page";

export interface MoveCount {
  san: string;
  /** Those that have the move in any line. */
  games: number;
  /** The results of those that have it in their main line. */
  white: number;
  draws: number;
  black: number;
}

/** By the key of the position that each leads to. */
export const sansFrom = (position: Position): Map<Key, string> =>
  new Map(legalMoves(position).map((move) => [keyOf(position.after(move)), writeSan(position, move)]));

/** Several times as many as any position has moves. */
const SLOTS = 1 << 11;

interface Tally extends MoveCount {
  key: Key;
  /** The last games that it has counted and scored. */
  counted: number;
  scored: number;
}

/** A game counts once for a move, and its result only where the move is in its main line. */
export class MoveCounter {
  /** A hash table, since a Map is slow with keys that are no small integers. */
  private readonly tallies = new Array<Tally | undefined>(SLOTS).fill(undefined);
  /** So that the entries of all pages have different numbers. */
  private entriesBefore = 0;

  /** The move that leads to the position `skipped` does not count. */
  constructor(
    sans: Map<Key, string>,
    private readonly skipped?: IndexedEntry & { index: number },
  ) {
    for (const [key, san] of sans)
      this.tallies[this.slotOf(key)] = {
        key,
        san,
        games: 0,
        white: 0,
        draws: 0,
        black: 0,
        counted: -1,
        scored: -1,
      };
  }

  /** Only the entries that `counts` is true of, if it is given. */
  add(steps: Steps, page: Page, counts?: (entry: number) => boolean): void {
    const skipped = this.skipped?.page === page ? this.skipped : undefined;
    for (let row = 0; row < steps.count; row++) {
      const entry = steps.entryAt(row);
      if (counts && !counts(entry)) continue;
      const tally = this.tallies[this.slotOf(steps.keyAt(row))];
      // A null move or an illegal one is none to play.
      if (!tally || (skipped?.entry === entry && skipped.index === steps.indexAt(row))) continue;
      const game = this.entriesBefore + entry;
      if (tally.counted !== game) tally.games++;
      tally.counted = game;
      if (tally.scored === game || !steps.isMainLine(row)) continue;
      tally.scored = game;
      const result = page.resultOf(entry);
      if (result === WINS[0]) tally.white++;
      else if (result === WINS[1]) tally.black++;
      else if (result === DRAW) tally.draws++;
    }
    this.entriesBefore += page.count;
  }

  /** The most played come first. */
  counts(): MoveCount[] {
    return this.tallies
      .flatMap((tally) => (tally?.games ? tally : []))
      .map(({ san, games, white, draws, black }) => ({ san, games, white, draws, black }))
      .sort((a, b) => b.games - a.games || (a.san < b.san ? -1 : 1));
  }

  private slotOf(key: Key): number {
    let slot = key & (SLOTS - 1);
    while ((this.tallies[slot]?.key ?? key) !== key) slot = (slot + 1) & (SLOTS - 1);
    return slot;
  }
}
