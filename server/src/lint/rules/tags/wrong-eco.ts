import { codeIn } from "../../../edit/opening-tags";
import { setValue, valueOf } from "../../../edit/tags";
import { mayCover } from "../../../openings/coverage";
import { labelOf, namedPositionsOf } from "../../../openings/names";
import { tagNamed } from "../../../pgn/syntax";
import { spanOf } from "../../../text/span";
import { choice, type Rule } from "../../rule";

export const wrongEco: Rule = {
  name: "wrong-eco",
  level: "hint",
  finds:
    "An ECO code that no position of the game has. A game that comes near to one, or stops on the way there, " +
    "[is not reported](openings.md#wrong-codes).",
  fix: "A choice: write the code of the last named position of the main line.",
  example: '[ECO "B90"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *',
  fixed: '[ECO "C60"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *',
  checkHead(game, report) {
    const tag = tagNamed(game.syntax, "ECO");
    const code = tag && !tag.fault ? codeIn(tag) : undefined;
    if (!tag || !code || mayCover(code, game)) return;
    const last = namedPositionsOf(game).at(-1);
    if (!last) return;
    const { opening, at } = last;
    report({
      at: valueOf(tag),
      message: `No position of this game has the code ${code}. Its opening is ${labelOf(opening)}.`,
      related: { ...spanOf(at), message: `This move reaches ${opening.eco}.` },
      fixes: () => [choice(`Write ${opening.eco}`, setValue(tag, opening.eco))],
    });
  },
};
