import { explain } from "../../../game/explanation";
import type { Rule } from "../../rule";

export const keptIllegalMove: Rule = {
  name: "kept-illegal-move",
  level: "hint",
  finds:
    "An illegal move marked `{[%illegal]}` as really played. The piece is moved as written, and checking goes on. " +
    "`{[%illegal b1]}` also says where it came from. Other programs will still refuse the game.",
  example: "1. d4 e6 2. Nc3 Bb4 3. Ne4 {[%illegal]} *",
  checkMoveFlaws({ replay }, report) {
    for (const failure of replay.kept) {
      report({
        at: failure.node,
        message: `${explain(replay, failure).text} It is kept as played, but other programs will refuse the game.`,
      });
    }
  },
};
