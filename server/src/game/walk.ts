import { NO_MOVE } from "../chess/move";
import { moveNumberOf, writeSan } from "../chess/notation/san";
import type { Position } from "../chess/position";
import { type MoveNode, pathTo } from "../pgn/syntax";
import type { Replay } from "./replay";

export const wasPlayed = (replay: Replay, node: MoveNode): boolean => replay.moves[node.index] !== NO_MOVE;

/** The position after a move that was played; without a move, the start. */
export function positionAfter(replay: Replay, node: MoveNode | undefined): Position {
  const position = replay.start.clone();
  for (const step of pathTo(node)) position.play(replay.moves[step.index]);
  return position;
}

/** The last move of a path that was played, and the first that was not. */
export function reachedOnWayTo(
  replay: Replay,
  node: MoveNode | undefined,
): { last?: MoveNode; stop?: MoveNode } {
  const path = pathTo(node);
  const stop = path.findIndex((step) => !wasPlayed(replay, step));
  return stop < 0 ? { last: node } : { last: path[stop - 1], stop: path[stop] };
}

/** A played move as players cite it, such as "12... Nf6". */
export function citeMove(replay: Replay, node: MoveNode): string {
  const position = replay.start.clone();
  for (const step of pathTo(node).slice(0, -1)) position.play(replay.moves[step.index]);
  return `${moveNumberOf(position)} ${writeSan(position, replay.moves[node.index])}`;
}
