import { markedResult, resultsOf, taggedResult } from "../../analysis/outcome";
import { DOUBLE_FORFEIT } from "../../pgn/results";
import { tagNamed } from "../../pgn/syntax";
import { replace, type Span, textOf } from "../../text/span";
import { quote } from "../../text/wording";
import { type Rule, safe } from "../rule";

export const nonstandardResult: Rule = {
  name: "nonstandard-result",
  level: "warning",
  finds:
    "`½-½`, `1/2`, `0.5-0.5`, `1:0`, `1–0`, `remi` or the double forfeit `0-0`, in the tag or as the marker; `?` in the tag.",
  fix: "Safe: write the standard's spelling, or for `?` copy the marker. None for `0-0`.",
  example: "1. e4 e5 ½-½",
  checkGame(game, report) {
    const { text, result } = game.syntax;
    const valid = resultsOf(game);
    // ½ can touch the last move, and a digit cannot.
    const spaced = (at: Span, marker: string): string =>
      /[\p{L}\d]/u.test(text.charAt(at.start - 1)) ? ` ${marker}` : marker;
    const respell = (at: Span, message: string, meaning = ""): void =>
      report({
        at,
        message,
        fixes: () =>
          valid.includes(meaning) ? [safe(`Write ${meaning}`, replace(at, spaced(at, meaning)))] : [],
      });
    const check = (at: Span, meaning = ""): void => {
      const written = textOf(text, at);
      if (meaning === DOUBLE_FORFEIT)
        respell(
          at,
          "The standard has no result for a double forfeit, so other programs may refuse this one.",
        );
      else if (written !== meaning && valid.includes(meaning))
        respell(at, `${quote(written)} is written ${meaning}.`, meaning);
    };
    const tag = tagNamed(game.syntax, "Result");
    if (tag?.value === "?" && !tag.fault)
      respell(
        tag.valueSpan,
        "The Result tag repeats the marker that ends the game. An unknown result is *.",
        markedResult(game),
      );
    else if (tag && !tag.fault) check(tag.valueSpan, taggedResult(game));
    if (result) check(result, markedResult(game));
  },
};
