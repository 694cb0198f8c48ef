// Packs games into summaries. Every game of a database comes by here, so each tag is visited once.
import { type Key, keyOf } from "../chess/key";
import type { Color } from "../chess/piece";
import type { Position } from "../chess/position";
import { type GameHead, hasMoves } from "../game/game";
import { markedResult, taggedResult } from "../game/outcome";
import { mainLineCodesOf, startPositionOf } from "../game/positions";
import { knownValue } from "../pgn/header";
import { STANDARD_RESULTS } from "../pgn/results";
import type { Tag } from "../pgn/syntax";
import { isDigit } from "../text/scan";
import { folded } from "../text/wording";
import { hashOf, mix } from "./hash";
import { isNobody, type NameKeys, readNameKeys } from "./names";
import { BROADCAST_TITLE, isUnplayed } from "./pairing";
import { Field, type Page, SeatField } from "./summary";

/** Shorter games are alike by chance. */
export const FEWEST_PLIES = 10;
/** The standard's limit for a tag's value. A longer one is no name. */
const LONGEST_NAME = 255;
const DISPLAY = /simul|exhib|blind|odds/;
const QUESTION_MARK = 0x3f;
const HYPHEN = 0x2d;

const isUnknown = (value: string): boolean =>
  value === "" || value.charCodeAt(0) === QUESTION_MARK || value.charCodeAt(0) === HYPHEN;

/** 0 unless the text is a number of at most nine digits. */
function numberIn(text: string, from = 0, to = text.length): number {
  if (to - from > 9) return 0;
  let number = 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (!isDigit(code)) return 0;
    number = 10 * number + code - 0x30;
  }
  return number;
}

