import { type Move, NO_MOVE, NULL_MOVE } from "../../../chess/move";
import { type VariationMerger, variationMerger } from "../../../edit/merge-variation";
import { alternativesTo } from "../../../game/branches";
import { doubtOf } from "../../../game/doubt";
import type { Replay } from "../../../game/replay";
import type { GameSyntax, MoveNode } from "../../../pgn/syntax";
import { spanOf, textOf } from "../../../text/span";
import { quote } from "../../../text/wording";
import { choice, type Fix, type Rule } from "../../rule";

interface Duplicate {
  earlier: MoveNode;
  /** It heads a variation. */
  later: MoveNode;
}

/** scan/assembly/lines.ts must notice all of these. */
function duplicatesIn({ variations, mainLine }: GameSyntax, { moves }: Replay): Duplicate[] {
  const duplicates: Duplicate[] = [];
  const firsts = new Map<Move, MoveNode>();
  for (const line of variations) {
    const root = line.replaces;
    // Each position once: at the first variation of a move that heads no variation itself.
    if (root?.variations?.[0] !== line || (root.ply === 0 && root.line.depth > 0)) continue;
    firsts.clear();
    for (const node of alternativesTo(root)) {
      const move = moves[node.index];
      // A null move only introduces a threat.
      if (move === NO_MOVE || move === NULL_MOVE) continue;
      const earlier = firsts.get(move);
      if (!earlier) firsts.set(move, node);
      else if (earlier !== mainLine.moves.at(-1)) duplicates.push({ earlier, later: node });
    }
  }
  return duplicates;
}

export const duplicateVariation: Rule = {
  name: "duplicate-variation",
  level: "hint",
  finds:
    "Two alternatives that start with the same move. A variation may repeat the last move of the main line, " +
    "to show how play would go on.",
  fix: "A choice, in a game without syntax errors: merge them, so that they part where they differ. Every comment and glyph stays with its move.",
  example: "1. e4 e5 (1... c5 2. Nf3) (1... c5 2. Nc3) *",
  fixed: "1. e4 e5 (1... c5 2. Nf3 (2. Nc3)) *",
  checkFlaws(game, report) {
    const { syntax, replay } = game;
    if (!replay) return;
    let merger: VariationMerger | undefined;
    for (const { earlier, later } of duplicatesIn(syntax, replay)) {
      if ((doubtOf(game).moves?.start ?? Infinity) < later.end) continue;
      const fixes = (): Fix[] => {
        const edits = (merger ??= variationMerger(game))(earlier, later);
        return edits.length > 0 ? [choice("Merge the two lines", ...edits)] : [];
      };
      const other =
        earlier.ply === 0 && earlier.line.depth > 0 ? "an earlier one" : "the line that it branches from";
      report({
        at: spanOf(later),
        message: `This variation starts with ${quote(textOf(syntax.text, later))}, as does ${other}.`,
        related: { ...spanOf(earlier), message: "The same move is here." },
        fixes,
      });
    }
  },
};
