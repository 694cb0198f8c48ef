// Where the position at the end of a line is played on.
import type { Key } from "../../chess/key";
import type { Game } from "../../game/game";
import { markedResult } from "../../game/outcome";
import { wasPlayed } from "../../game/walk";
import type { MoveNode } from "../../pgn/syntax";
import type { Span } from "../../text/span";
import { type IndexedFiles, type Occurrence, occurrencesOf } from "./occurrences";
import type { PackedPositions } from "./packed-positions";

/** The moves in a span that end a line. A finished game goes on nowhere. */
export function lineEndsIn(game: Game, { start, end }: Span): MoveNode[] {
  const { syntax, replay } = game;
  const isOver = (markedResult(game) ?? "*") !== "*";
  return [...(isOver ? [] : [syntax.mainLine]), ...syntax.variations].flatMap(({ moves }) => {
    const last = moves.at(-1);
    return last && replay && wasPlayed(replay, last) && start <= last.end && last.start <= end ? [last] : [];
  });
}

function haveSamePath(a: PackedPositions, first: number, b: PackedPositions, second: number): boolean {
  let [i, j] = [first, second];
  while (i > 0 && j > 0 && a.keyAt(i) === b.keyAt(j)) [i, j] = [a.parentOf(i), b.parentOf(j)];
  // A game from a FEN has no move order of its own.
  return (i === 0 || j === 0) && a.keyAt(i) === b.keyAt(j);
}

export interface Continuation {
  /** The nearest places that go on from the position: in the same game, in other unfinished ones, or in any. */
  places: Occurrence[];
  /** The first of them is reached by another order of moves. */
  isTransposition: boolean;
  /** Only finished games go on, some by the same order, as they do from every move of a known opening. */
  isCommon: boolean;
}

function continuationOf(own: Occurrence, found: Occurrence[]): Continuation | undefined {
  const { positions } = own.entry;
  const ancestors = new Set<number>();
  for (let index = own.index; index >= 0; index = positions.parentOf(index)) ancestors.add(index);
  // A line that repeats a position does not go on from its own earlier visit.
  const going = found.filter(({ entry, index }) => !(entry === own.entry && ancestors.has(index)));
  const rankOf = ({ entry, file }: Occurrence): number =>
    entry === own.entry ? 0 : entry.header?.result !== "*" ? 3 : file === own.file ? 1 : 2;
  const best = going.reduce((least, place) => Math.min(least, rankOf(place)), Infinity);
  const places = going.filter((place) => rankOf(place) === best);
  if (places.length === 0) return undefined;
  const isSameOrder = ({ entry, index }: Occurrence): boolean =>
    haveSamePath(positions, own.index, entry.positions, index);
  return {
    places,
    isTransposition: !isSameOrder(places[0]),
    isCommon: best === 3 && places.some(isSameOrder),
  };
}

/** One search serves all the ends. */
export function continuationsOf(files: IndexedFiles, ends: Occurrence[]): (Continuation | undefined)[] {
  const keyAt = ({ entry, index }: Occurrence): Key => entry.positions.keyAt(index);
  const byKey = new Map(ends.map((end): [Key, Occurrence[]] => [keyAt(end), []]));
  for (const found of ends.length > 0 ? occurrencesOf(files, byKey.keys()) : [])
    if (found.entry.positions.childrenOf(found.index).length > 0) byKey.get(keyAt(found))?.push(found);
  return ends.map((end) => continuationOf(end, byKey.get(keyAt(end)) ?? []));
}
