import { LINE_WIDTH } from "../../../pgn/limits";
import type { GameSyntax } from "../../../pgn/syntax";
import { type Edit, indexAt, replace, type Span } from "../../../text/span";
import { type Rule, safe } from "../../rule";

/** The spaces where a line can be broken so that it still means the same. */
function breaksIn({ text, tokens }: GameSyntax, line: Span): Edit[] {
  const canBreakAt = (at: number): boolean => {
    if (text[at] !== " " || /[\s%[}]/.test(text[at + 1])) return false;
    // Other programs look for a command such as [%clk 0:01:00] within one line.
    if (/\[%[^\]]*$/.test(text.slice(Math.max(line.start, at - LINE_WIDTH), at))) return false;
    const token = tokens[indexAt(tokens, at)];
    return token !== undefined && (at >= token.end || token.kind === "comment");
  };
  const edits: Edit[] = [];
  for (let start = line.start; line.end - start > LINE_WIDTH;) {
    let at = start + LINE_WIDTH;
    while (at > start && !canBreakAt(at)) at--;
    if (at === start) break;
    edits.push(replace({ start: at, end: at + 1 }, "\n"));
    start = at + 1;
  }
  return edits;
}

export const lineLength: Rule = {
  name: "line-length",
  level: "off",
  finds: `A line of over ${LINE_WIDTH} characters. A tag is exempt, since it cannot be broken.`,
  fix: "Safe where there is a space to break at: break the line.",
  example: `1. e4 {${"A long remark. ".repeat(5)}} *`,
  fixed: "1. e4 {A long remark. A long remark. A long remark. A long remark. A long\nremark. } *",
  checkPlay({ syntax }, report) {
    for (const { 0: written, index } of syntax.text.matchAll(/[^\r\n]+/g)) {
      if (written.length <= LINE_WIDTH || /^\[\w+ "(?:[^"\\]|\\.)*"\]\s*$/.test(written)) continue;
      const line = { start: index, end: index + written.length };
      report({
        at: { start: line.start + LINE_WIDTH, end: line.end },
        message: `This line has ${written.length} characters, and the export format allows ${LINE_WIDTH}.`,
        fixes: () =>
          [{ ...safe("Break the line"), edits: breaksIn(syntax, line) }].filter(
            ({ edits }) => edits.length > 0,
          ),
      });
    }
  },
};
