import { fromOf, toOf } from "../chess/move";
import type { Drawing } from "../diagram/diagram";
import { explain } from "../game/explanation";
import { silencedRules } from "../game/ignore-lists";
import type { OperandLine, PositionRecord } from "../game/record";
import { citeMove, positionAfter, reachedOnWayTo } from "../game/walk";
import { openingAlong } from "../openings/names";
import { describeConflict } from "../pgn/conflicts";
import { type MoveNode, pathTo, previousMove } from "../pgn/syntax";
import { touches } from "../text/span";
import { excerpt } from "../text/wording";
import { fenScene, withReason } from "./fen-scene";
import type { Scene } from "./scene";

export function operandAt(
  { lines }: PositionRecord,
  offset: number,
): { operand: OperandLine; node: MoveNode } | undefined {
  for (const operand of lines) {
    const node = operand.line.moves.find((move) => touches(move, offset));
    if (node) return { operand, node };
  }
  return undefined;
}

/** The board before an operand's move, with that move as an arrow. */
function operandScene({ operation, replay }: OperandLine, node: MoveNode, base: Scene): Scene {
  const { last, stop } = reachedOnWayTo(replay, node);
  const before = stop ? last : previousMove(node);
  const diagram = { position: positionAfter(replay, before), lastMove: before && replay.moves[before.index] };
  const opening = openingAlong(replay, pathTo(before));
  if (stop)
    return withReason(
      { ...base, diagram, opening, caption: operation.opcode.text },
      explain(replay, replay.failures[0]),
    );
  const move = replay.moves[node.index];
  const arrow: Drawing = {
    from: fromOf(move) || toOf(move),
    to: toOf(move),
    ink: operation.opcode.text === "am" ? "red" : "green",
  };
  return {
    ...base,
    diagram: { ...diagram, drawings: arrow.to ? [arrow] : [] },
    caption: `${operation.opcode.text}: ${citeMove(replay, node)}`,
    opening,
    move: node,
  };
}

export function recordSceneAt(record: PositionRecord, offset: number): Scene | undefined {
  if (record.conflicts)
    return {
      title: "Position",
      caption: "No position",
      problem: describeConflict(record.conflicts[0]),
      steps: {},
    };
  if (!record.fen) return undefined;
  const id = record.operations
    .find(({ opcode }) => opcode.text === "id")
    ?.operands.map(({ text }) => text)
    .join(" ");
  const base = fenScene(
    record.fen,
    id ? excerpt(id.replace(/^"|"$/g, ""), 80) : "Position",
    silencedRules(record),
  );
  const found = operandAt(record, offset);
  return found ? operandScene(found.operand, found.node, base) : base;
}
