import { MONTHS, readDate } from "../../pgn/dates";
import { DATE_TAGS } from "../../pgn/known-tags";
import { listOf, quote } from "../../text/wording";
import { choice, type Rule, safe } from "../rule";
import { setValue, soundTags, valueOf } from "../tag-edits";

function inWords(date: string): string {
  const [year, month, day] = date.split(".").map(Number);
  return [day, MONTHS[month - 1], year].filter(Boolean).join(" ");
}

export const dateFormat: Rule = {
  name: "date-format",
  level: "warning",
  finds: "A real date in another spelling than `YYYY.MM.DD`, or an unknown one as `?`, `?.??.??` or nothing.",
  fix: "Safe if the date has one reading. Otherwise a choice, such as between day first and month first.",
  example: '[Date "17 May 2023"]',
  checkGame({ syntax }, report) {
    for (const tag of soundTags(syntax, DATE_TAGS)) {
      const meanings = readDate(tag.value)?.meanings ?? [];
      if (meanings.length === 0) continue;
      const isClear = meanings.length === 1;
      report({
        at: valueOf(tag),
        message: `Dates are written YYYY.MM.DD: ${quote(tag.value)} ${isClear ? "is" : "can be"} ${listOf(meanings, "or")}.`,
        fixes: () =>
          meanings.map((date) =>
            isClear
              ? safe(`Write the date as ${date}`, setValue(tag, date))
              : choice(`Write the date as ${date} (${inWords(date)})`, setValue(tag, date)),
          ),
      });
    }
  },
};
