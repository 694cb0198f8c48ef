// An edit leaves most variations of a large game as they were, and those need not be played again.
import { type Move, NO_MOVE } from "../chess/move";
import { type GameSyntax, type Line, type MoveNode, spanOfVariation } from "../pgn/syntax";
import { type Span, textOf } from "../text/span";
import { Flaws } from "./flaws";
import type { Replay } from "./replay";

/**
 * The replay of an earlier text from the same start position. The twin of a line is a line of that text that has
 * reached the same position by the same moves.
 */
export class Reuse {
  private readonly flaws: Flaws;

  constructor(
    private readonly syntax: GameSyntax,
    readonly earlierSyntax: GameSyntax,
    readonly earlier: Replay,
  ) {
    this.flaws = new Flaws(earlierSyntax, earlier);
  }

  /** The twin of a move's line once the move is played, if it still has one. */
  twinAfter(twin: Line, { ply }: MoveNode, move: Move): Line | undefined {
    return ply < twin.moves.length && this.earlier.moves[twin.moves[ply].index] === move ? twin : undefined;
  }

  /** The likeliest twin of one of a move's variations. They count from the end where one was added or removed. */
  twinOfVariation(twin: Line, node: MoveNode, index: number): Line | undefined {
    const [variations, earlier] = [node.variations ?? [], twin.moves[node.ply]?.variations ?? []];
    const fromEnd: Line | undefined = earlier[index + earlier.length - variations.length];
    const isShifted =
      earlier.length !== variations.length && fromEnd && this.sharedSpan(variations[index], fromEnd);
    return isShifted ? fromEnd : earlier[index];
  }

  /** Fills in the moves of a variation and of all those in it, if its twin is the same text and had no flaw. */
  copy(variation: Line, twin: Line, into: Move[]): boolean {
    const span = this.sharedSpan(variation, twin);
    if (!span || variation.moves.length === 0 || twin.moves.length === 0 || this.flaws.areIn(span))
      return false;
    const [nodes, earlierNodes] = [this.syntax.moves, this.earlierSyntax.moves];
    const first = variation.moves[0].index;
    const indexShift = twin.moves[0].index - first;
    const shift = span.start - (variation.open?.start ?? 0);
    for (let index = first; index < nodes.length && nodes[index].start + shift < span.end; index++) {
      const node = nodes[index];
      const old: MoveNode | undefined = earlierNodes[index + indexShift];
      const move = this.earlier.moves[index + indexShift];
      // A fault outside the variation can change how the same text is read.
      if (
        node.isInDoubt ||
        old?.start !== node.start + shift ||
        old.end !== node.end + shift ||
        move === NO_MOVE
      ) {
        into.fill(NO_MOVE, first, index);
        return false;
      }
      into[index] = move;
    }
    return true;
  }

  /** Where the twin is in the earlier text, if both are written alike. */
  private sharedSpan(variation: Line, twin: Line): Span | undefined {
    const [span, old] = [spanOfVariation(variation), spanOfVariation(twin)];
    return span && old && textOf(this.syntax.text, span) === textOf(this.earlier.text, old) ? old : undefined;
  }
}
