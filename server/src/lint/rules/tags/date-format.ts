import { insertTagsAfter, setValue, soundTags, valueOf } from "../../../edit/tags";
import { HeadSyntax, type Tag, tagNamed } from "../../../pgn/syntax";
import { MONTHS, readDate } from "../../../pgn/tags/dates";
import { DATE_TAGS } from "../../../pgn/tags/known-tags";
import { writeTag } from "../../../pgn/tags/tag-pair";
import { readTime } from "../../../pgn/tags/times";
import type { Edit } from "../../../text/span";
import { listOf, quote } from "../../../text/wording";
import { type Rule, safeIf } from "../../rule";

function inWords(date: string): string {
  const [year, month, day] = date.split(".").map(Number);
  return [day, MONTHS[month - 1], year].filter(Boolean).join(" ");
}

/** The edits that keep a timestamp's time of day in a tag of its own. Undefined if it cannot be kept. */
function keepTime(syntax: HeadSyntax, tag: Tag, time: string | undefined): Edit[] | undefined {
  if (time === undefined) return [];
  const clock = readTime(time.replace(/ (?=[+-])/, ""))?.standard;
  if (clock === undefined) return undefined;
  // Programs write midnight where they know no time.
  if (clock.startsWith("00:00") && !/[1-9]/.test(clock)) return [];
  const name = tag.name.replace("Date", "Time");
  const present = tagNamed(syntax, name);
  if (present) return readTime(present.value)?.standard === clock ? [] : undefined;
  return [
    insertTagsAfter(syntax, syntax.tags[syntax.tags.length - 1], [
      writeTag(name, time.replace(/ (?=[+-])/, "")),
    ]),
  ];
}

export const dateFormat: Rule = {
  name: "date-format",
  level: "warning",
  finds: "A real date in another spelling than `YYYY.MM.DD`, or an unknown one as `?`, `?.??.??` or nothing.",
  fix: "Safe if the date has one reading. A time of day moves to a Time tag. Otherwise a choice, such as between day first and month first.",
  example: '[Date "17 May 2023"]',
  fixed: '[Date "2023.05.17"]',
  reads: DATE_TAGS,
  checkHead({ syntax }, report) {
    for (const tag of soundTags(syntax, DATE_TAGS)) {
      const { meanings = [], time, hasWrongWeekday } = readDate(tag.value) ?? {};
      if (meanings.length === 0) continue;
      const isClear = meanings.length === 1;
      const doubt = hasWrongWeekday ? " The day of the week does not fit." : "";
      report({
        at: valueOf(tag),
        message: `Dates are written YYYY.MM.DD: ${quote(tag.value)} ${isClear ? "is" : "can be"} ${listOf(meanings, "or")}.${doubt}`,
        fixes() {
          const timeEdits = keepTime(syntax, tag, time);
          const loss = timeEdits ? "" : ", and drop the time of day";
          return meanings.map((date) =>
            safeIf(
              isClear && !hasWrongWeekday && timeEdits !== undefined,
              `Write the date as ${date}${isClear ? "" : ` (${inWords(date)})`}${loss}`,
              setValue(tag, date),
              ...(timeEdits ?? []),
            ),
          );
        },
      });
    }
  },
};
