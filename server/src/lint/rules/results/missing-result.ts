import { insertTagsAfter } from "../../../edit/tags";
import { doubtOf } from "../../../game/doubt";
import type { Game } from "../../../game/game";
import { isPossibleResult, resultsOf, taggedResult } from "../../../game/outcome";
import { isUnclosed } from "../../../pgn/annotations/comments";
import { isUnknownResult } from "../../../pgn/results";
import { isGame, isMovetext, tagNamed, type Token } from "../../../pgn/syntax";
import { insert } from "../../../text/span";
import { choice, type Fix, type Rule, safe } from "../../rule";

/** A marker would hide that the end of the game is lost. */
function isCutShort({ syntax }: Game): boolean {
  const plyCount = syntax.mainLine.moves.length;
  return plyCount > 0 && Number(tagNamed(syntax, "PlyCount")?.value) > plyCount;
}

function addMarker(game: Game, last: Token): Fix[] {
  const lastTag = game.syntax.tags.at(-1);
  // Other programs need a blank line between the marker and the next tags.
  const lineEndCount = game.syntax.text.slice(last.end).match(/\r\n|\r|\n/g)?.length ?? 0;
  const blankLines = ["", ""].slice(lineEndCount);
  const add = (result: string, make = isCutShort(game) ? choice : safe): Fix =>
    make(
      `End the game with ${result}`,
      last === lastTag
        ? insertTagsAfter(game.syntax, lastTag, ["", result, ...blankLines])
        : insert(last.end, ` ${result}`),
    );
  const tagged = taggedResult(game);
  const isOpen = isUnknownResult(tagNamed(game.syntax, "Result")?.value ?? "") || tagged === "*";
  // Text that cannot be read, such as "White resigns", may hold the result.
  if (isOpen && !doubtOf(game).moves) return [add("*")];
  if (!isOpen && tagged && resultsOf(game).includes(tagged)) return [add(tagged)];
  // Other programs may refuse 1/2-0 as a marker, and take 0-0 for castling.
  const results = tagged && !isOpen && isPossibleResult(game, tagged) ? [tagged, "*"] : resultsOf(game);
  return results.map((result) => add(result, choice));
}

export const missingResult: Rule = {
  name: "missing-result",
  level: "warning",
  finds: "Moves that do not end with `1-0`, `0-1`, `1/2-1/2` or `*`.",
  fix: "Safe: add the Result tag's value, or else `*`. A choice where the game has text that cannot be read, or seems cut short.",
  example: "1. e4 e5",
  fixed: "1. e4 e5 *",
  checkFlaws(game, report) {
    const { syntax } = game;
    if (syntax.result || !isGame(syntax)) return;
    // The marker may be there, hidden by a comment or written too early.
    if (
      syntax.comments.some((comment) => isUnclosed(syntax.text, comment)) ||
      syntax.rareTokens.some(({ kind }) => kind === "result" || kind === "line-comment")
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
