import { eraseCommands } from "../../../edit/commands";
import { commandsNamed } from "../../../pgn/annotations/commands";
import { DOUBT, REMOVED, WRITTEN } from "../../../pgn/annotations/markers";
import { parseGame } from "../../../pgn/parser";
import { textOf } from "../../../text/span";
import { excerpt, listOf } from "../../../text/wording";
import { choice, type Fix, type Rule } from "../../rule";

export const doubtfulMove: Rule = {
  name: "doubtful-move",
  level: "hint",
  finds:
    "A move that [a repair](repair.md#the-whole-game) has marked `[%doubt]`, since another fits about as well.",
  fix: "Choices: keep the move; take one of its rivals, and repair the rest to fit; or clear all the marks of the repair.",
  example: "1. e4 e5 2. Nf3 {[%written ???] [%doubt Nc3]} *",
  fixed: "1. e4 e5 2. Nf3 {[%written ???]} *",
  reads: "comments",
  checkHead({ syntax: head }, report) {
    const { text } = head;
    if (head.comments.length === 0 || !text.includes(`[%${DOUBT}`)) return;
    const syntax = parseGame(text);
    for (const node of syntax.moves) {
      const doubts = commandsNamed(text, node.notes, DOUBT);
      if (doubts.length === 0) continue;
      const move = excerpt(textOf(text, node));
      const rivals = doubts[0].operands
        .split(/\s+/)
        .filter(Boolean)
        .slice(0, 10)
        .map((rival) => excerpt(rival));
      const fixes = (): Fix[] => {
        const marks = commandsNamed(text, syntax.comments, DOUBT, WRITTEN, REMOVED);
        return [
          choice(`Keep ${move}, and clear the doubt`, ...eraseCommands(syntax, doubts)),
          choice("Accept the whole repair, and clear all its marks", ...eraseCommands(syntax, marks)),
        ];
      };
      const why =
        rivals.length > 0
          ? `${listOf(rivals, "or")} fits about as well`
          : "little on the sheet speaks for it";
      report({
        at: { start: node.start, end: doubts[0].end },
        message: `${move} is in doubt: ${why}.`,
        fixes,
      });
    }
  },
};
