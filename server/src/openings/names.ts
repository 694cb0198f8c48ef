// An opening is named by the last position on the way that has a name, so the move order does not matter.
import { keyOf } from "../chess/key";
import { type GameHead, hasMoves, startSpanOf } from "../game/game";
import { PositionList } from "../game/position-list";
import { listPositions } from "../game/positions";
import type { Replay } from "../game/replay";
import { wasPlayed } from "../game/walk";
import type { MoveNode } from "../pgn/syntax";
import type { Span } from "../text/span";
import { type Opening, OPENING_PLIES, openingAt } from "./table";

/** A named position of a game. */
interface Named {
  opening: Opening;
  /** The move that reaches it, or what stands for the start. */
  at: Span;
}

const scratch = new PositionList();

function namedAmong(list: PositionList): Named[] {
  const named: Named[] = [];
  for (let index = 0; index < list.count; index++) {
    if (!list.isMainLine(index)) continue;
    if (list.plyOf(index) > OPENING_PLIES) break;
    const opening = openingAt(list.keys[index]);
    if (opening) named.push({ opening, at: list.spanOf(index) });
  }
  return named;
}

/** `path` leads from the start, and counts as far as it was played. */
function namedAlong(replay: Replay, start: Span, path: readonly MoveNode[]): Named[] {
  const named: Named[] = [];
  const position = replay.start.clone();
  const note = (at: Span): void => {
    const opening = openingAt(keyOf(position));
    if (opening) named.push({ opening, at });
  };
  note(start);
  for (const node of path.slice(0, OPENING_PLIES)) {
    if (!wasPlayed(replay, node)) break;
    position.play(replay.moves[node.index]);
    note(node);
  }
  return named;
}

/** The named positions of the main line, in order. */
export function namedPositionsOf(game: GameHead): Named[] {
  // A replayed game may have thousands of variations, which a list of its positions would visit.
  if (hasMoves(game))
    return game.replay ? namedAlong(game.replay, startSpanOf(game.syntax), game.syntax.mainLine.moves) : [];
  listPositions(game, scratch, OPENING_PLIES);
  return namedAmong(scratch);
}

/** Of the main line. */
export const openingOf = (game: GameHead): Opening | undefined => namedPositionsOf(game).at(-1)?.opening;

/** Of the main line of a list that has been filled. */
export const openingAmong = (list: PositionList): Opening | undefined => namedAmong(list).at(-1)?.opening;

/** Of any line, given as the moves from the start. */
export const openingAlong = (replay: Replay, path: readonly MoveNode[]): Opening | undefined =>
  namedAlong(replay, { start: 0, end: 0 }, path).at(-1)?.opening;

export const labelOf = ({ eco, name }: Opening): string => `${eco} ${name}`;
