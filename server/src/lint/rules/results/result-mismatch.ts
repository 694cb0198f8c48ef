import { setValue } from "../../../edit/tags";
import { isPossibleResult, markedResult, taggedResult } from "../../../game/outcome";
import { ARBITER_RESULTS } from "../../../pgn/results";
import { tagNamed } from "../../../pgn/syntax";
import { replace } from "../../../text/span";
import { choice, type Rule } from "../../rule";

export const resultMismatch: Rule = {
  name: "result-mismatch",
  level: "error",
  finds: "A Result tag and a marker that differ.",
  fix: "Choice: change one or the other.",
  example: '[Result "0-1"]\n\n1. e4 1-0',
  fixed: '[Result "1-0"]\n\n1. e4 1-0',
  reads: "form",
  checkHead(game, report) {
    const { result } = game.syntax;
    const tag = tagNamed(game.syntax, "Result");
    const [tagged = "", marked = ""] = [taggedResult(game), markedResult(game)];
    if (
      !tag ||
      !result ||
      tagged === marked ||
      ![tagged, marked].every((value) => isPossibleResult(game, value))
    )
      return;
    // The standard has no marker for such a result, so * is the nearest that other programs can read.
    if (marked === "*" && ARBITER_RESULTS.includes(tagged)) return;
    report({
      at: result,
      message: `The game ends with ${marked}, but its Result tag says ${tagged}.`,
      related: { ...tag.valueSpan, message: "The Result tag." },
      fixes: () => [
        choice(`Change the Result tag to ${marked}`, setValue(tag, marked)),
        choice(`End the game with ${tagged}`, replace(result, tagged)),
      ],
    });
  },
};
