import { explain, isAmbiguous, isUnreadable } from "../../analysis/explanation";
import type { Failure } from "../../analysis/replay";
import { legalMoves } from "../../chess/moves";
import { writeSan } from "../../chess/san";
import { editDistance } from "../../text/edit-distance";
import { replace, spanOf, textOf } from "../../text/span";
import { choice, type Fix, type Rule } from "../rule";

const MOST_SUGGESTIONS = 4;
const bare = (san: string): string => san.replace(/[x+#]|=.?/g, "");

/** The legal moves that one slip of the pen would turn into this one. */
function similarMoves(text: string, { node, position }: Failure): Fix[] {
  const word = bare(textOf(text, node));
  return legalMoves(position)
    .map((move) => writeSan(position, move))
    .map((san) => ({ san, distance: editDistance(bare(san), word) }))
    .filter(({ distance }) => distance <= 1)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ san }) => choice(`Change to ${san}`, replace(node, san)));
}

export const illegalMove: Rule = {
  name: "illegal-move",
  level: "error",
  finds:
    "A move that the rules do not allow, with the reason. Its line stops there, and the lines around it go on. Only mate, stalemate or a variant's own ending stops play.",
  fix: "Choice: a similar legal move.",
  example: "1. d4 e6 2. Nc3 Bb4 3. Ne4 *",
  checkMoves({ replay, failures }, report) {
    for (const failure of failures) {
      if (isAmbiguous(failure) || isUnreadable(failure)) continue;
      const { text, cause } = explain(replay, failure);
      const related = cause && { ...spanOf(cause.node), message: cause.text };
      report({ at: failure.node, message: text, related, fixes: () => similarMoves(replay.text, failure) });
    }
  },
};
