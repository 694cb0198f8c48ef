import { setValue, soundTags, valueOf } from "../../../edit/tags";
import { TERMINATIONS } from "../../../pgn/tags/known-tags";
import { escapeTagValue } from "../../../pgn/tags/tag-pair";
import { readTime } from "../../../pgn/tags/times";
import { textOf } from "../../../text/span";
import { listOf, quote } from "../../../text/wording";
import { type Rule, safe, safeIf } from "../../rule";

export const nonstandardTagValue: Rule = {
  name: "nonstandard-tag-value",
  level: "off",
  finds:
    "A Termination, Time or UTCTime that can be read but is not spelled as the standard has it, an empty Event, Site, Round, White or Black, or a backslash that is not doubled.",
  fix: "Safe where nothing is lost: write the standard's spelling.",
  example: '[Termination "Time forfeit"]',
  fixed: '[Termination "time forfeit"]',
  checkHead({ syntax }, report) {
    for (const tag of soundTags(syntax, ["Event", "Site", "Round", "White", "Black"])) {
      if (tag.value.trim() === "")
        report({
          at: valueOf(tag),
          message: `The standard writes ? where ${tag.name} is not known.`,
          fixes: () => [safe("Write ?", setValue(tag, "?"))],
        });
    }
    for (const tag of syntax.tags) {
      if (
        tag.fault ||
        !tag.value.includes("\\") ||
        textOf(syntax.text, tag.valueSpan) === escapeTagValue(tag.value)
      )
        continue;
      // After a byte outside ASCII it may be half of a letter, and before u or a quote another language's escape.
      const isSafe = !/[^ -~]\\|\\(?:'|u[\da-f]{4})/i.test(tag.value);
      report({
        at: valueOf(tag),
        message: "The standard writes a backslash in a value twice.",
        fixes: () => [safeIf(isSafe, "Double the backslash", setValue(tag, tag.value))],
      });
    }
    for (const tag of soundTags(syntax, ["Time", "UTCTime"])) {
      const time = readTime(tag.value.trim());
      if (!time || time.standard === tag.value) continue;
      const fix = safeIf(time.isWhole, `Write ${time.standard}`, setValue(tag, time.standard));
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
