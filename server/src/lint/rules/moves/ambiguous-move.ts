import { pieceOn } from "../../../chess/illegal/why-illegal";
import { fromOf } from "../../../chess/move";
import { writeSan } from "../../../chess/notation/san";
import { explain, isAmbiguous } from "../../../game/explanation";
import { replace } from "../../../text/span";
import { choice, type Rule } from "../../rule";

export const ambiguousMove: Rule = {
  name: "ambiguous-move",
  level: "error",
  finds:
    "A move that two pieces can make. A pinned piece does not count. In [descriptive notation](notations.md), only one that the later moves do not settle.",
  fix: "Choice: one of the candidates, or a [repair](repair.md) of an earlier move.",
  example: "1. d4 d5 2. Nf3 Nf6 3. Nd2 *",
  fixed: "1. d4 d5 2. Nf3 Nf6 3. Nfd2 *",
  checkMoveFlaws({ replay, failures }, report) {
    for (const failure of failures.filter(isAmbiguous)) {
      const { node, position, candidates } = failure;
      report({
        at: node,
        message: explain(replay, failure).text,
        fixes: () =>
          candidates.map((move) => {
            const san = writeSan(position, move, replay.language);
            return choice(`Change to ${san} (${pieceOn(position, fromOf(move))})`, replace(node, san));
          }),
      });
    }
  },
};
