// A position of a test suite: does the engine play one of `bm`, and none of `am`?
import { type Move, NO_MOVE } from "../chess/move";
import { writeSan } from "../chess/notation/san";
import type { Position } from "../chess/position";
import { explain } from "../game/explanation";
import type { PositionRecord } from "../game/record";
import { excerpt } from "../text/wording";
import type { Searched } from "./analyst";
import { writeScore } from "./score";

export interface Test {
  id: string;
  best: Move[];
  avoid: Move[];
}

export function testOf({ operations, lines }: PositionRecord): Test | { reason: string; at: number } {
  const id = operations.find(({ opcode }) => opcode.text === "id")?.operands.map(({ text }) => text) ?? [];
  const test: Test = { id: excerpt(id.join(" ").replace(/^"|"$/g, ""), 60), best: [], avoid: [] };
  for (const operation of operations) {
    const { opcode } = operation;
    if (opcode.text !== "bm" && opcode.text !== "am") continue;
    const replays = lines.filter((line) => line.operation === operation).map(({ replay }) => replay);
    if (replays.length === 0) return { reason: `Its ${opcode.text} names no move.`, at: opcode.start };
    for (const replay of replays) {
      const [move = NO_MOVE] = replay.moves;
      if (move === NO_MOVE)
        return { reason: explain(replay, replay.failures[0]).text, at: replay.failures[0].node.start };
      (opcode.text === "bm" ? test.best : test.avoid).push(move);
    }
  }
  return test;
}

/** Undefined where nothing is asked. */
export function isSolved({ best, avoid }: Test, move: Move): boolean | undefined {
  if (best.length + avoid.length === 0) return undefined;
  return !avoid.includes(move) && (best.length === 0 || best.includes(move));
}

/** Such as "Qg6 (#2), bm Qg6". */
export function describeAnswer(position: Position, test: Test, { best, lines }: Searched): string {
  const operation = (opcode: string, moves: Move[]): string[] =>
    moves.length > 0 ? [[opcode, ...moves.map((move) => writeSan(position, move))].join(" ")] : [];
  // The last exact score may be that of a move that the engine then gave up.
  const line = lines.find(({ moves }) => moves[0] === best);
  const played = writeSan(position, best) + (line ? ` (${writeScore(line.score)})` : "");
  return [played, ...operation("bm", test.best), ...operation("am", test.avoid)].join(", ");
}
