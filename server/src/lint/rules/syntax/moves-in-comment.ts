import type { Game } from "../../../game/game";
import { innerBrace } from "../../../pgn/annotations/comments";
import type { Token } from "../../../pgn/syntax";
import { replace, textOf } from "../../../text/span";
import { choice, type Problem, type Rule } from "../../rule";
import { closingFixes } from "./comment-edits";
import { withPageFix } from "./page-edits";

function semicolonProblem(game: Game, at: Token): Problem {
  const { text } = game.syntax;
  const withoutSemicolons = (): string =>
    textOf(text, at).replace(/;(\s?)/g, (_, space: string) => space || " ");
  return {
    at,
    message: "A semicolon makes the rest of its line a comment, so what follows it is not part of the game.",
    fixes: () => withPageFix(game, [choice("Remove the semicolons", replace(at, withoutSemicolons()))]),
  };
}

const LOST =
  "This comment seems to lack its }. It runs on to the end of the next comment, so the moves in between are not part of the game.";
const MAYBE_LOST =
  "This comment may lack its }. It has moves that could be played here, and then another {. As written, they are only words of the comment.";

function braceProblem(text: string, comment: Token, message: string): Problem {
  const brace = innerBrace(text, comment);
  const at = { start: comment.start, end: comment.start + text.slice(comment.start, brace).trimEnd().length };
  return {
    at,
    message,
    related: { start: brace, end: brace + 1, message: "The next comment starts here." },
    fixes: () => closingFixes(text, at),
  };
}

export const movesInComment: Rule = {
  name: "moves-in-comment",
  level: "warning",
  finds:
    "A comment that was not closed and ran on over moves into the next comment, or a game that goes on after a `;`. Other readers lose those moves silently. A `{` inside a comment is allowed, so it is reported only if the move numbers skip after the comment, if the comment holds the partner of a parenthesis, or if it holds the next moves of the game or a whole variation.",
  fix: "Choice: close it at a likely place, or remove the semicolons.",
  example: "1. e4 {good) e5 2. Nf3 {ok} Nc6 *",
  fixed: "1. e4 {good} e5 2. Nf3 {ok} Nc6 *",
  checkFlaws(game, report) {
    const { text, rareTokens, unsureComments } = game.syntax;
    for (const token of rareTokens) {
      if (token.kind === "line-comment") report(semicolonProblem(game, token));
      if (token.kind === "comment") report(braceProblem(text, token, LOST));
    }
    for (const comment of unsureComments) report(braceProblem(text, comment, MAYBE_LOST));
  },
};
