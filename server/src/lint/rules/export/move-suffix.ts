import { spacedNag } from "../../../edit/glyphs";
import { followsMove } from "../../../game/export-format";
import { hasSyntaxError } from "../../../game/outcome";
import { NAG_OF_SIGN } from "../../../pgn/annotations/glyphs";
import { replace, textOf } from "../../../text/span";
import type { Rule } from "../../rule";

export const moveSuffix: Rule = {
  name: "move-suffix",
  level: "off",
  finds: "`!`, `?`, `!!`, `??`, `!?` or `?!` after a move. The export format has NAGs for them.",
  fix: "Safe after a move, in a game without syntax errors: write the NAG.",
  example: "1. e4! *",
  fixed: "1. e4 $1 *",
  checkPlay(game, report) {
    const { text, tokens } = game.syntax;
    const isReadable = !hasSyntaxError(game);
    tokens.forEach((token, index) => {
      const nag = token.kind === "suffix" ? NAG_OF_SIGN.get(textOf(text, token)) : undefined;
      if (nag === undefined) return;
      const edits = [replace(token, spacedNag(text, token, nag))];
      const isSafe = isReadable && followsMove(tokens, index);
      report({
        at: token,
        message: `The export format writes ${textOf(text, token)} as $${nag}.`,
        fixes: () => [{ title: `Write $${nag}`, edits, isSafe }],
      });
    });
  },
};
