import { tagNamed } from "../../pgn/syntax";
import { writeTag } from "../../pgn/tag-pair";
import { removeTidily } from "../../text/lines";
import { choice, type Rule } from "../rule";
import { insertAfter } from "../tag-edits";

export const missingFen: Rule = {
  name: "missing-fen",
  level: "error",
  finds: '`[SetUp "1"]` without a FEN tag.',
  fix: "Choice: remove SetUp, or add a FEN tag to fill in.",
  example: '[SetUp "1"]',
  checkGame({ syntax, variant }, report) {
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
          insertAfter(syntax, setUp, [writeTag("FEN", variant?.startFen ?? "")]),
        ),
      ],
    });
  },
};
