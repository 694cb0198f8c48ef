import { setValue, valueOf } from "../../../edit/tags";
import { tagNamed } from "../../../pgn/syntax";
import { ROUND } from "../../../pgn/tags/known-tags";
import { readTime, TIME_CONTROL } from "../../../pgn/tags/times";
import { quote } from "../../../text/wording";
import { choice, type Fix, type Rule, safe } from "../../rule";

interface Format {
  test(value: string): boolean;
  expected: string;
}

const matching = (pattern: RegExp, expected: string): Format => ({
  test: (value) => pattern.test(value),
  expected,
});
const TIME: Format = {
  test: (value) => /^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$/.test(value) || readTime(value) !== undefined,
  expected: "a time of day such as 14:05:00",
};
const ELO = matching(/^(?:\d{1,4}\??|-)(?::(?:\d{1,4}\??|-))*$/, "a rating such as 1850");

const FORMATS = new Map<string, Format>([
  ["Time", TIME],
  ["UTCTime", TIME],
  ["TimeControl", matching(TIME_CONTROL, "in seconds, such as 300+2 or 40/7200:1800")],
  ["Round", matching(ROUND, "a number such as 3 or 3.1")],
  ["WhiteElo", ELO],
  ["BlackElo", ELO],
  ["ECO", matching(/^[A-E]\d\d(?:\/\d\d|[a-z]\d?)?$/, "a code from A00 to E99")],
  ["PlyCount", matching(/^\d+$/, "a whole number")],
  ["SetUp", matching(/^[01]$/, "0 or 1")],
]);

export const invalidTagValue: Rule = {
  name: "invalid-tag-value",
  level: "warning",
  finds:
    "A Time, UTCTime, TimeControl, Round, Elo, ECO, PlyCount or SetUp that cannot be read. " +
    "Nothing, `?`, `-`, increments, `0.1/move` and `13.05.00` as a time can be read.",
  fix: "Safe where only the case or spaces around signs are wrong. A choice where the value holds one number: keep that.",
  example: '[ECO "c50"]',
  fixed: '[ECO "C50"]',
  reads: [...FORMATS.keys()],
  checkHead({ syntax }, report) {
    for (const tag of syntax.tags) {
      const format = FORMATS.get(tag.name);
      if (!format || tag.fault || format.test(tag.value)) continue;
      const value = tag.value.trim();
      // With a FEN tag, any SetUp but 1 is missing-setup.
      if (
        /^(?:\?*|-)$/.test(value) ||
        format.test(value) ||
        (tag.name === "SetUp" && tagNamed(syntax, "FEN"))
      )
        continue;
      const fixes = (): Fix[] => {
        const joined = value.replace(/ ?([+/:]) ?/g, "$1");
        const tidied = [joined.toUpperCase(), joined.toLowerCase()].find(format.test);
        if (tidied) return [safe(`Write ${tidied}`, setValue(tag, tidied))];
        const number = /^\D*(\d+(?:\.\d+)*)\D*$/.exec(value)?.[1] ?? "";
        return tag.name !== "TimeControl" && format.test(number)
          ? [choice(`Write ${number}`, setValue(tag, number))]
          : [];
      };
      report({
        at: valueOf(tag),
        message: `${tag.name} should be ${format.expected}, not ${quote(tag.value)}.`,
        fixes,
      });
    }
  },
};
