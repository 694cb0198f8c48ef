// Packs games into pages of summaries.
import { keyOf } from "../chess/key";
import { type Color, COLORS } from "../chess/piece";
import type { Position } from "../chess/position";
import { type GameHead, hasMoves } from "../game/game";
import { silencedRules } from "../game/ignore-lists";
import { markedResult } from "../game/outcome";
import { mainLineCodesOf, startPositionOf } from "../game/positions";
import { tagNamed } from "../pgn/syntax";
import { CR, LF, type Place } from "../text/lines";
import { meansBye } from "./byes";
import { labelOf } from "./events";
import { append, hashOf, mix } from "./hash";
import { type Header, headerOf } from "./header";
import { arePlaceholders, isNobody, keysOfName } from "./name-keys";
import { faultOfResult, isForfeited } from "./outcome";
import { Field, KINDS, type Page, RESULTS, SEAT_TAGS, SeatField, Summary, TextField } from "./summary";
import { interned } from "./texts";

/** Shorter games are alike by chance. */
export const FEWEST_PLIES = 10;
/** In half-moves. Some programs give a bye a few moves, since others cannot read a game without any. */
const LONGEST_BYE = 4;
/** The standard's limit for a tag's value. A longer one is no name. */
const LONGEST_NAME = 255;

const hashed = (text: string): number => (text === "" ? 0 : hashOf(text));
const hashedWithTag = (text: string): number => (text === "" ? 0 : (hashOf(text) << 8) | text.charCodeAt(0));

const startOf = (position?: Position): { position?: Position; hash: number; ply: number } => ({
  position,
  hash: position ? keyOf(position) | 0 : 0,
  ply: position ? 2 * position.moveNumber + position.turn : 0,
});

/** Nearly all games start from one position. */
let start = startOf();

function hashOfMoves(hash: number, codes: Uint16Array, from: number, to: number): number {
  for (let ply = from; ply < to; ply++) hash = append(hash, codes[ply]);
  return mix(hash, to) || 1;
}

function silencedIn(game: GameHead): string {
  if (hasMoves(game) && game.syntax.conflicts.length > 0) return "*";
  const rules = silencedRules(game);
  return rules.size === 0 ? "" : [...rules].join(" ");
}

/** Fills one page. Its summaries stay valid when it grows. */
export class PageWriter {
  readonly page: Page = { rows: new Int32Array(16 * Field.Count), units: new Uint16Array(1024), texts: [""] };
  private readonly textIndices = new Map([["", 0]]);
  /** Where the next row starts, and its names and moves. */
  private at = 0;
  private unit = 0;

  get count(): number {
    return this.at / Field.Count;
  }

  /** Gives the start of the game's row. */
  add(game: GameHead): number {
    const header = headerOf(game.syntax.tags, markedResult(game));
    const codes = mainLineCodesOf(game);
    const written = hasMoves(game) ? game.syntax.mainLine.moves.length : codes.length;
    this.makeRoom(2 * LONGEST_NAME + codes.length);
    this.addHeader(header);
    this.placeNames(game);
    const isBye = this.addSeats(game, header, written);
    this.addMoves(game, codes);
    this.set(
      Field.Kind,
      KINDS.indexOf(isBye ? "bye" : isForfeited(game, header, written) ? "forfeit" : "game"),
    );
    this.set(Field.IsCutShort, Number(written > codes.length));
    this.setText(TextField.Silenced, silencedIn(game));
    const fault = faultOfResult(game, header);
    this.setText(TextField.Fault, fault?.reason ?? "");
    this.set(Field.FaultAt, fault?.at ?? 0);
    return (this.at += Field.Count) - Field.Count;
  }

  /** A copy of the page with no room to spare. The writer is then empty, and fills the same memory again. */
  take(): Page {
    const { rows, units, texts } = this.page;
    const page = { rows: rows.slice(0, this.at), units: units.slice(0, this.unit), texts };
    rows.fill(0, 0, this.at);
    this.page.texts = [""];
    this.textIndices.clear();
    this.at = this.unit = 0;
    return page;
  }

  private set(field: Field, value: number): void {
    this.page.rows[this.at + field] = value;
  }

  private setText(field: TextField, text: string): void {
    if (text === "") return;
    let index = this.textIndices.get(text);
    if (index === undefined) {
      const copy = interned(text);
      this.textIndices.set(copy, (index = this.page.texts.push(copy) - 1));
    }
    this.set(Field.Texts + field, index);
  }

  private makeRoom(count: number): void {
    const { page } = this;
    const { rows, units } = page;
    if (this.at === rows.length) (page.rows = new Int32Array(2 * rows.length)).set(rows);
    if (this.unit + count > units.length) (page.units = new Uint16Array(2 * units.length + count)).set(units);
  }

