import type { Game } from "../../game/game";
import { clockIn, mayHaveClocks } from "../../pgn/annotations/engine-comments";
import { commentsOn } from "../../pgn/annotations/notes";
import { type MoveNode, previousMove } from "../../pgn/syntax";
import { cached } from "../../text/cached";

/** In seconds, White's first. */
type Clocks = readonly (number | null)[];

interface ClockTable {
  start: Clocks;
  /** By `MoveNode.index`. Empty if the game has no clocks. */
  after: Clocks[];
}

/** The cursor moves far more often than the game changes. */
const clockTableOf = cached(({ syntax, replay }: Game): ClockTable => {
  if (!mayHaveClocks(syntax)) return { start: [null, null], after: [] };
  const clockOf = (node: MoveNode | undefined): number | undefined =>
    node && clockIn(syntax, commentsOn(syntax, node));
  const firstMover = replay?.start.turn ?? 0;
  const start = [0, 1].map((side) => clockOf(syntax.mainLine.moves.at(side ^ firstMover)) ?? null);
  const after: Clocks[] = [];
  const movers: number[] = [];
  for (const node of syntax.moves) {
    const previous = previousMove(node);
    const mover = previous ? movers[previous.index] ^ 1 : firstMover;
    const before = previous ? after[previous.index] : start;
    const seconds = clockOf(node);
    movers.push(mover);
    after.push(seconds === undefined ? before : before.with(mover, seconds));
  }
  return { start, after };
});

/** Each side's latest reading on the way to a move. A side that has not moved yet shows its first. */
export function clocksAt(game: Game, node: MoveNode | undefined): (number | null)[] {
  const table = clockTableOf(game);
  return [...((node && table.after.at(node.index)) ?? table.start)];
}
