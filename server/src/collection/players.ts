// Which names in an event are one player. The rule `inconsistent-player` and the standings both ask this, so they
// agree. docs/tournaments.md gives the same rules in words.
import { mix } from "./hash";
import { Likeness, likenessOf, keysOfName } from "./names";
import { areInOneRound, hasPairedRound, isOnline } from "./schedule";
import { Seen } from "./seen";
import { agreeIn, Field, type Seat, SeatField } from "./summary";

/** Limits for an event with very many like names. */
const MOST_WITH_INITIALS = 200;
const MOST_SPELLINGS = 8;

const enum Verdict {
  Two,
  Likely,
  One,
}

/** Another name in the event that is, or may be, the same player. */
export interface Alias {
  seat: Seat;
  isSure: boolean;
}

const hasName = (one: Seat, other: Seat): boolean => one.agreesIn(SeatField.Spelling, other);
/** A name as it is written, with its FIDE id or without any. */
const isSameSpelling = (one: Seat, other: Seat): boolean =>
  hasName(one, other) && one.get(SeatField.FideId) === other.get(SeatField.FideId);
export const spellingOf = (seat: Seat): string => `${seat.get(SeatField.FideId)} ${seat.name}`;

/** Loosely, for telling two opponents apart. */
const mayBeOne = (one: Seat, other: Seat): boolean =>
  !one.isKnown || !other.isKnown || likenessOf(one.name, other.name) !== Likeness.Other;

/** The players of any number of events. Each method takes a number for the event, such as `Editions` gives. */
export class Roster {
  private readonly seats = new Seen();
  /** The first seat with each spelling, under each key by which a like name may look for it. */
  private readonly spellings = new Seen();

  /** Adds a known player's seat. True if it is the first with its spelling and FIDE id. */
  add(event: number, seat: Seat): boolean {
    const { game, side } = seat;
    const key = mix(event, seat.get(SeatField.Letters));
    const isNew = !this.spellings.find(key, (other) => isSameSpelling(seat, other));
    this.seats.add(key, game, side);
    if (isNew) for (const other of this.keysOf(event, seat)) this.spellings.add(other, game, side);
    return isNew;
  }

  /** The first seats with exactly this name, one for each FIDE id. */
  namesakesOf(event: number, seat: Seat): Seat[] {
    return this.spellings.filter(
      mix(event, seat.get(SeatField.Letters)),
      (other) => hasName(seat, other) && !isSameSpelling(seat, other),
    );
  }

  /** The same text for all the spellings that are surely one player. */
  playerOf(event: number, seat: Seat): string {
    const id = seat.get(SeatField.FideId);
    if (id !== 0) return String(id);
    const fits = this.fitsOf(event, seat, Verdict.One);
    if (!this.areOnePlayer(event, fits)) return spellingOf(seat);
    const withId = fits.find((other) => other.get(SeatField.FideId) !== 0);
    if (withId) return this.playerOf(event, withId);
    const clear = fits.filter((other) => this.areOnePlayer(event, this.fitsOf(event, other, Verdict.One)));
    return [seat, ...clear].map(spellingOf).sort()[0];
  }

  /** The other spellings that are this player's or may be, the sure ones first. */
  aliasesOf(event: number, seat: Seat): Alias[] {
    const fits = this.fitsOf(event, seat, Verdict.Likely);
    const player = fits.length > 0 && this.playerOf(event, seat);
    return fits
      .map((other) => ({ seat: other, isSure: this.playerOf(event, other) === player }))
      .sort((a, b) => Number(b.isSure) - Number(a.isSure));
  }

  private keysOf(event: number, seat: Seat): number[] {
    const { letters, words, initials, allInitials } = keysOfName(seat.name);
    const id = seat.get(SeatField.FideId);
    const keys = [letters];
    if (id !== 0) keys.push(id);
    // Two accounts may differ by one letter, so they are never compared.
    if (!isOnline(seat.game))
      for (const key of [words, initials, allInitials]) if (!keys.includes(key)) keys.push(key);
    return keys.map((key) => mix(event, key));
  }

  private fitsOf(event: number, seat: Seat, least: Verdict): Seat[] {
    const fits: Seat[] = [];
    const isFit = (other: Seat): boolean =>
      fits.length < MOST_SPELLINGS &&
      !isSameSpelling(seat, other) &&
      !fits.some((fit) => isSameSpelling(fit, other)) &&
      this.verdictOf(event, seat, other) >= least;
    for (const key of this.keysOf(event, seat))
      fits.push(...this.spellings.filter(key, isFit, MOST_WITH_INITIALS));
    return fits.slice(0, MOST_SPELLINGS);
  }

  /** False for what "Berg, A" fits in an event with both Ann and Anders Berg. */
  private areOnePlayer(event: number, seats: Seat[]): boolean {
    return seats.every((one, at) =>
      seats.slice(0, at).every((other) => this.verdictOf(event, one, other) === Verdict.One),
    );
  }

  private verdictOf(event: number, one: Seat, other: Seat): Verdict {
    if (one.agreesIn(SeatField.FideId, other)) return Verdict.One;
    if (one.differsIn(SeatField.FideId, other)) return Verdict.Two;
    if (hasName(one, other)) return Verdict.One;
    const hasOtherRating = one.differsIn(SeatField.Rating, other);
    if (hasOtherRating && !one.agreesIn(SeatField.Words, other)) return Verdict.Two;
    const likeness = likenessOf(one.name, other.name);
    if (likeness === Likeness.Other || (hasOtherRating && likeness !== Likeness.Same)) return Verdict.Two;
    if (likeness === Likeness.Loose && !one.agreesIn(SeatField.Rating, other)) return Verdict.Two;
    if (this.haveMet(event, one, other)) return Verdict.Two;
    if (!one.agreesIn(SeatField.Letters, other) && this.playInOneRound(event, one, other)) return Verdict.Two;
    return likeness <= Likeness.Initial ? Verdict.One : Verdict.Likely;
  }

  private haveMet(event: number, one: Seat, other: Seat): boolean {
    const isTheirGame = (seat: Seat): boolean => hasName(seat, one) && hasName(seat.opponent, other);
    return this.seats.find(mix(event, one.get(SeatField.Letters)), isTheirGame, Infinity) !== undefined;
  }

  /** Whether the two names have two different games in one round. */
  private playInOneRound(event: number, one: Seat, other: Seat): boolean {
    const [mine, theirs] = [one, other].map((first) =>
      this.seats.filter(
        mix(event, first.get(SeatField.Letters)),
        (seat) => isSameSpelling(seat, first) && hasPairedRound(seat.game),
      ),
    );
    // Many programs write round 1 on every game, so a round in which a name has several opponents shows nothing.
    const isPaired = (seat: Seat, seats: Seat[]): boolean =>
      seats.every(
        ({ game, opponent }) => !areInOneRound(seat.game, game) || mayBeOne(seat.opponent, opponent),
      );
    const areTwoGames = (seat: Seat, rival: Seat): boolean =>
      areInOneRound(seat.game, rival.game) &&
      !agreeIn(Field.Opening, seat.game, rival.game) &&
      !mayBeOne(seat.opponent, rival.opponent);
    return mine.some((seat) =>
      theirs.some((rival) => areTwoGames(seat, rival) && isPaired(seat, mine) && isPaired(rival, theirs)),
    );
  }
}
