// How often each move is played from a position, and with what results.
import { type Key, keyOf } from "../../chess/key";
import { legalMoves } from "../../chess/movegen";
import { writeSan } from "../../chess/notation/san";
import type { Position } from "../../chess/position";
import { DRAW, WINS } from "../../chess/variant";
import type { IndexedEntry } from "./indexed-entry";
import type { Occurrence } from "./occurrences";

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

/** Says which moves of an entry do not count, by their offsets. */
type Skip = (entry: IndexedEntry, offset: number) => boolean;

/** A game counts once for a move, and its result only where the move is in its main line. The most played come first. */
export function countMoves(found: Occurrence[], sans: Map<Key, string>, isSkipped?: Skip): MoveCount[] {
  const tallies = new Map<string, MoveCount & { counted?: IndexedEntry; scored?: IndexedEntry }>();
  for (const { entry, index } of found) {
    const { positions } = entry;
    const result = entry.header?.result;
    for (const child of positions.childrenOf(index)) {
      // A null move or an illegal one is none to play.
      const san = sans.get(positions.keyAt(child));
      if (!san || isSkipped?.(entry, positions.offsetOf(child))) continue;
      const tally = tallies.get(san) ?? { san, games: 0, white: 0, draws: 0, black: 0 };
      tallies.set(san, tally);
      if (tally.counted !== entry) tally.games++;
      tally.counted = entry;
      if (tally.scored === entry || !positions.isMainLine(child)) continue;
      tally.scored = entry;
      if (result === WINS[0]) tally.white++;
      else if (result === WINS[1]) tally.black++;
      else if (result === DRAW) tally.draws++;
    }
  }
  return [...tallies.values()]
    .map(({ san, games, white, draws, black }) => ({ san, games, white, draws, black }))
    .sort((a, b) => b.games - a.games || (a.san < b.san ? -1 : 1));
}