  private addHeader(header: Header): void {
    const event = labelOf(header.eventName);
    const site = labelOf(header.site);
    this.set(Field.Event, event.hash);
    this.set(Field.Site, site.hash);
    this.set(Field.EventRounds, header.eventRounds);
    this.set(Field.Date, header.date);
    this.set(Field.EventDate, header.eventDate);
    this.set(Field.Time, hashedWithTag(header.time));
    this.set(Field.Address, hashedWithTag(header.address));
    this.set(Field.Round, header.round);
    this.set(Field.Board, hashed(header.board));
    this.set(Field.TimeControl, hashed(header.timeControl));
    this.set(Field.Chapter, hashed(header.chapter));
    this.set(Field.Result, RESULTS.indexOf(header.result));
    this.setText(TextField.EventName, event.text);
    this.setText(TextField.Site, site.text);
    this.setText(TextField.EventType, header.eventType);
    this.setText(TextField.Subround, header.subround);
  }

  /** Gives whether the game is a bye. */
  private addSeats({ syntax }: GameHead, header: Header, plies: number): boolean {
    const { white, black, whiteFideId, blackFideId } = header;
    const hasNames = header.round !== 0 || !arePlaceholders(white, black);
    let isBye = false;
    let count = 0;
    for (const side of COLORS) {
      const name = side === 0 ? white : black;
      const written = tagNamed(syntax, SEAT_TAGS[side])?.value ?? "";
      const id = side === 0 ? whiteFideId : blackFideId;
      this.set(Field.NamesAt + side, this.unit);
      if (name === "") isBye ||= plies === 0 && /^\s*-+\s*$/.test(written);
      else if (plies <= LONGEST_BYE && id === 0 && meansBye(name)) isBye = true;
      else if (hasNames && written.length <= LONGEST_NAME && !isNobody(name)) {
        count++;
        this.addName(side, written);
        this.setOf(side, SeatField.FideId, id);
        this.setOf(side, SeatField.Rating, side === 0 ? header.whiteElo : header.blackElo);
        this.setOf(side, SeatField.Team, hashed(side === 0 ? header.whiteTeam : header.blackTeam));
      }
    }
    return isBye || (count < 2 && meansBye(header.termination));
  }

  private addName(side: Color, name: string): void {
    const { spelling, letters, words, initials, digits } = keysOfName(name);
    const { units } = this.page;
    for (let at = 0; at < name.length; at++) units[this.unit + at] = name.charCodeAt(at);
    this.unit += name.length;
    this.setOf(side, SeatField.Spelling, spelling);
    this.setOf(side, SeatField.Letters, letters);
    this.setOf(side, SeatField.Words, words);
    this.setOf(side, SeatField.Initials, initials);
    this.setOf(side, SeatField.Digits, digits);
  }

  private setOf(side: Color, field: SeatField, value: number): void {
    this.set(Field.Seats + side * SeatField.Count + field, value);
  }

  private addMoves(game: GameHead, codes: Uint16Array): void {
    const position = startPositionOf(game);
    if (position !== start.position) start = startOf(position);
    const plies = codes.length;
    const opening = plies < FEWEST_PLIES ? 0 : hashOfMoves(start.hash, codes, 0, FEWEST_PLIES);
    this.set(Field.FirstPly, start.ply);
    this.set(Field.Plies, plies);
    this.set(Field.Opening, opening);
    this.set(Field.Line, opening && hashOfMoves(opening, codes, FEWEST_PLIES, plies));
    this.set(Field.MovesAt, this.unit);
    this.page.units.set(codes, this.unit);
    this.unit += plies;
  }

  /** Hot path: a sound tag holds no line end, so only the text between tags is read. */
  private placeNames({ syntax: { text, tags } }: GameHead): void {
    let line = 0;
    let lineStart = 0;
    let at = 0;
    let placed = 0;
    for (const { name, start, end, valueSpan, fault } of tags) {
      for (const stop = fault ? valueSpan.start : start; at < stop; at++) {
        const code = text.charCodeAt(at);
        if (code === LF || (code === CR && text.charCodeAt(at + 1) !== LF)) {
          line++;
          lineStart = at + 1;
        }
      }
      if (!fault) at = end;
      const bit = name === "White" ? 1 : name === "Black" ? 2 : 0;
      if (bit === 0 || (placed & bit) !== 0) continue;
      const field = Field.NamePlaces + 3 * (bit - 1);
      this.set(field, line);
      this.set(field + 1, valueSpan.start - lineStart);
      this.set(field + 2, valueSpan.end - valueSpan.start);
      if ((placed |= bit) === 3) return;
    }
  }
}

/** A page is freed once nobody holds any of its games. */
const GAMES_A_PAGE = 256;
const START: Place = { line: 0, character: 0 };

/** Summarizes games one at a time. */
export class Store {
  private writer = new PageWriter();

  add(game: GameHead, origin = START): Summary {
    if (this.writer.count === GAMES_A_PAGE) {
      Object.assign(this.writer.page, this.writer.take());
      this.writer = new PageWriter();
    }
    return new Summary(this.writer.page, this.writer.add(game), origin);
  }
}

/** The games of a page, which may have come from another thread. `originOf` is given the number of each, from 0. */
export const summariesOf = (page: Page, originOf: (row: number) => Place = () => START): Summary[] => {
  const games: Summary[] = [];
  for (let at = 0; at < page.rows.length; at += Field.Count)
    games.push(new Summary(page, at, originOf(games.length)));
  return games;
};