function dateIn(value: string): number {
  if (value.length !== 10 || isDigit(value.charCodeAt(4))) {
    const [, year = 0, month = 0, day = 0] =
      /^\s*(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?(?!\d)/.exec(value) ?? [];
    // Day and month in an unknown order still leave the year.
    return 10_000 * Number(year || (/\b\d{4}\b/.exec(value)?.[0] ?? 0)) + 100 * Number(month) + Number(day);
  }
  const year = numberIn(value, 0, 4) || numberIn(value, 6, 10);
  return isDigit(value.charCodeAt(2))
    ? 10_000 * year + 100 * numberIn(value, 5, 7) + numberIn(value, 8, 10)
    : 10_000 * year;
}

/** Games of one event stand together, so its name is read once. */
let lastEvent = { value: "", hash: 0, isDisplay: false };
let lastSite = { value: "", hash: 0 };
let lastStart: { position?: Position; key: Key } = { key: 0 };
const nameKeys: NameKeys = { words: 0, initials: 0 };

const hashOfWords = (value: string): number => hashOf(folded(value).replace(/\s+/g, " ").trim());

function eventNamed(value: string): typeof lastEvent {
  if (value === lastEvent.value) return lastEvent;
  const hash = isUnknown(value) || BROADCAST_TITLE.test(value) ? 0 : hashOfWords(value);
  return (lastEvent = { value, hash, isDisplay: DISPLAY.test(value.toLowerCase()) });
}

const pageOf = (words: Int32Array): Page => ({ words, units: new Uint16Array(words.buffer) });

/** Grows one page. Its summaries stay valid when it does. */
export class Summarizer {
  readonly page = pageOf(new Int32Array(4096));
  /** In words. */
  length = 0;

  /** Gives the summary's offset in the page. */
  add(game: GameHead, silenced: number): number {
    const { codes, length: plies } = mainLineCodesOf(game);
    const at = this.length;
    this.reserve(Field.Count + LONGEST_NAME + 1 + (plies >> 1));
    const { words, units } = this.page;
    let unit = this.addTags(game.syntax.tags, at);
    words[at + Field.Silenced] = silenced;
    const marked = markedResult(game) ?? "*";
    const result = marked === "*" ? (taggedResult(game) ?? "*") : marked;
    words[at + Field.Result] = result === "*" ? 0 : STANDARD_RESULTS.indexOf(result) + 2;
    words[at + Field.Plies] = plies;
    words[at + Field.IsCutShort] = Number(hasMoves(game) && game.syntax.mainLine.moves.length > plies);
    if (plies === 0 && isForfeited(game.syntax.tags)) words[at + Field.IsOutsideRounds] = 1;

    const start = startPositionOf(game);
    if (start && start !== lastStart.position) lastStart = { position: start, key: keyOf(start) };
    words[at + Field.FirstPly] = start ? 2 * start.moveNumber + start.turn : 0;
    let line = lastStart.key | 0;
    for (let ply = 0; ply < plies; ply++) {
      line = mix(line, (units[unit++] = codes[ply]));
      if (ply === FEWEST_PLIES - 1) words[at + Field.Opening] = line || 1;
    }
    words[at + Field.Line] = plies > 0 ? line : 0;
    this.length = (unit + 1) >> 1;
    return at;
  }

  /** A copy of the page with no room to spare. */
  packed(): Page {
    return pageOf(this.page.words.slice(0, this.length));
  }

  /** Empties the page, to fill it again. */
  clear(): void {
    this.page.words.fill(0, 0, this.length);
    this.length = 0;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.page.words.length) return;
    const words = new Int32Array(2 * (this.length + count));
    words.set(this.page.words);
    Object.assign(this.page, pageOf(words));
  }

  /** Gives the unit after the names. Of a tag that is there twice, the first counts. */
  private addTags(tags: Tag[], at: number): number {
    const { words } = this.page;
    const white = at + Field.Seats;
    const black = white + SeatField.Count;
    let event = "";
    let broadcast = "";
    let section = "";
    let whiteName = "";
    let blackName = "";
    let utcDate = 0;
    for (let index = tags.length - 1; index >= 0; index--) {
      const { name, value, fault } = tags[index];
      if (fault && !fault.isClear) continue;
      // An account's name may start with a hyphen.
      if (name === "White") whiteName = value;
      else if (name === "Black") blackName = value;
      else if (isUnknown(value)) continue;
      else if (name === "Event") event = value;
      else if (name === "Site") this.addSite(value, at);
      else if (name === "Date") words[at + Field.Date] = dateIn(value);
      else if (name === "Round") this.addRound(value.trim(), at);
      else if (name === "WhiteElo") words[white + SeatField.Rating] = numberIn(value);
      else if (name === "BlackElo") words[black + SeatField.Rating] = numberIn(value);
      else if (name === "WhiteFideId") words[white + SeatField.FideId] = numberIn(value);
      else if (name === "BlackFideId") words[black + SeatField.FideId] = numberIn(value);
      else if (name === "EventDate") words[at + Field.EventDate] = dateIn(value);
      else if (name === "UTCDate") utcDate = dateIn(value);
      else if (name === "UTCTime") this.addRanked(at + Field.Time, value, 3);
      else if (name === "Time" || name === "StartTime" || name === "GameStartTime")
        this.addRanked(at + Field.Time, value, 2);
      else if (name === "EndTime") this.addRanked(at + Field.Time, value, 1);
      else if (name === "Link" || name === "GameURL") this.addRanked(at + Field.Address, value, 3);
      else if (name === "BroadcastName") broadcast = value;
      else if (name === "Section" || name === "Stage") section += value;
    }
    words[at + Field.Date] ||= utcDate;
    const { hash, isDisplay } = eventNamed(eventNamed(event).hash === 0 ? broadcast : event);
    words[at + Field.Event] = hash && section ? mix(hash, hashOfWords(section)) : hash;
    words[at + Field.IsOutsideRounds] = Number(isDisplay);
    return this.addName(blackName, at, 1, this.addName(whiteName, at, 0, 2 * (at + Field.Count)));
  }

  /** Values of different tags cannot be compared, so the tag's rank goes with the hash. */
  private addRanked(index: number, value: string, rank: number): void {
    const { words } = this.page;
    if (rank >= (words[index] & 3)) words[index] = (hashOf(value) << 2) | rank;
  }

  private addSite(value: string, at: number): void {
    if (value.startsWith("http")) return this.addRanked(at + Field.Address, value, 2);
    if (value !== lastSite.value) lastSite = { value, hash: hashOfWords(value) };
    this.page.words[at + Field.Site] = lastSite.hash;
  }

  private addRound(value: string, at: number): void {
    const { words } = this.page;
    let end = 0;
    while (end < value.length && isDigit(value.charCodeAt(end))) end++;
    words[at + Field.Round] = numberIn(value, 0, end);
    const hasRest = end < value.length && !value.endsWith("?");
    words[at + Field.Board] = hasRest ? numberIn(value, end + 1) || hashOf(value, end) : 0;
  }

  private addName(name: string, at: number, side: Color, unit: number): number {
    const { words, units } = this.page;
    const seat = at + Field.Seats + side * SeatField.Count;
    if (name.length > LONGEST_NAME || isNobody(name.trim())) return unit;
    readNameKeys(name, nameKeys);
    let spelling = 1;
    for (let index = 0; index < name.length; index++)
      spelling = mix(spelling, (units[unit + index] = name.charCodeAt(index)));
    words[seat + SeatField.Spelling] = spelling || 1;
    words[seat + SeatField.Words] = nameKeys.words;
    words[seat + SeatField.Initials] = nameKeys.initials;
    words[seat + SeatField.NameLength] = name.length;
    return unit + name.length;
  }
}

const isForfeited = (tags: Tag[]): boolean =>
  isUnplayed(knownValue(tags, "Result") ?? "", knownValue(tags, "Termination") ?? "");
