import { setValue, valueOf } from "../../../edit/tags";
import { doubtOf } from "../../../game/doubt";
import type { GameHead } from "../../../game/game";
import { isPossibleResult, markedResult, resultsOf, taggedResult } from "../../../game/outcome";
import { ARBITER_RESULTS, DOUBLE_FORFEIT, isForfeit, isUnknownResult } from "../../../pgn/results";
import { type Tag, tagNamed } from "../../../pgn/syntax";
import { replaceWord } from "../../../text/edits";
import { type Edit, type Span, textOf } from "../../../text/span";
import { quote } from "../../../text/wording";
import { type Problem, type Report, type Rule, safe, safeIf } from "../../rule";

function unknownResult(game: GameHead, tag: Tag): Problem {
  const marked = markedResult(game) ?? "";
  return {
    at: valueOf(tag),
    message: "The Result tag should repeat the result that follows the moves. An unknown result is *.",
    fixes: () =>
      isPossibleResult(game, marked)
        ? [safeIf(!doubtOf(game).moves, `Write ${marked}`, setValue(tag, marked))]
        : [],
  };
}

function checkSpelling(game: GameHead, at: Span, meaning: string, write: () => Edit, report: Report): void {
  const written = textOf(game.syntax.text, at);
  if (ARBITER_RESULTS.includes(meaning)) {
    const what = meaning === DOUBLE_FORFEIT ? "a double forfeit" : "half a point against none";
    const isRespelled = written !== meaning && meaning !== DOUBLE_FORFEIT;
    report({
      at,
      message: `The standard has no result for ${what}, so other programs may refuse this one.`,
      fixes: () => (isRespelled ? [safe(`Write ${meaning}`, write())] : []),
    });
  }
  if (written === meaning || !resultsOf(game).includes(meaning)) return;
  // The standard's spelling no longer says that the game was not played.
  const isSafe = !isForfeit(written);
  report({
    at,
    message: `${quote(written)}${isSafe ? "" : ", a win by forfeit,"} is written ${meaning}.`,
    fixes: () => [safeIf(isSafe, `Write ${meaning}`, write())],
  });
}

export const nonstandardResult: Rule = {
  name: "nonstandard-result",
  level: "warning",
  finds:
    "`½-½`, `1/2`, `0.5-0.5`, `1:0`, `1–0`, `remi`, the forfeits `+/-` and `-:+`, or an arbiter's `1/2-0`, `0-1/2` and `0-0`, in the tag or as the marker; `?` or nothing in the tag.",
  fix: "Safe: write the standard's spelling, or for `?` copy the marker. A choice for a forfeit. `1/2-0`, `0-1/2` and `0-0` stay, since no standard result gives the same points.",
  example: "1. e4 e5 ½-½",
  fixed: "1. e4 e5 1/2-1/2",
  reads: "form",
  checkHead(game, report) {
    const { text, result } = game.syntax;
    const tag = tagNamed(game.syntax, "Result");
    const [tagged, marked] = [taggedResult(game), markedResult(game)];
    if (tag && !tag.fault) {
      if (tagged) checkSpelling(game, tag.valueSpan, tagged, () => setValue(tag, tagged), report);
      else if (isUnknownResult(tag.value)) report(unknownResult(game, tag));
    }
    if (result && marked)
      checkSpelling(game, result, marked, () => replaceWord(text, result, marked), report);
  },
};
