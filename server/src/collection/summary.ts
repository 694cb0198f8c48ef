// What the rules over a tournament know of one game. It is packed into numbers, so that the summaries of a large
// database stay outside the heap, pass cheaply between threads, and hold on to no text.
import type { Color } from "../chess/piece";
import { STANDARD_RESULTS } from "../pgn/results";

/** 0 always means "not known". Text is there as its hash. */
export const enum Field {
  /** With its section. */
  Event,
  Site,
  /** As 20240309, with 00 for an unknown month or day. */
  Date,
  EventDate,
  /** The two lowest bits of these two say which tag gave them. */
  Time,
  Address,
  /** The 3 of "3.12", and the rest. */
  Round,
  Board,
  /** The Board tag. In a team event, the rest of the round names the match. */
  BoardTag,
  TimeControl,
  /** Its title in a study or a workbook. */
  Chapter,
  /** A bit for each rule that the game silences. */
  Silenced,
  /** The game was not played, or the event is a simultaneous display. */
  IsOutsideRounds,
  Seats,
  /** Two more than its index among the standard results, or a hash of another. */
  Result = Seats + 12,
  Plies,
  /** Of the start position with the first ten half-moves, and with all of them. */
  Opening,
  Line,
  /** The main line goes on past a move that cannot be played. */
  IsCutShort,
  /** Twice the number of the first move, plus 1 if it is Black's. */
  FirstPly,
  /** Both names and the moves follow, in 16-bit units. */
  Count,
}

export const enum SeatField {
  Spelling,
  Words,
  Initials,
  FideId,
  Rating,
  NameLength,
  Count,
}

/** Two views of one buffer, which holds the summaries of many games. */
export interface Page {
  words: Int32Array;
  units: Uint16Array;
}

export const SEAT_TAGS = ["White", "Black"] as const;

/** Gives a game back by its offset. */
export interface Keeper {
  gameAt(at: number): Summary;
}

export class Summary implements Keeper {
  constructor(
    public page: Page,
    public at: number,
  ) {}

  /** What an index holds on to. One keeper for many games spares the heap an object for each. */
  get keeper(): Keeper {
    return this;
  }

  /** On its own, a game keeps only itself. */
  gameAt(): Summary {
    return this;
  }

  is(other: Summary): boolean {
    return this.at === other.at && this.page === other.page;
  }

  get(field: Field): number {
    return this.page.words[this.at + field];
  }

  /** Spares making a seat, where every game of a database comes by. */
  getOf(side: Color, field: SeatField): number {
    return this.page.words[this.at + Field.Seats + side * SeatField.Count + field];
  }

  knows(side: Color): boolean {
    return this.getOf(side, SeatField.Spelling) !== 0;
  }

  /** Undefined for an unfinished game, and for a result that standard chess does not have. */
  get result(): string | undefined {
    return STANDARD_RESULTS[this.get(Field.Result) - 2];
  }

  seat(side: Color): Seat<this> {
    return new Seat(this, side);
  }

  /** Whether all is the same but the result and the moves. */
  hasTagsOf(other: Summary): boolean {
    for (let field = 0; field < Field.Result; field++) if (this.get(field) !== other.get(field)) return false;
    return true;
  }

  /** Whether the result and the moves are the same. */
  hasMovesOf(other: Summary): boolean {
    for (let field = Field.Result; field < Field.Count; field++)
      if (this.get(field) !== other.get(field)) return false;
    return this.sharesLineWith(other);
  }

  /** Whether one game's main line is the other's, or its start. */
  sharesLineWith(other: Summary): boolean {
    if (this.get(Field.Opening) !== other.get(Field.Opening)) return false;
    const [mine, theirs] = [this.movesAt, other.movesAt];
    for (let ply = Math.min(this.get(Field.Plies), other.get(Field.Plies)) - 1; ply >= 0; ply--)
      if (this.page.units[mine + ply] !== other.page.units[theirs + ply]) return false;
    return true;
  }

  /** The half-moves, from 0, at which the main lines differ, as far as both go. */
  differencesFrom(other: Summary): number[] {
    const [mine, theirs] = [this.movesAt, other.movesAt];
    const plies = Math.min(this.get(Field.Plies), other.get(Field.Plies));
    const differences: number[] = [];
    for (let ply = 0; ply < plies; ply++)
      if (this.page.units[mine + ply] !== other.page.units[theirs + ply]) differences.push(ply);
    return differences;
  }

  private get movesAt(): number {
    const black = this.seat(1);
    return black.nameAt + black.get(SeatField.NameLength);
  }
}

/** One player of one game. */
export class Seat<Game extends Summary = Summary> {
  constructor(
    readonly game: Game,
    readonly side: Color,
  ) {}

  get(field: SeatField): number {
    return this.game.getOf(this.side, field);
  }

  get isKnown(): boolean {
    return this.game.knows(this.side);
  }

  get opponent(): Seat<Game> {
    return new Seat(this.game, this.side === 0 ? 1 : 0);
  }

  get nameAt(): number {
    const { game } = this;
    return 2 * (game.at + Field.Count) + this.side * game.get(Field.Seats + SeatField.NameLength);
  }

  get name(): string {
    const { nameAt } = this;
    const units = this.game.page.units.subarray(nameAt, nameAt + this.get(SeatField.NameLength));
    // Spreading a typed array takes several times as long.
    return String.fromCharCode.apply(null, units as unknown as number[]);
  }

  /** Both are known, and are not the same. */
  differsIn(field: SeatField, other: Seat): boolean {
    return areDifferent(this.get(field), other.get(field));
  }

  agreesIn(field: SeatField, other: Seat): boolean {
    return this.get(field) !== 0 && this.get(field) === other.get(field);
  }
}

export const areDifferent = (one: number, other: number): boolean =>
  one !== other && one !== 0 && other !== 0;
