// Packs a game's tags into its summary. Every game of a database comes by here, so each value is read once.
import type { Color } from "../chess/piece";
import type { Tag } from "../pgn/syntax";
import { isDigit } from "../text/scan";
import { folded } from "../text/wording";
import { append, hashOf } from "./hash";
import { isNobody, type NameKeys, readName } from "./names";
import { BROADCAST_TITLE } from "./pairing";
import { Field, type Page, SeatField } from "./summary";

/** The standard's limit for a tag's value. A longer one is no name. */
export const LONGEST_NAME = 255;
const DISPLAY = /simul|exhib|blind|odds/;
const QUESTION_MARK = 0x3f;
const HYPHEN = 0x2d;

const isUnknown = (value: string): boolean =>
  value === "" || value.charCodeAt(0) === QUESTION_MARK || value.charCodeAt(0) === HYPHEN;

/** 0 unless the text is a number of at most nine digits. */
function numberIn(text: string, from: number, to: number): number {
  if (to - from > 9) return 0;
  let number = 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (!isDigit(code)) return 0;
    number = 10 * number + code - 0x30;
  }
  return number;
}

function looseDateIn(value: string): number {
  const [, year = 0, month = 0, day = 0] = /^\s*(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?(?!\d)/.exec(value) ?? [];
  // Day and month in an unknown order still leave the year.
  return 10_000 * Number(year || (/\b\d{4}\b/.exec(value)?.[0] ?? 0)) + 100 * Number(month) + Number(day);
}

function dateIn(value: string): number {
  if (value.length !== 10 || isDigit(value.charCodeAt(4))) return looseDateIn(value);
  const year = numberIn(value, 0, 4) || numberIn(value, 6, 10);
  return isDigit(value.charCodeAt(2))
    ? 10_000 * year + 100 * numberIn(value, 5, 7) + numberIn(value, 8, 10)
    : 10_000 * year;
}

/** The name of an event, a section or a site. */
interface Title {
  /** In spite of case, accents and spaces. */
  hash: number;
  isEvent: boolean;
  isDisplay: boolean;
}

const MOST_TITLES = 1000;
/** A file has few, even where they take turns as on a server. */
const titles = new Map<string, Title>();

function addTitle(value: string): Title {
  const hash = hashOf(folded(value).replace(/\s+/g, " ").trim());
  const title = {
    hash,
    isEvent: value !== "" && !BROADCAST_TITLE.test(value),
    isDisplay: DISPLAY.test(value.toLowerCase()),
  };
  if (titles.size === MOST_TITLES) titles.clear();
  // A slice would keep the text around it in memory, and the library cannot count on structuredClone.
  titles.set([...value].join(""), title);
  return title;
}

const titleOf = (value: string): Title => titles.get(value) ?? addTitle(value);

/** The games of a round stand together, so a value is read once for them all. */
class LastRead<Meaning> {
  private value = "";
  private meaning: Meaning;

  constructor(private readonly read: (value: string) => Meaning) {
    this.meaning = read("");
  }

  meaningOf(value: string): Meaning {
    if (value !== this.value) this.meaning = this.read((this.value = value));
    return this.meaning;
  }
}

const [events, sites, utcDates] = [new LastRead(titleOf), new LastRead(titleOf), new LastRead(dateIn)];

/** Writes what a tag says into the summary at an offset. */
type Packer = (value: string, words: Int32Array, at: number) => void;

const number =
  (field: number): Packer =>
  (value, words, at) => {
    words[at + field] = numberIn(value, 0, value.length);
  };

const hashed =
  (field: Field): Packer =>
  (value, words, at) => {
    words[at + field] = hashOf(value);
  };

function date(field: Field): Packer {
  const dates = new LastRead(dateIn);
  return (value, words, at) => {
    words[at + field] = dates.meaningOf(value);
  };
}

/** Values of different tags cannot be compared, so the tag's rank goes with the hash. */
const ranked =
  (field: Field, rank: number): Packer =>
  (value, words, at) => {
    if (rank >= (words[at + field] & 3)) words[at + field] = (hashOf(value) << 2) | rank;
  };

const packAddress = ranked(Field.Address, 2);

const packSite: Packer = (value, words, at) => {
  if (value.startsWith("http")) packAddress(value, words, at);
  else words[at + Field.Site] = sites.meaningOf(value).hash;
};

const packRound: Packer = (written, words, at) => {
  const value = written.trim();
  let end = 0;
  while (end < value.length && isDigit(value.charCodeAt(end))) end++;
  words[at + Field.Round] = numberIn(value, 0, end);
  const hasRest = end < value.length && !value.endsWith("?");
  words[at + Field.Board] = hasRest ? numberIn(value, end + 1, value.length) || hashOf(value, end) : 0;
};

const [WHITE_SEAT, BLACK_SEAT] = [Field.Seats, Field.Seats + SeatField.Count];

const PACKERS = new Map<string, Packer>(
  Object.entries({
    Site: packSite,
    Round: packRound,
    Board: hashed(Field.BoardTag),
    ChapterName: hashed(Field.Chapter),
    ChapterTitle: hashed(Field.Chapter),
    TimeControl: hashed(Field.TimeControl),
    Date: date(Field.Date),
    EventDate: date(Field.EventDate),
    WhiteElo: number(WHITE_SEAT + SeatField.Rating),
    BlackElo: number(BLACK_SEAT + SeatField.Rating),
    WhiteFideId: number(WHITE_SEAT + SeatField.FideId),
    BlackFideId: number(BLACK_SEAT + SeatField.FideId),
    UTCTime: ranked(Field.Time, 3),
    Time: ranked(Field.Time, 2),
    StartTime: ranked(Field.Time, 2),
    GameStartTime: ranked(Field.Time, 2),
    EndTime: ranked(Field.Time, 1),
    Link: ranked(Field.Address, 3),
    GameURL: ranked(Field.Address, 3),
  }),
);

const nameKeys: NameKeys = { spelling: 0, words: 0, initials: 0 };

function packName(name: string, side: Color, { words, units }: Page, at: number, unit: number): number {
  const seat = at + Field.Seats + side * SeatField.Count;
  if (name.length > LONGEST_NAME || isNobody(name)) return unit;
  readName(name, nameKeys, units, unit);
  words[seat + SeatField.Spelling] = nameKeys.spelling;
  words[seat + SeatField.Words] = nameKeys.words;
  words[seat + SeatField.Initials] = nameKeys.initials;
  words[seat + SeatField.NameLength] = name.length;
  return unit + name.length;
}

function packEvent(event: string, broadcast: string, section: string, words: Int32Array, at: number): void {
  const title = events.meaningOf(event);
  const { hash, isEvent, isDisplay } = title.isEvent ? title : titleOf(broadcast);
  words[at + Field.IsOutsideRounds] = isDisplay ? 1 : 0;
  if (isEvent) words[at + Field.Event] = section === "" ? hash : append(hash, titleOf(section).hash);
}

/** Fills in the empty summary at an offset, and gives the unit after its names. Of a tag that is there twice, the first counts. */
export function packTags(tags: Tag[], page: Page, at: number): number {
  const { words } = page;
  let white = "";
  let black = "";
  let event = "";
  let broadcast = "";
  let section = "";
  let stage = "";
  let utcDate = "";
  for (let index = tags.length - 1; index >= 0; index--) {
    const { name, value, fault } = tags[index];
    if (fault && !fault.isClear) continue;
    // An account's name may start with a hyphen.
    if (name === "White") white = value;
    else if (name === "Black") black = value;
    else if (isUnknown(value)) continue;
    else if (name === "Event") event = value;
    else if (name === "BroadcastName") broadcast = value;
    else if (name === "Section") section = value;
    else if (name === "Stage") stage = value;
    else if (name === "UTCDate") utcDate = value;
    else PACKERS.get(name)?.(value, words, at);
  }
  words[at + Field.Date] ||= utcDates.meaningOf(utcDate);
  packEvent(event, broadcast, stage === "" ? section : `${section} ${stage}`, words, at);
  return packName(black, 1, page, at, packName(white, 0, page, at, 2 * (at + Field.Count)));
}
