// Values as numbers. A value covers an interval: 2021.06.?? is all of June, and round 3 all of 3.1, 3.2 and so on.
import { folded } from "../../text/wording";
import { HeaderValue } from "../header-value";
import type { Interval, Scale } from "./query";

const only = (number: number): Interval => ({ from: number, to: number });

/** From a date as 20240309, with 00 for an unknown month or day. */
function daysOf(date: number): Interval | undefined {
  const [year, month, day] = [Math.floor(date / 10_000), Math.floor(date / 100) % 100, date % 100];
  if (date === 0) return undefined;
  if (month === 0) return { from: date + 101, to: date + 1231 };
  return day > 0
    ? only(date)
    : { from: date + 1, to: date + new Date(Date.UTC(year, month, 0)).getUTCDate() };
}

const SUBROUNDS = 1_000_000;

function roundsOf(value: string): Interval | undefined {
  const { number, subround } = new HeaderValue(value).round;
  if (number === 0 && !value.startsWith("0")) return undefined;
  const [first, part] = [number * SUBROUNDS, parseInt(subround)];
  return part > 0 && part < SUBROUNDS ? only(first + part) : { from: first, to: first + SUBROUNDS - 1 };
}

/** B is B00 to B99, and B9 is B90 to B99. What follows a whole code, as in B90a, is passed over. */
function codesOf(value: string): Interval | undefined {
  const code = /^[A-E](?:\d\d|\d?$)/i.exec(value)?.[0];
  if (code === undefined) return undefined;
  return { from: parseInt(code.padEnd(3, "0"), 16), to: parseInt(code.padEnd(3, "9"), 16) };
}

const INTERVALS: Record<Scale, (value: string) => Interval | undefined> = {
  // A time control such as 180+2 counts as its first number.
  number: (value) => (/^[+-]?\d+(?:\.\d+)?(?:$|\+)/.test(value) ? only(parseFloat(value)) : undefined),
  rating(value) {
    const { number } = new HeaderValue(value);
    return number > 0 ? only(number) : undefined;
  },
  date: (value) => daysOf(new HeaderValue(value).date.number),
  round: roundsOf,
  eco: codesOf,
};

/** Undefined for a value that is unknown, or not of that kind. */
export const intervalOf = (scale: Scale, value: string): Interval | undefined => INTERVALS[scale](value);

/** By a field's name in lower case. Undefined where the name does not tell. */
export function scaleOf(field: string): Scale | undefined {
  if (field === "round" || field === "eco") return field;
  if (field === "whiteelo" || field === "blackelo" || field === "elo") return "rating";
  if (field === "plies") return "number";
  return /^(?:|event|utc|source|sourceversion|start|end)date$/.test(field) ? "date" : undefined;
}

/** What to sort a field's value by: a number where it has one, or else its folded text. Undefined if it is unknown. */
export function comparableOf(field: string, value: string): number | string | undefined {
  const scale = scaleOf(field);
  const number = intervalOf(scale ?? "number", value)?.from;
  return number ?? (value === "" || scale === "rating" || scale === "date" ? undefined : folded(value));
}
