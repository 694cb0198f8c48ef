import { isUnreadable } from "../../../game/explanation";
import { asComment } from "../../../pgn/annotations/comments";
import { isIllegibleMove } from "../../../pgn/illegible";
import type { GameSyntax, Token } from "../../../pgn/syntax";
import { removeTidily } from "../../../text/edits";
import { lastPassing, replace, type Span, spanOf, textOf } from "../../../text/span";
import { quote } from "../../../text/wording";
import { choice, type Problem, type Rule } from "../../rule";
import { withPageFix } from "./page-edits";

/** Words that follow one another are one fault. */
function runsOfUnknownWords({ tokens }: GameSyntax): Span[] {
  let first = 0;
  const runs: Span[] = [];
  tokens.forEach((token, index) => {
    if (token.kind !== "unknown") return;
    if (tokens[index - 1]?.kind === "unknown") runs[runs.length - 1].end = token.end;
    else runs.push(spanOf(tokens[(first = index)]));
    // Parentheses around nothing but words were meant as a comment's braces.
    if (tokens[first - 1]?.kind !== "open" || tokens[index + 1]?.kind !== "close") return;
    runs[runs.length - 1] = { start: tokens[first - 1].start, end: tokens[index + 1].end };
  });
  return runs;
}

function messageFor(words: string): string {
  if (words === "}") return "This } closes no comment.";
  if (words.endsWith("}")) return `${quote(words)} ends with a }, but no { opens this comment.`;
  if (/^,+$/.test(words)) return "Moves are parted by spaces, not commas.";
  if (words.startsWith("[%")) return `${quote(words)} is a command, which belongs inside a comment's braces.`;
  if (words.split(/\s+/).every(isIllegibleMove))
    return `A move is illegible here: ${quote(words)}. The moves after it cannot be checked.`;
  return `${quote(words)} is not a move. Remarks belong in braces.`;
}

function problemAt(text: string, at: Span, message = messageFor(textOf(text, at))): Problem {
  const words = textOf(text, at);
  const fixes = [choice(`Remove ${quote(words)}`, removeTidily(text, at))];
  if (/[^,}]/.test(words))
    fixes.unshift(
      choice(
        "Make it a comment",
        replace(at, asComment(words.replace(/\}$/, "").replace(/^\(([^]*)\)$/, "$1"))),
      ),
    );
  return { at, message, fixes: () => fixes };
}

/** What follows the } that its writer took to be nested or escaped. */
function commentTailProblem(text: string, comment: Token, at: Span): Problem | undefined {
  const written = textOf(text, comment);
  const isEscaped = written.endsWith("\\}");
  if (text[at.end - 1] !== "}" || !(isEscaped || written.includes("{", 1))) return undefined;
  const whole = { start: comment.start, end: at.end };
  const body = textOf(text, whole)
    .slice(1, -1)
    .replace(/\\(?=[{}])/g, "");
  return {
    at,
    message: `${isEscaped ? "A backslash does not escape a brace" : "Comments do not nest"}: the first } ends the comment, and this text is left among the moves.`,
    fixes: () => [choice("Make it one comment, with parentheses inside", replace(whole, asComment(body)))],
  };
}

export const unexpectedText: Rule = {
  name: "unexpected-text",
  level: "error",
  finds:
    "Text among the moves that is no move, number, glyph or comment; or a result before the end of the game.",
  fix: "Choice: make it a comment, or remove it. On [a page from a book](notations.md#a-page-from-a-book), make a game of the whole page.",
  example: "1. e4 best by test 1... e5 *",
  fixed: "1. e4 {best by test} 1... e5 *",
  checkFlaws(game, report) {
    const { syntax, variant } = game;
    const { text, tokens, rareTokens } = syntax;
    for (const token of rareTokens) {
      if (token.kind === "result")
        report(
          problemAt(
            text,
            token,
            "A result belongs at the very end of the game, after all moves and variations. One that is cited belongs in braces.",
          ),
        );
    }
    // An unknown variant may write its moves in any way.
    if (!variant || !rareTokens.some((token) => token.kind === "unknown")) return;
    for (const run of runsOfUnknownWords(syntax)) {
      const before = tokens[lastPassing(tokens.length, (index) => tokens[index].end <= run.start)];
      const problem =
        (before?.kind === "comment" && commentTailProblem(text, before, run)) || problemAt(text, run);
      report({ ...problem, fixes: () => withPageFix(game, problem.fixes?.() ?? []) });
    }
  },
  checkMoveFlaws({ game, replay: { text }, failures }, report) {
    for (const { node } of failures.filter(isUnreadable)) {
      // EPD has no comments among its moves.
      report(
        game ? problemAt(text, node) : { at: node, message: `${quote(textOf(text, node))} is not a move.` },
      );
    }
  },
};
