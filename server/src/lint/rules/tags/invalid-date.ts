import { setValue, soundTags, valueOf } from "../../../edit/tags";
import { readDate } from "../../../pgn/tags/dates";
import { DATE_TAGS } from "../../../pgn/tags/known-tags";
import { quote } from "../../../text/wording";
import { choice, type Rule } from "../../rule";

export const invalidDate: Rule = {
  name: "invalid-date",
  level: "error",
  finds: "A Date, EventDate, UTCDate, SourceDate or EndDate that no calendar has. `??` parts are valid.",
  fix: "Choice: swap day and month, or mark the faulty part as unknown.",
  example: '[Date "2012.20.10"]',
  fixed: '[Date "2012.10.20"]',
  reads: DATE_TAGS,
  checkHead({ syntax }, report) {
    for (const tag of soundTags(syntax, DATE_TAGS)) {
      const date = readDate(tag.value);
      if (!date?.fault) continue;
      report({
        at: valueOf(tag),
        message: `${quote(tag.value)} is not a date: ${date.fault}.`,
        fixes: () => date.guesses.map((guess) => choice(`Change the date to ${guess}`, setValue(tag, guess))),
      });
    }
  },
};
