import type { Game } from "../../analysis/game";
import { endsUnread, resultsOf, taggedResult } from "../../analysis/outcome";
import { isUnclosed } from "../../pgn/comments";
import { isGame, isMovetext, tagNamed, type Token } from "../../pgn/syntax";
import { insert } from "../../text/span";
import { choice, type Fix, type Rule, safe } from "../rule";
import { insertAfter } from "../tag-edits";

function addMarker(game: Game, last: Token): Fix[] {
  const lastTag = game.syntax.tags.at(-1);
  const add = (result: string, make = safe): Fix =>
    make(
      `End the game with ${result}`,
      last === lastTag ? insertAfter(game.syntax, lastTag, ["", result]) : insert(last.end, ` ${result}`),
    );
  const tagged = taggedResult(game);
  const isOpen = (tagNamed(game.syntax, "Result")?.value ?? "?") === "?" || tagged === "*";
  if (isOpen && !endsUnread(game)) return [add("*")];
  if (!isOpen && tagged && resultsOf(game).includes(tagged)) return [add(tagged)];
  return resultsOf(game).map((result) => add(result, choice));
}

export const missingResult: Rule = {
  name: "missing-result",
  level: "warning",
  finds: "Moves that do not end with `1-0`, `0-1`, `1/2-1/2` or `*`.",
  fix: "Safe: add the Result tag's value, or else `*`. A choice where text that cannot be read ends the game.",
  example: "1. e4 e5",
  isRuledOutBySkim: true,
  checkGame(game, report) {
    const { syntax } = game;
    if (syntax.result || !isGame(syntax)) return;
    // The marker may be there, hidden by a comment or written too early.
    if (
      syntax.comments.some((comment) => isUnclosed(syntax.text, comment)) ||
      syntax.oddments.some(({ kind }) => kind === "result")
    )
      return;
    const at = syntax.tokens.findLast((token) => isMovetext(token) || token.kind === "tag");
    const last = syntax.tokens.findLast((token) => token === at || token.kind === "comment");
    if (!at || !last) return;
    report({
      at,
      message: "The game does not end with a result: 1-0, 0-1, 1/2-1/2, or * if there is none.",
      fixes: () => addMarker(game, last),
    });
  },
};
