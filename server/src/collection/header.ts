// What a game's tags say about who played, where and when. Everything that lists, finds or compares games reads this.
import type { GameHead } from "../game/game";
import { markedResult } from "../game/outcome";
import type { TagNames } from "../scan/tag-texts";
import { isKnown } from "../pgn/header";
import { meaningOfResult } from "../pgn/results";
import { isUnclearTag, type Tag } from "../pgn/syntax";
import { readDate } from "../pgn/tags/dates";
import { cached } from "../text/cached";
import { isDigit } from "../text/scan";
import { remembering } from "./texts";

/** What is not known is empty, or 0. Text is as the file has it, so pass it through `excerpt` before showing it. */
export interface Header {
  white: string;
  black: string;
  whiteElo: number;
  blackElo: number;
  whiteFideId: number;
  blackFideId: number;
  whiteTeam: string;
  blackTeam: string;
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

/** The tags that are read. */
// prettier-ignore
enum Read {
  White, Black, WhiteElo, BlackElo, WhiteFideId, BlackFideId, WhiteTeam, BlackTeam, Result, Termination,
  Event, BroadcastName, Section, Stage, EventType, EventRounds, Site, Round, Board,
  Date, UTCDate, EventDate, UTCTime, Time, StartTime, GameStartTime, EndTime, Link, GameURL,
  TimeControl, ChapterName, ChapterTitle, ECO, Opening, Variant,
}
const SLOTS = new Map(
  Object.entries(Read).filter((entry): entry is [string, Read] => typeof entry[1] === "number"),
);
const NO_VALUES = [...SLOTS].map(() => "");

/** Lichess writes a game's own title, such as "Round 1: Berg - Holt", where the event's name belongs. */
const GAME_TITLE = /^(?:Round|Game) (\d{1,4})\b[^:]*: .+ - /;
const ROUND = /^(?:(?:r|rd|round|runde|ronde|ronda)\.? ?)?(\d{1,9})(?!\d)\W?0*(.*)/i;

/** 0 unless it is a number of at most nine digits. */
function numberOf(value: string): number {
  let number = 0;
  for (let at = 0; at < value.length; at++) {
    const code = value.charCodeAt(at);
    if (at === 9 || !isDigit(code)) return 0;
    number = 10 * number + code - 0x30;
  }
  return number;
}

const roundOf = remembering((value) => {
  const [, round = 0, rest = value] = ROUND.exec(value) ?? [];
  return { round: Number(round), subround: value.endsWith("?") ? "" : rest };
});

/** A date in another spelling gives the parts on which all its readings agree, so 03.04.2024 gives only the year. */
function dateNumberOf(value: string): number {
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

const dateOf = remembering((value) => ({
  number: dateNumberOf(value),
  text: value.replace(/(\.\?\?)+$/, ""),
}));

const named = (name: string, value: string): string => value && `${name} ${value}`;
const joined = (name: string, part: string): string => (name && part ? `${name}, ${part}` : name || part);

/** Of a tag that is there twice, the first counts. `marker` is the result after the moves, which goes before the tag's. */
export function headerOf(tags: readonly Tag[], marker = "*"): Header {
  const values = NO_VALUES.slice();
  for (let index = tags.length - 1; index >= 0; index--) {
    const tag = tags[index];
    const slot = SLOTS.get(tag.name);
    if (slot !== undefined && !isUnclearTag(tag) && isKnown(tag.value)) values[slot] = tag.value.trim();
  }
  return headerOfValues(values, marker);
}

const slotsOf = cached(({ usual }: TagNames) => usual.map((name) => SLOTS.get(name)));

/** It decodes no more of a scanned game than the values that are read. */
export function headerOfGame(game: GameHead): Header {
  const { scanned } = game;
  if (!scanned) return headerOf(game.syntax.tags, markedResult(game));
  const values = NO_VALUES.slice();
  const slots = slotsOf(scanned.tagNames);
  for (let index = slots.length - 1; index >= 0; index--) {
    const slot = slots[index];
    const value = slot === undefined ? "" : scanned.valueAt(index);
    if (slot !== undefined && isKnown(value)) values[slot] = value.trim();
  }
  return headerOfValues(values, scanned.marker);
}

function headerOfValues(values: string[], marker: string): Header {
  const Event = values[Read.Event];
  const Site = values[Read.Site];
  const title = GAME_TITLE.exec(Event);
  const { round, subround } = roundOf(values[Read.Round]);
  const date = dateOf(values[Read.Date] || values[Read.UTCDate]);
  const isOnline = Site.includes("://");
  return {
    white: values[Read.White],
    black: values[Read.Black],
    whiteElo: numberOf(values[Read.WhiteElo]),
    blackElo: numberOf(values[Read.BlackElo]),
    whiteFideId: numberOf(values[Read.WhiteFideId]),
    blackFideId: numberOf(values[Read.BlackFideId]),
    whiteTeam: values[Read.WhiteTeam],
    blackTeam: values[Read.BlackTeam],
    result: marker === "*" ? (meaningOfResult(values[Read.Result] || "*") ?? "*") : marker,
    termination: values[Read.Termination],
    event: Event,
    eventName: joined(
      joined(values[Read.BroadcastName] || (title ? "" : Event), values[Read.Section]),
      values[Read.Stage],
    ),
    eventType: values[Read.EventType],
    eventRounds: numberOf(values[Read.EventRounds]),
    site: isOnline ? "" : Site,
    round: round || Number(title?.[1] ?? 0),
    subround,
    board: values[Read.Board],
    date: date.number,
    eventDate: dateOf(values[Read.EventDate]).number,
    dateText: date.text,
    time:
      named("UTCTime", values[Read.UTCTime]) ||
      named("Time", values[Read.Time] || values[Read.StartTime] || values[Read.GameStartTime]) ||
      named("EndTime", values[Read.EndTime]),
    address: named("Link", values[Read.Link] || values[Read.GameURL]) || named("Site", isOnline ? Site : ""),
    timeControl: values[Read.TimeControl],
    chapter: values[Read.ChapterName] || values[Read.ChapterTitle],
    eco: values[Read.ECO],
    opening: values[Read.Opening],
    variant: values[Read.Variant],
  };
}
