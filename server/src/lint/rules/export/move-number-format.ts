import { numbererFor } from "../../../game/export-format";
import { isInterrupted, numberRuns } from "../../../game/numbering";
import { hasSyntaxError } from "../../../game/outcome";
import { isBlacksNumber } from "../../../pgn/move-numbers";
import { type GameSyntax, type MoveNode, numberedSpan, type Token } from "../../../pgn/syntax";
import { removeTidily } from "../../../text/edits";
import { type Edit, insert, replace, textOf } from "../../../text/span";
import { countOf } from "../../../text/wording";
import { choice, type Rule } from "../../rule";

/** `written` are the indexes of the number and dots since the move before. */
function isExact({ text, tokens }: GameSyntax, node: MoveNode, written: number[], due: string): boolean {
  if (due === "") return written.length === 0;
  const number = tokens[node.tokenIndex - 1];
  return (
    written.length === 1 &&
    written[0] === node.tokenIndex - 1 &&
    textOf(text, number) === due.trim() &&
    number.end < node.start
  );
}

function renumber({ text, tokens }: GameSyntax, node: MoveNode, written: number[], due: string): Edit[] {
  const spaceBefore = ({ start }: Token): string => (/[\s(]/.test(text[start - 1] ?? " ") ? "" : " ");
  const edits = written.map((index, place) => {
    const [token, next] = [tokens[index], tokens[index + 1]];
    // An escape must stay in the first column.
    const end = next.kind === "escape" ? token.end : next.start;
    return replace({ start: token.start, end }, written[place - 1] === index - 1 ? "" : spaceBefore(token));
  });
  const isAfterNumber = written.at(-1) === node.tokenIndex - 1;
  return due === "" ? edits : [...edits, insert(node.start, (isAfterNumber ? "" : spaceBefore(node)) + due)];
}

export const moveNumberFormat: Rule = {
  name: "move-number-format",
  level: "off",
  finds:
    "Move numbers other than the export format's: `1.` and a space before each move of White, and `1...` before Black's " +
    "only at the start of a line of play or after a NAG, comment or variation. A game gets one finding.",
  fix: "Safe unless a move of White has Black's dots: write the numbers. They are not checked in a game with an illegal move or a wrong or repeated number.",
  example: "1. e4 $1 e5 *",
  fixed: "1. e4 $1 1... e5 *",
  checkPlay(game, report) {
    const { replay } = game;
    // A number may be all that shows where a move in another spelling starts.
    if (!replay || hasSyntaxError(game) || replay.misspellings.some(({ isSan }) => !isSan)) return;
    if (numberRuns(game.syntax).some(({ isRepeat }) => isRepeat)) return;
    const [spare] = game.syntax.loneNumbers;
    if (spare)
      report({
        at: spare.token,
        message: "The export format has no number without a move.",
        fixes: () => [choice("Remove the number", removeTidily(game.syntax.text, spare.token))],
      });
    const numberFor = numbererFor(game);
    if (!numberFor) return;
    const { syntax } = game;
    const faults: { node: MoveNode; written: number[]; due: string }[] = [];
    let written: number[] = [];
    let nextMove = 0;
    syntax.tokens.forEach((token, index) => {
      if (token.kind === "number" || token.kind === "dots") written.push(index);
      if (token.kind !== "move") return;
      const node = syntax.moves[nextMove++];
      const due = numberFor(node, isInterrupted(syntax.tokens, index, true));
      if (!isExact(syntax, node, written, due)) faults.push({ node, written, due });
      written = [];
    });
    if (faults.length === 0) return;
    const [{ node, due }] = faults;
    const move = textOf(syntax.text, node);
    const others =
      faults.length > 1
        ? `, and ${countOf(faults.length - 1, "more move differs", "more moves differ")} too`
        : "";
    const isSafe = !faults.some(
      (fault) =>
        fault.node.number && isBlacksNumber(syntax.text, fault.node.number) && /\d\. $/.test(fault.due),
    );
    report({
      at: numberedSpan(node),
      message: `The export format writes ${due === "" ? `${move} without a number here` : `this as ${due}${move}`}${others}.`,
      fixes: () => [
        {
          title: "Write the export format's move numbers",
          edits: faults.flatMap((fault) => renumber(syntax, fault.node, fault.written, fault.due)),
          isSafe,
        },
      ],
    });
  },
};
