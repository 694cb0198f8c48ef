// The one way to go through moves with their positions:
//   for (const { node, move, before } of walk(playedMoves(syntax, replay))) sans[node.index] = writeSan(before, move);
import { Move, NO_MOVE } from "../chess/move";
import { moveNumberOf, writeSan } from "../chess/notation/san";
import type { Position } from "../chess/position";
import { GameSyntax, type MoveNode, pathTo, previousMove } from "../pgn/syntax";
import { alternativesTo, moveAfter } from "./branches";
import type { Replay } from "./replay";

/** Moves that branch: those of a replayed text, or of a detached tree. */
export interface Branches<Node> {
  start: Position;
  /** The moves that can follow a node, or the start. The main one comes first. */
  next(node: Node | undefined): readonly Node[];
  moveOf(node: Node): Move;
  /** The alternative within whose variation this one is to be visited, if not beside the main move. */
  nestedIn?(node: Node): Node | undefined;
}

export interface Step<Node> {
  node: Node;
  move: Move;
  before: Position;
  after: Position;
  /** How many variations are open around the move. */
  depth: number;
  startsVariation: boolean;
}

/** By the move that they stand behind, the variations among some alternatives. */
export function variationsAmong<Node>(
  alternatives: readonly Node[],
  nestedIn: Branches<Node>["nestedIn"],
): Map<Node, Node[]> {
  const variations = new Map(alternatives.map((node) => [node, [] as Node[]]));
  for (const node of alternatives.slice(1)) variations.get(nestedIn?.(node) ?? alternatives[0])?.push(node);
  return variations;
}

/** Visits each move in the order of PGN: a move, its variations, then the rest of its line. */
export function* walk<Node>({ start, next, moveOf, nestedIn }: Branches<Node>): Generator<Step<Node>> {
  const stepTo = (node: Node, before: Position, depth: number, startsVariation: boolean): Step<Node> => {
    const move = moveOf(node);
    return { node, move, before, after: before.after(move), depth, startsVariation };
  };
  // A step is here twice: to be visited, and then to be continued from.
  const stack: [Step<Node>, "visit" | "continue"][] = [];
  const push = (step: Step<Node>, variationsOf?: Map<Node, Node[]>): void => {
    stack.push([step, "continue"]);
    for (const other of variationsOf?.get(step.node)?.reverse() ?? [])
      push(stepTo(other, step.before, step.depth + 1, true), variationsOf);
    stack.push([step, "visit"]);
  };
  const branchFrom = (node: Node | undefined, position: Position, depth: number): void => {
    const moves = next(node);
    if (moves.length === 0) return;
    push(
      stepTo(moves[0], position, depth, false),
      moves.length > 1 ? variationsAmong(moves, nestedIn) : undefined,
    );
  };
  branchFrom(undefined, start, 0);
  for (let top = stack.pop(); top; top = stack.pop()) {
    const [step, task] = top;
    if (task === "visit") yield step;
    else branchFrom(step.node, step.after, step.depth);
  }
}

export const wasPlayed = (replay: Replay, node: MoveNode): boolean => replay.moves[node.index] !== NO_MOVE;

/** Every move of a game that was played. */
export const playedMoves = (syntax: GameSyntax, replay: Replay): Branches<MoveNode> => ({
  start: replay.start,
  next(node) {
    const following = moveAfter(syntax, node);
    return following ? alternativesTo(following).filter((move) => wasPlayed(replay, move)) : [];
  },
  moveOf: (node) => replay.moves[node.index],
});

/** The moves from the start up to and including one that was played. */
export function movesUpTo(replay: Replay, last: MoveNode | undefined): Branches<MoveNode> {
  const path = pathTo(last);
  const following = new Map<MoveNode | undefined, MoveNode[]>(
    path.map((node, index) => [path[index - 1], [node]]),
  );
  return {
    start: replay.start,
    next: (node) => following.get(node) ?? [],
    moveOf: (node) => replay.moves[node.index],
  };
}

/** The position after a move that was played; without a move, the start. */
export function positionAfter(replay: Replay, node: MoveNode | undefined): Position {
  let position = replay.start.clone();
  for (const { after } of walk(movesUpTo(replay, node))) position = after;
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
  const position = positionAfter(replay, previousMove(node));
  return `${moveNumberOf(position)} ${writeSan(position, replay.moves[node.index])}`;
}
