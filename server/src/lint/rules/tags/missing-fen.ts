import { insertTagsAfter } from "../../../edit/tags";
import { isFragment } from "../../../game/doubt";
import { numberedSpan, tagNamed } from "../../../pgn/syntax";
import { writeTag } from "../../../pgn/tags/tag-pair";
import { removeTidily } from "../../../text/edits";
import { choice, type Rule } from "../../rule";

export const missingFen: Rule = {
  name: "missing-fen",
  level: "error",
  finds: '`[SetUp "1"]` without a FEN tag, or moves without tags that start in the middle of a game.',
  fix: "Choice: remove SetUp, or add a FEN tag to fill in.",
  example: '[SetUp "1"]\n\n1. e4 *',
  fixed: "\n1. e4 *",
  checkFlaws(game, report) {
    const { syntax, replay } = game;
    const numbered = syntax.mainLine.moves.slice(0, 3).some((node) => node.number);
    if (numbered && replay?.failures.length && isFragment(game)) {
      const [first] = syntax.mainLine.moves;
      report({
        at: numberedSpan(first),
        message:
          "These moves start in the middle of a game. Either they belong to the game above, or they need a FEN tag with their position.",
        spoils: "all",
      });
    }
  },
  reads: "form",
  checkHead({ syntax, variant }, report) {
    const setUp = tagNamed(syntax, "SetUp");
    if (setUp?.value !== "1" || tagNamed(syntax, "FEN")) return;
    report({
      at: setUp,
      message: "SetUp says that the game starts from a set-up position, but there is no FEN tag to give it.",
      spoils: "all",
      fixes: () => [
        choice("Remove the SetUp tag", removeTidily(syntax.text, setUp)),
        choice(
          "Add a FEN tag with the start position",
          insertTagsAfter(syntax, setUp, [writeTag("FEN", variant?.startFen ?? "")]),
        ),
      ],
    });
  },
};
