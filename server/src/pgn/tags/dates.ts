/** Year, month and day, each in digits or question marks of the standard's width. */
type Parts = readonly [year: string, month: string, day: string];

export const UNKNOWN_DATE = "????.??.??";
const STANDARD = /^[\d?]{4}\.[\d?]{2}\.[\d?]{2}$/;
/** A shortcut for nearly all dates. Only 29 February needs a calendar. */
const SURELY_REAL =
  /^[\d?]{4}\.(?:(?:0[1-9]|1[0-2]|\?\?)\.(?:0[1-9]|1\d|2[0-8]|\?\?)|(?:0[13-9]|1[0-2])\.(?:29|30)|(?:0[13578]|1[02])\.31)$/;
export const MONTHS =
  "January February March April May June July August September October November December".split(" ");

const isKnown = (part: string): boolean => !part.includes("?");

function daysIn(year: string, month: string): number {
  if (!isKnown(month)) return 31;
  // 2000 was a leap year, and an unknown year may be one. The calendar repeats every 400 years.
  return new Date(Date.UTC(2000 + (isKnown(year) ? Number(year) % 400 : 0), Number(month), 0)).getUTCDate();
}

/** Why no calendar has this date, if none does. */
function faultOf([year, month, day]: Parts): string | undefined {
  const least = (part: string): number => Number(part.replaceAll("?", "0"));
  if (least(month) > 12 || month === "00") return `there is no month ${month}`;
  if (day === "00") return "there is no day 00";
  const days = daysIn(year, month);
  if (least(day) <= days) return undefined;
  if (!isKnown(month)) return "no month has over 31 days";
  return `${MONTHS[Number(month) - 1]}${month === "02" && isKnown(year) ? ` ${year}` : ""} has ${days} days`;
}

const pad = (part = "?"): string => (/^\?+$/.test(part) ? "??" : part.padStart(2, "0"));

function monthNamed(word: string): string | undefined {
  const name = word.toLowerCase();
  const index = name.length < 3 ? -1 : MONTHS.findIndex((month) => month.toLowerCase().startsWith(name));
  return index < 0 ? undefined : String(index + 1);
}

const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
/** With any zone. JavaScript adds the zone's name in parentheses. */
const TIME_OF_DAY =
  /(?:T|(?: at)? )(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AaPp]\.?[Mm]\b\.?)?(?: ?[A-Z]{1,5}\b)?(?: ?[+-]\d\d?(?::?\d\d)?)?)(?:(?<=[+-]\d{4}) \((?:[A-Z]{2,5}|[A-Za-z ]+ Time)\))?/;
const LONGEST = 120;

/** Takes the day of the week and the time out of a timestamp. The year may follow the time, as in C's ctime. */
function splitTimestamp(value: string): { date: string; weekday: number; time?: string } {
  const first = /^\s*([a-z]{3,9})\b/i.exec(value);
  const weekday = first ? WEEKDAYS.findIndex((name) => name.startsWith(first[1].toLowerCase())) : -1;
  const rest = first && weekday >= 0 ? value.slice(first[0].length) : value;
  const match = TIME_OF_DAY.exec(rest);
  if (!match) return { date: rest, weekday };
  const [before, after] = [rest.slice(0, match.index), rest.slice(match.index + match[0].length)];
  return /^(?: \d{4})?\s*$/.test(after)
    ? { date: before + after, weekday, time: match[1] }
    : { date: before, weekday, time: match[0].replace(/^T| at /, "").trim() + after };
}

function weekdayOf(date: string): number {
  const [year, month, day] = date.split(".").map(Number);
  return new Date(Date.UTC(2000 + (year % 400), month - 1, day)).getUTCDay();
}

/** By the number of parts that are written. */
const ORDERS = [[], ["ymd"], ["ymd", "myd"], ["ymd", "dmy", "mdy"]];

/** Every order in which the parts of a date can have been meant. */
function layoutsOf(value: string): Parts[] {
  const date = value.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1.$2.$3").replace(/(?<=\d)(st|nd|rd|th)\b/g, "");
  const words = date.split(/[\s.,/\u2010-\u2015-]+/).filter(Boolean);
  if (words.every((word) => /^\?+$/.test(word))) return [["????", "??", "??"]];
  const named = words.findIndex(monthNamed);
  const parts = words.map((word) => monthNamed(word) ?? word);
  if (parts.length > 3 || !parts.every((part) => /^(?:[\d?]{1,2}|[\d?]{4})$/.test(part))) return [];
  const hasFullYear = parts.some((part) => /^\d[\d?]{3}$/.test(part));
  return ORDERS[parts.length].flatMap((order): Parts[] => {
    const [y, m, d] = [..."ymd"].map((letter) => order.indexOf(letter));
    const isDayOrMonth = (part = "?"): boolean => part.length <= 2 || /^\?+$/.test(part);
    if ((named >= 0 && m !== named) || !isDayOrMonth(parts[m]) || !isDayOrMonth(parts[d])) return [];
    const year = parts[y];
    if (hasFullYear && year.length !== 4) return [];
    const isShort = /^\d\d$/.test(year) && parts.length === 3;
    const years =
      year.length === 4 ? [year] : isShort ? [`19${year}`, `20${year}`] : /^\?+$/.test(year) ? ["????"] : [];
    return years.map((full) => [full, pad(parts[m]), pad(parts[d])]);
  });
}

interface ParsedDate {
  /** The real dates that the value can mean, in the standard's spelling. */
  meanings: string[];
  /** Set where there is none. */
  fault?: string;
  /** What may have been meant then. */
  guesses: string[];
  /** The time of day that the value also holds. */
  time?: string;
  /** Its day of the week is not that of its date. */
  hasWrongWeekday?: boolean;
}

/** Undefined for a real date in the standard's spelling. */
export function readDate(value: string): ParsedDate | undefined {
  if (SURELY_REAL.test(value)) return undefined;
  const isStandard = STANDARD.test(value);
  const isTooLong = value.length > LONGEST;
  const { date: written, weekday, time } = splitTimestamp(isTooLong ? "" : value);
  const isUnreadable = isTooLong || (written.trim() === "" && value.trim() !== "");
  const layouts: Parts[] = isStandard
    ? [[value.slice(0, 4), value.slice(5, 7), value.slice(8)]]
    : isUnreadable
      ? []
      : layoutsOf(written);
  const real = (dates: Parts[]): string[] => [
    ...new Set(dates.filter((date) => !faultOf(date)).map((date) => date.join("."))),
  ];
  // 2010/11 may be a league's season.
  const [, season, next] = /^(\d{4})[/-](\d\d)$/.exec(value) ?? [];
  if (season && (Number(season) + 1) % 100 === Number(next)) layouts.push([season, "??", "??"]);
  const meanings = real(layouts);
  if (meanings.length > 0) {
    if (isStandard) return undefined;
    const fitting = meanings.filter((date) => weekday < 0 || weekdayOf(date) === weekday);
    const hasWrongWeekday = fitting.length === 0;
    return { meanings: hasWrongWeekday ? meanings : fitting, guesses: [], time, hasWrongWeekday };
  }
  if (layouts.length === 0) {
    const year = /\b[12]\d{3}\b/.exec(value)?.[0] ?? "????";
    return { meanings, fault: "a date is written YYYY.MM.DD", guesses: [`${year}.??.??`] };
  }
  const [year, month, day] = layouts[0];
  const guesses = real([
    [year, day, month],
    [year, month, "??"],
    [year, "??", "??"],
  ]);
  return { meanings, fault: faultOf(layouts[0]), guesses };
}
