import { TERMINATIONS } from "../../pgn/known-tags";
import { readTime } from "../../pgn/times";
import { listOf, quote } from "../../text/wording";
import { type Rule, safe } from "../rule";
import { setValue, soundTags, valueOf } from "../tag-edits";

export const nonstandardTagValue: Rule = {
  name: "nonstandard-tag-value",
  level: "off",
  finds: "A Termination, Time or UTCTime that can be read but is not spelled as the standard has it.",
  fix: "Safe where nothing is lost: write the standard's spelling.",
  example: '[Termination "Time forfeit"]',
  checkGame({ syntax }, report) {
    for (const tag of soundTags(syntax, ["Time", "UTCTime"])) {
      const time = readTime(tag.value.trim());
      if (!time || time.standard === tag.value) continue;
      const fix = {
        title: `Write ${time.standard}`,
        edits: [setValue(tag, time.standard)],
        isSafe: time.isWhole,
      };
      report({
        at: valueOf(tag),
        message: `The standard writes this time as ${time.standard}.`,
        fixes: () => [fix],
      });
    }
    for (const tag of soundTags(syntax, ["Termination"])) {
      const lower = tag.value.toLowerCase();
      if (TERMINATIONS.includes(tag.value)) continue;
      report({
        at: valueOf(tag),
        message: `${quote(tag.value)} is not one of the standard's terminations: ${listOf(TERMINATIONS, "or")}.`,
        fixes: () => (TERMINATIONS.includes(lower) ? [safe(`Write ${lower}`, setValue(tag, lower))] : []),
      });
    }
  },
};
