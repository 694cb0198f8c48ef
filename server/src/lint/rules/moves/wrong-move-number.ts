import { strayNumbers } from "../../../game/numbering";
import { hasSyntaxError } from "../../../game/outcome";
import { numberOf } from "../../../pgn/move-numbers";
import type { Token } from "../../../pgn/syntax";
import { removeTidily } from "../../../text/edits";
import { replace, type Span, textOf } from "../../../text/span";
import { countOf, quote } from "../../../text/wording";
import { choice, type Rule } from "../../rule";

const digitsOf = (text: string, token: Token): Span => ({
  start: token.start,
  end: token.start + textOf(text, token).replace(/\D/g, "").length,
});

export const wrongMoveNumber: Rule = {
  name: "wrong-move-number",
  level: "warning",
  finds:
    "A move number that disagrees with the position. A run of them is one finding. Also a number, such as a year, that stands among the moves and numbers none.",
  fix: "Choice: renumber the run, or correct the FEN tag's move number.",
  example: "1. e4 e5 3. Nf3 Nc6 4. Bb5 *",
  fixed: "1. e4 e5 2. Nf3 Nc6 3. Bb5 *",
  checkMoveFlaws({ game, replay: { text, wrongNumbers, start, failures }, isSpoiled }, report) {
    const [stray] =
      game && !isSpoiled && failures.length === 0 && !hasSyntaxError(game)
        ? strayNumbers(game.syntax, start)
        : [];
    if (stray)
      report({
        at: stray,
        message: `${quote(textOf(text, stray))} is neither a move nor the number of one, so it is passed over.`,
        fixes: () => [choice(`Remove ${quote(textOf(text, stray))}`, removeTidily(text, stray))],
      });
    for (const unsorted of isSpoiled ? [] : wrongNumbers) {
      if (unsorted.length === 0) continue;
      const run = unsorted.toSorted((a, b) => a.token.start - b.token.start);
      const [{ token, expected }] = run;
      const written = numberOf(text, token);
      const others =
        run.length > 1
          ? ` The next ${run.length === 2 ? "number is" : countOf(run.length - 1, "number") + " are"} off too.`
          : "";
      const counter =
        token === game?.syntax.mainLine.moves[0]?.number && written > 0
          ? game.fen?.fields.moveNumber
          : undefined;
      report({
        at: token,
        message: `This is move ${expected}, not ${written}.${others}`,
        fixes: () => [
          {
            ...choice(`Renumber from ${expected}`),
            edits: run.map((wrong) => replace(digitsOf(text, wrong.token), String(wrong.expected))),
          },
          ...(counter
            ? [choice(`Set the FEN's move number to ${written}`, replace(counter, String(written)))]
            : []),
        ],
      });
    }
  },
};
