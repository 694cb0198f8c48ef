// What a game's tags say about who played, where and when. Everything that lists, finds or compares games reads this.
import { isKnown } from "../pgn/header";
import { meaningOfResult } from "../pgn/results";
import { isUnclearTag, type Tag } from "../pgn/syntax";
import { readDate } from "../pgn/tags/dates";

/** What is not known is empty, or 0. Text is as the file has it, so pass it through `excerpt` before showing it. */
export interface Header {
  white: string;
  black: string;
  whiteElo: number;
  blackElo: number;
  whiteFideId: number;
  blackFideId: number;
  /** In the standard's spelling, and `*` if it is not known. */
  result: string;
  termination: string;

  /** The Event tag, which in a study or a broadcast is the game's own title. */
  event: string;
  /** The name that all games of the event share, with its section and stage. */
  eventName: string;
  eventType: string;
  eventRounds: number;
  /** A place. A web address goes to `address`. */
  site: string;
  /** The 3 of the round "3.12", and the rest of it. */
  round: number;
  subround: string;
  /** The Board tag. In a team event, the subround names the match. */
  board: string;

  /** As 20240309, with 00 for an unknown month or day. */
  date: number;
  eventDate: number;
  /** The date as it is written, without its unknown end: "2024.03". */
  dateText: string;
  /** These two start with their tag's name, since the values of two different tags cannot be compared. */
  time: string;
  address: string;

  timeControl: string;
  /** Its title in a study or a workbook. */
  chapter: string;
  eco: string;
  opening: string;
  variant: string;
}

const noValues = (): Record<string, string> => ({
  White: "",
  Black: "",
  WhiteElo: "",
  BlackElo: "",
  WhiteFideId: "",
  BlackFideId: "",
  Result: "",
  Termination: "",
  Event: "",
  BroadcastName: "",
  Section: "",
  Stage: "",
  EventType: "",
  EventRounds: "",
  Site: "",
  Round: "",
  Board: "",
  Date: "",
  UTCDate: "",
  EventDate: "",
  UTCTime: "",
  Time: "",
  StartTime: "",
  GameStartTime: "",
  EndTime: "",
  Link: "",
  GameURL: "",
  TimeControl: "",
  ChapterName: "",
  ChapterTitle: "",
  ECO: "",
  Opening: "",
  Variant: "",
});

/** Lichess writes a game's own title, such as "Round 1: Berg - Holt", where the event's name belongs. */
const GAME_TITLE = /^(?:Round|Game) (\d{1,4})\b[^:]*: .+ - /;
const ROUND = /^(?:(?:r|rd|round|runde|ronde|ronda)\.? ?)?(\d{1,9})(?!\d)\W?0*(.*)/i;

const numberOf = (value: string): number => (value && /^\d{1,9}$/.test(value) ? Number(value) : 0);

/** A date in another spelling gives the parts on which all its readings agree, so 03.04.2024 gives only the year. */
function dateOf(value: string): number {
  if (value === "") return 0;
  const parsed = readDate(value);
  const readings = !parsed ? [value] : parsed.meanings.length > 0 ? parsed.meanings : parsed.guesses;
  const part = (from: number, to: number): number => {
    const digits = readings.at(0)?.slice(from, to);
    return readings.every((reading) => reading.slice(from, to) === digits) ? Number(digits) || 0 : 0;
  };
  const year = part(0, 4);
  const month = year < 1000 ? 0 : part(5, 7);
  return year < 1000 ? 0 : 10_000 * year + 100 * month + (month && part(8, 10));
}

const named = (name: string, value: string): string => value && `${name} ${value}`;
const joined = (name: string, part: string): string => (name && part ? `${name}, ${part}` : name || part);

/** Of a tag that is there twice, the first counts. `marker` is the result after the moves, which goes before the tag's. */
export function headerOf(tags: readonly Tag[], marker = "*"): Header {
  const values = noValues();
  for (let index = tags.length - 1; index >= 0; index--) {
    const tag = tags[index];
    if (Object.hasOwn(values, tag.name) && !isUnclearTag(tag) && isKnown(tag.value))
      values[tag.name] = tag.value.trim();
  }
  const { Event, Site, Round } = values;
  const title = GAME_TITLE.exec(Event);
  const round = ROUND.exec(Round);
  const date = values.Date || values.UTCDate;
  const isOnline = Site.includes("://");
  return {
    white: values.White,
    black: values.Black,
    whiteElo: numberOf(values.WhiteElo),
    blackElo: numberOf(values.BlackElo),
    whiteFideId: numberOf(values.WhiteFideId),
    blackFideId: numberOf(values.BlackFideId),
    result: marker === "*" ? (meaningOfResult(values.Result || "*") ?? "*") : marker,
    termination: values.Termination,
    event: Event,
    eventName: joined(joined(values.BroadcastName || (title ? "" : Event), values.Section), values.Stage),
    eventType: values.EventType,
    eventRounds: numberOf(values.EventRounds),
    site: isOnline ? "" : Site,
    round: Number((round ?? title)?.[1] ?? 0),
    subround: Round.endsWith("?") ? "" : (round?.[2] ?? Round),
    board: values.Board,
    date: dateOf(date),
    eventDate: dateOf(values.EventDate),
    dateText: date.endsWith("?") ? date.replace(/(\.\?\?)+$/, "") : date,
    time:
      named("UTCTime", values.UTCTime) ||
      named("Time", values.Time || values.StartTime || values.GameStartTime) ||
      named("EndTime", values.EndTime),
    address: named("Link", values.Link || values.GameURL) || named("Site", isOnline ? Site : ""),
    timeControl: values.TimeControl,
    chapter: values.ChapterName || values.ChapterTitle,
    eco: values.ECO,
    opening: values.Opening,
    variant: values.Variant,
  };
}
