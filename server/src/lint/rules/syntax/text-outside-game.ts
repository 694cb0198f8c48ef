import { setResult, spareMarker, writtenResults } from "../../../edit/result";
import { chessInProse } from "../../../game/doubt";
import type { Game } from "../../../game/game";
import { isPossibleResult } from "../../../game/outcome";
import type { GameSyntax, Token } from "../../../pgn/syntax";
import { endOfLine } from "../../../text/lines";
import { across, type Edit, insert, textOf } from "../../../text/span";
import { quote } from "../../../text/wording";
import { choice, type Problem, type Rule } from "../../rule";
import { withPageFix } from "./page-edits";

function runsOfProse({ text, tokens }: GameSyntax): Token[][] {
  const runs: Token[][] = [];
  tokens.forEach((token, index) => {
    if (token.kind !== "prose") return;
    // In a file that is read in the wrong encoding, an odd space may be the first letter of the line.
    const hasOddSpace =
      tokens[index - 1]?.kind === "space" && !/[\r\n]/.test(text.slice(tokens[index - 1].end, token.start));
    const line = hasOddSpace ? { ...token, start: tokens[index - 1].start } : token;
    if (tokens[index - (hasOddSpace ? 2 : 1)]?.kind === "prose") runs[runs.length - 1].push(line);
    else runs.push([line]);
  });
  return runs;
}

/** A tag on the same line, here or in the next game, must not become part of the comment. */
function commentOut(text: string, line: Token): Edit[] {
  const lineEnd = endOfLine(text, line.end);
  const isLineShared = lineEnd === text.length || text.slice(line.end, lineEnd).trim() !== "";
  return [insert(line.start, "; "), ...(isLineShared ? [insert(line.end, "\n")] : [])];
}

function secondResult(game: Game, at: Token): Problem {
  const results = writtenResults(game).filter((result) => isPossibleResult(game, result));
  return {
    at,
    message: `${quote(textOf(game.syntax.text, at))} is a second result. A game ends with one.`,
    fixes: () =>
      results
        .sort((a, b) => Number(a === "*") - Number(b === "*"))
        .map((result) => choice(`Make ${result} the only result`, ...setResult(game, result))),
  };
}

export const textOutsideGame: Rule = {
  name: "text-outside-game",
  level: "warning",
  finds: "A title above the tags, a line between games, or a second result.",
  fix: "Safe: start each line with `;`. Other readers take braces there for a game. A choice if the text may be part of a game. For a second result, a choice of the one to keep.",
  example: 'Spring Open, round 3\n\n[Event "Spring Open"]',
  fixed: '; Spring Open, round 3\n\n[Event "Spring Open"]',
  checkFlaws(game, report) {
    const { syntax } = game;
    if (!syntax.rareTokens.some((token) => token.kind === "prose")) return;
    const chessEnds = new Set([...chessInProse(syntax)].map(({ end }) => end));
    const spare = spareMarker(syntax);
    if (spare) report(secondResult(game, spare));
    for (const lines of runsOfProse(syntax)) {
      const run = lines.filter((line) => line !== spare);
      if (run.length === 0) continue;
      const at = across(run);
      const isSafe = !run.some(({ end }) => chessEnds.has(end));
      const effect = isSafe
        ? "Other programs may take it for a broken game."
        : "If this text holds part of a game, that part is not checked.";
      report({
        at,
        message: `${quote(textOf(syntax.text, run[0]))} is neither a tag nor part of a game's moves. ${effect}`,
        fixes: () =>
          withPageFix(
            game,
            [
              {
                title: `Make it a comment with ;${isSafe ? "" : " (any moves in it are then hidden)"}`,
                isSafe,
                edits: run.flatMap((line) => commentOut(syntax.text, line)),
              },
            ],
            at,
          ),
      });
    }
  },
};
