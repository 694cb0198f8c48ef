import { countOf } from "../../../text/wording";
import type { Report, Rule } from "../../rule";

const REPLACEMENT = "\ufffd";

function check(text: string, report: Report): void {
  const start = text.indexOf(REPLACEMENT);
  if (start < 0) return;
  const count = text.split(REPLACEMENT).length - 1;
  const others = count > 1 ? `, and ${countOf(count - 1, "more", "more")} after it` : "";
  report({
    at: { start, end: start + 1 },
    message: `A letter was lost in decoding here${others}. The file is being read in the wrong encoding, or was once saved that way.`,
  });
}

export const undecodedText: Rule = {
  name: "undecoded-text",
  level: "warning",
  finds:
    "The replacement character U+FFFD, which stands for a letter that was lost in decoding. A game or position gets one finding.",
  example: `1. e4 {R${REPLACEMENT}ti} *`,
  checkFlaws: ({ syntax }, report) => check(syntax.text, report),
  checkRecord: ({ text }, report) => check(text, report),
};
