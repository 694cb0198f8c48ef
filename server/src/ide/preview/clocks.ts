import type { Game } from "../../game/game";
import { clockOf } from "../../pgn/annotations/scores";
import { type MoveNode, pathTo } from "../../pgn/syntax";

/** Each side's latest reading on the way to a move. A side that has not moved yet shows its first. */
export function clocksAt({ syntax, replay }: Game, node: MoveNode | undefined): (number | null)[] {
  const path = pathTo(node);
  return [0, 1].map((side) => {
    const isOwn = (_: MoveNode, ply: number): boolean => (ply + (replay?.start.turn ?? 0)) % 2 === side;
    const own = path.filter(isOwn);
    const timed = own.findLast((move) => clockOf(syntax, move) !== undefined);
    const source = own.length > 0 ? timed : syntax.mainLine.moves.find(isOwn);
    return (source && clockOf(syntax, source)) ?? null;
  });
}
