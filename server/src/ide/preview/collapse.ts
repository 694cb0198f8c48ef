// Which lines of a large game the preview lists in full. Of each other branch it gets the first move.
import type { GameSyntax, Line, MoveNode } from "../../pgn/syntax";
import { cached } from "../../text/cached";

/** In bytes of JSON, roughly. */
const BUDGET = 160_000;
const MOVE_COST = 100;
const BRANCH_COST = MOVE_COST + 70;
const NOTE_COST = 50;

function costOf({ moves }: Line): number {
  let cost = 0;
  for (const { notes, leadingNotes, variations } of moves) {
    cost += MOVE_COST + BRANCH_COST * (variations?.length ?? 0);
    for (const { start, end } of [...leadingNotes, ...notes]) cost += NOTE_COST + end - start;
  }
  return cost;
}

/** As many lines as fit, from the main line down. The cursor has no say in these, so the list holds still. */
const shallowLines = cached((syntax: GameSyntax): ReadonlySet<Line> => {
  const lines = new Set([syntax.mainLine]);
  let spent = costOf(syntax.mainLine);
  for (const line of lines) {
    for (const variation of line.moves.flatMap(({ variations }) => variations ?? [])) {
      // Its first move is paid for.
      const cost = costOf(variation) - MOVE_COST;
      if (spent + cost > BUDGET) continue;
      spent += cost;
      lines.add(variation);
    }
  }
  return lines;
});

interface OpenLines {
  has(line: Line): boolean;
  /** The same for as long as the same lines are open. */
  key: string;
}

/** The shallow lines, and those that lead to the cursor. */
export function openLines(syntax: GameSyntax, current: MoveNode | undefined): OpenLines {
  const shallow = shallowLines(syntax);
  const entered = new Set<Line>();
  for (let line = current?.line; line && !shallow.has(line); line = line.replaces?.line) entered.add(line);
  return {
    has: (line) => shallow.has(line) || entered.has(line),
    key: entered.size > 0 ? `:${current?.line.moves[0].index}` : "",
  };
}
