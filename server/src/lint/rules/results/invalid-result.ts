import { setValue, valueOf } from "../../../edit/tags";
import { isPossibleResult, markedResult, resultsOf, taggedResult } from "../../../game/outcome";
import { isUnknownResult } from "../../../pgn/results";
import { tagNamed } from "../../../pgn/syntax";
import { type Edit, replace, type Span } from "../../../text/span";
import { listOf, quote } from "../../../text/wording";
import { choice, type Rule } from "../../rule";

export const invalidResult: Rule = {
  name: "invalid-result",
  level: "error",
  finds: "A result with no meaning in this game.",
  fix: "Choice: one of the results, the marker's first.",
  example: '[Result "2-0"]\n\n1. e4 1-0',
  fixed: '[Result "1-0"]\n\n1. e4 1-0',
  reads: "form",
  checkHead(game, report) {
    const valid = resultsOf(game);
    const marked = markedResult(game) ?? "";
    const check = (at: Span, written: string, meaning: string, write: (result: string) => Edit): void => {
      if (isPossibleResult(game, meaning)) return;
      const options = valid.toSorted((a, b) => Number(b === marked) - Number(a === marked));
      report({
        at,
        message: `${quote(written)} is not a result. It must be ${listOf(valid, "or")}.`,
        fixes: () => options.map((result) => choice(`Change the result to ${result}`, write(result))),
      });
    };
    const tag = tagNamed(game.syntax, "Result");
    const { result: marker } = game.syntax;
    if (tag && !tag.fault && (taggedResult(game) || !isUnknownResult(tag.value)))
      check(valueOf(tag), tag.value, taggedResult(game) ?? "", (result) => setValue(tag, result));
    if (marker && game.variant) check(marker, marked, marked, (result) => replace(marker, result));
  },
};
