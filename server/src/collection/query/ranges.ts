// Reads the numbers, dates, rounds and codes that a query compares with.
import { readDate } from "../../pgn/tags/dates";
import { capitalized, quote } from "../../text/wording";
import { type Interval, QueryError, type Scale } from "./query";
import { intervalOf } from "./scales";
import type { Comparison } from "./tokens";

const NUMBER = /^[+-]?\d{1,15}(?:\.\d{1,6})?$/;
/** Less than the gap between any two values. */
const STEP = 1e-7;
/** JSON has no infinity. */
const NO_END = Number.MAX_VALUE;

const SHAPES: Record<Scale, [shape: RegExp, wanted: string]> = {
  number: [NUMBER, "a number"],
  rating: [NUMBER, "a rating. Write one such as 2600, or a range such as 2400..2600"],
  date: [
    /^[1-9]\d{3}(?:[./-](?:\d\d?|\?\?)){0,2}$/,
    "a date. Write one such as 2021, 2021.06 or 2021.06.19, or a range such as 2020..2023",
  ],
  round: [/^\d{1,9}(?:\.\d{1,6})?$/, "a round. Write one such as 3 or 3.12, or a range such as 1..4"],
  eco: [/^[A-E]\d{0,2}$/i, "an ECO code. Write one such as B90, or a range such as B20..B99"],
};

export const isOnScale = (scale: Scale, text: string): boolean => SHAPES[scale][0].test(text);

function standardDate(text: string): string {
  const [year, month = "??", day = "??"] = text.split(/[./-]/);
  const date = [year, month.padStart(2, "0"), day.padStart(2, "0")].join(".");
  const fault = readDate(date)?.fault;
  if (fault) throw new QueryError(`${capitalized(fault)}.`);
  return date;
}

function boundOf(scale: Scale, text: string): Interval {
  const bound =
    isOnScale(scale, text) &&
    intervalOf(scale === "rating" ? "number" : scale, scale === "date" ? standardDate(text) : text);
  if (!bound) throw new QueryError(`${quote(text)} is not ${SHAPES[scale][1]}.`);
  return bound;
}

/** The two ends of 2020..2023. One of them may be empty. On a known scale, 2020-2023 and 2600+ are ranges too. */
export function endsOf(text: string, scale?: Scale): [string, string] | undefined {
  const ends = text.split("..").map((end) => end.trim());
  if (ends.length === 2 && text !== "..") return [ends[0], ends[1]];
  if (!scale || isOnScale(scale, text)) return undefined;
  const [, from = "", to] = /^([^-–+ ]+)(?: ?[-–] ?([^-–+ ]+)|\+)$/.exec(text) ?? [];
  if (!isOnScale(scale, from) || !isOnScale(scale, to ?? from)) return undefined;
  // Some files write the first board of round 3 as 3-1.
  return scale === "round" && parseFloat(to) <= parseFloat(from) ? undefined : [from, to ?? ""];
}

/** The values that meet a comparison. */
export function rangeOf(scale: Scale, comparison: Comparison, text: string): Interval {
  const ends = comparison === ":" || comparison === "=" ? endsOf(text, scale) : undefined;
  if (ends) {
    const from = ends[0] === "" ? -NO_END : boundOf(scale, ends[0]).from;
    const to = ends[1] === "" ? NO_END : boundOf(scale, ends[1]).to;
    if (from > to) throw new QueryError(`The lower end comes first: ${ends[1]}..${ends[0]}.`);
    return { from, to };
  }
  const { from, to } = boundOf(scale, text);
  const step = scale === "number" && Math.abs(from) < 1e8 ? STEP : 0.5;
  if (comparison === "<") return { from: -NO_END, to: from - step };
  if (comparison === ">") return { from: to + step, to: NO_END };
  return { from: comparison === "<=" ? -NO_END : from, to: comparison === ">=" ? NO_END : to };
}
