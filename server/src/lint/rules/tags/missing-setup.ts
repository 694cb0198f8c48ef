import { insertTagsBefore, nameOf, setValue, valueOf } from "../../../edit/tags";
import { tagNamed } from "../../../pgn/syntax";
import { type Rule, safe } from "../../rule";

export const missingSetup: Rule = {
  name: "missing-setup",
  level: "error",
  finds: 'A FEN tag without `[SetUp "1"]`. Some programs then ignore the position.',
  fix: "Safe: add the tag, or set it to 1.",
  example: '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]',
  fixed: '[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]',
  reads: "form",
  checkHead({ syntax }, report) {
    const fen = tagNamed(syntax, "FEN");
    const setUp = tagNamed(syntax, "SetUp");
    // A FEN tag without a board is a fault of its own, and SetUp would not mend it.
    if (!fen?.value.includes("/") || setUp?.value === "1" || setUp?.fault) return;
    report({
      at: setUp ? valueOf(setUp) : nameOf(fen),
      message:
        'A game with a FEN tag needs [SetUp "1"], or other programs may start from the usual position.',
      fixes: () => [
        setUp
          ? safe('Set SetUp to "1"', setValue(setUp, "1"))
          : safe('Add [SetUp "1"]', insertTagsBefore(fen, ['[SetUp "1"]'])),
      ],
    });
  },
};
