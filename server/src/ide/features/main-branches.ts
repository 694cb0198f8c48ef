// The variations that are worth a place in the outline.
import { type GameSyntax, type Line, numberedSpan } from "../../pgn/syntax";
import { type Span, textOf } from "../../text/span";
import { excerpt } from "../../text/wording";

const MOST_BRANCHES = 200;
const DEEPEST = 4;
const NAMED_MOVES = 3;

/** It holds on to no tree, so that it is cheap to keep. */
export interface Branch extends Span {
  /** Its first moves, as they are written. */
  name: string;
  firstMove: Span;
  /** With those of the variations in it. */
  moveCount: number;
}

/** The largest first, so that any number of them from the start includes the branches that hold them. */
export function mainBranches({ text, variations }: GameSyntax): Branch[] {
  const sizes = new Map<Line, number>();
  const sizeOf = (line: Line): number => line.moves.length + (sizes.get(line) ?? 0);
  for (const line of variations.toReversed()) {
    const outer = line.replaces?.line;
    if (outer) sizes.set(outer, (sizes.get(outer) ?? 0) + sizeOf(line));
  }
  return variations
    .filter(({ depth, moves, close }) => depth <= DEEPEST && moves.length > 0 && close)
    .map((line) => ({ line, moveCount: sizeOf(line) }))
    .sort((a, b) => b.moveCount - a.moveCount)
    .slice(0, MOST_BRANCHES)
    .flatMap(({ line: { open, close, moves }, moveCount }) => {
      if (!open || !close) return [];
      const words = moves.slice(0, NAMED_MOVES).flatMap((move, ply) => {
        const number = move.number ? textOf(text, move.number) : "";
        // Black's number is there only because of a note or a variation that the name leaves out.
        return [...(number && (ply === 0 || !number.endsWith("..")) ? [number] : []), textOf(text, move)];
      });
      const firstMove = numberedSpan(moves[0]);
      return { start: open.start, end: close.end, name: excerpt(words.join(" "), 60), firstMove, moveCount };
    });
}
