// The moves that the workspace has from a position.
import { type Key, keyOf } from "../../chess/key";
import { legalMoves } from "../../chess/movegen";
import { writeSan } from "../../chess/notation/san";
import type { Position } from "../../chess/position";
import { DRAW, WINS } from "../../chess/variant";
import { eventBesideTitle, finalResultOf, joinFields } from "../../collection/titles";
import type { ExplorerGame, ExplorerMove, ExplorerView } from "../../protocol";
import type { IndexedEntry } from "./indexed-entry";
import {
  fileNameOf,
  type IndexedFiles,
  locationOf,
  type Occurrence,
  occurrencesOf,
  titleAt,
} from "./occurrences";

const MOST_GAMES = 30;

/** By the key of the position that each leads to. */
export const sansFrom = (position: Position): Map<Key, string> =>
  new Map(legalMoves(position).map((move) => [keyOf(position.after(move)), writeSan(position, move)]));

/** Says which moves of an entry do not count, by their offsets. */
type Skip = (entry: IndexedEntry, offset: number) => boolean;

/** A game counts once for a move, and its result only where the move is in its main line. The most played come first. */
export function tallyMoves(found: Occurrence[], sans: Map<Key, string>, isSkipped?: Skip): ExplorerMove[] {
  const tallies = new Map<string, ExplorerMove & { counted?: IndexedEntry; scored?: IndexedEntry }>();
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

function rowOf(occurrence: Occurrence, sans: Map<Key, string>): ExplorerGame {
  const { entry, index, uri } = occurrence;
  const { header } = entry;
  const [next] = entry.positions.childrenOf(index);
  return {
    uri,
    position: locationOf(occurrence).range.end,
    title: titleAt(occurrence),
    details: joinFields(
      " · ",
      ...(header ? [eventBesideTitle(header), header.dateText] : []),
      fileNameOf(uri),
    ),
    result: header ? finalResultOf(header) : "",
    san: next === undefined ? undefined : sans.get(entry.positions.keyAt(next)),
  };
}

/** `own` is the game on the board, which counts for the moves but is not listed. */
export function explore(
  files: IndexedFiles,
  position: Position,
  own: IndexedEntry,
): Omit<ExplorerView, "isComplete"> {
  const found = occurrencesOf(files, [keyOf(position)]);
  const sans = sansFrom(position);
  const others = found.filter(({ entry }, at) => entry !== own && entry !== found[at - 1]?.entry);
  // The user's own lines are few, and come before the latest of a database's games.
  const isOpen = ({ entry }: Occurrence): number => Number(entry.header?.result === "*");
  const dateOf = ({ entry }: Occurrence): string => entry.header?.dateText ?? "";
  const listed = others
    .sort((a, b) => isOpen(b) - isOpen(a) || (dateOf(a) === dateOf(b) ? 0 : dateOf(a) < dateOf(b) ? 1 : -1))
    .slice(0, MOST_GAMES);
  return {
    moves: tallyMoves(found, sans),
    games: listed.map((game) => rowOf(game, sans)),
    gameCount: others.length,
  };
}
