// What the explorer shows of a position: the moves played from it, and some of its games.
import { type Key, keyOf } from "../../chess/key";
import type { Position } from "../../chess/position";
import type { IndexedEntry } from "../../collection/positions/indexed-entry";
import { countMoves, sansFrom } from "../../collection/positions/move-counts";
import {
  type IndexedFiles,
  locationOf,
  type Occurrence,
  occurrencesOf,
  titleAt,
} from "../../collection/positions/occurrences";
import { eventBesideTitle, finalResultOf, joinFields } from "../../collection/titles";
import type { ExplorerGame, ExplorerView } from "../../protocol";
import { fileNameOf } from "../../text/uri";

const MOST_GAMES = 30;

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
    moves: countMoves(found, sans),
    games: listed.map((game) => rowOf(game, sans)),
    gameCount: others.length,
  };
}
