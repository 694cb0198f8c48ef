// Which names in an event are one player. The rule `inconsistent-player` and the standings both ask this, so they
// agree. docs/tournaments.md gives the same rules in words.
import { mix } from "./hash";
import { Likeness, likenessOf } from "./names";
import { areInOneRound, hasPairedRound, isOnline } from "./schedule";
import { Seen } from "./seen";
import { agreeIn, Field, type Seat, SeatField } from "./summary";

/** A name that is like this many others is not surely any of them. */
const MOST_FITS = 8;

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

/** Two hashes, since one would be equal by chance for some pair in a large event. */
const hasName = (one: Seat, other: Seat): boolean =>
  one.agreesIn(SeatField.Spelling, other) && one.agreesIn(SeatField.Letters, other);
const nameKey = (event: number, seat: Seat): number => mix(event, seat.get(SeatField.Spelling));
/** A name as it is written, with its FIDE id or without any. */
const isSameSpelling = (one: Seat, other: Seat): boolean =>
  hasName(one, other) && one.get(SeatField.FideId) === other.get(SeatField.FideId);
export const spellingOf = (seat: Seat): string => `${seat.get(SeatField.FideId)} ${seat.name}`;

/** Loosely, for telling two opponents apart. */
const mayBeOne = (one: Seat, other: Seat): boolean =>
  !one.isKnown ||
  !other.isKnown ||
  hasName(one, other) ||
  likenessOf(one.name, other.name) !== Likeness.Other;

const LIKE_FIELDS = [
  SeatField.FideId,
  SeatField.Words,
  SeatField.FirstWord,
  SeatField.SecondWord,
  SeatField.AllInitials,
];
const ACCOUNT_FIELDS = [SeatField.FideId, SeatField.Letters];
/** What a like name is found by. Two accounts may differ by one letter, so these are never compared. */
const likeFieldsOf = ({ game }: Seat): SeatField[] => (isOnline(game) ? ACCOUNT_FIELDS : LIKE_FIELDS);

/** The players of any number of events. Each method takes a number for the event, such as `Editions` gives. */
export class Roster {
  /** Every seat, by its name. */
  private readonly seats = new Seen();
  /** The first seat with each spelling, by each of its `likeFieldsOf`. */
  private readonly firsts = new Seen();

  /** Adds a known player's seat. True if it is the first with its spelling and FIDE id. */
  add(event: number, seat: Seat): boolean {
    const { game, side } = seat;
    const key = nameKey(event, seat);
    const isNew = !this.seats.find(key, (other) => isSameSpelling(seat, other));
    this.seats.add(key, game, side);
    if (isNew)
      for (const field of likeFieldsOf(seat))
        if (seat.get(field) !== 0) this.firsts.add(mix(event, seat.get(field)), game, side);
    return isNew;
  }

  /** The first seats with exactly this name, one for each other FIDE id. */
  namesakesOf(event: number, seat: Seat): Seat[] {
    return this.firsts.filter(
      mix(event, seat.get(SeatField.Words)),
      (other) => hasName(seat, other) && !isSameSpelling(seat, other),
    );
  }

  /** For the first seat with a spelling: the other spellings that are this player's or may be, the sure ones first. */
  aliasesOf(event: number, seat: Seat): Alias[] {
    const fits = this.fitsOf(event, seat);
    if (fits.length === 0) return fits;
    const player = fits.length < MOST_FITS && this.playerOf(event, seat, fits);
    const isSure = (other: Seat): boolean =>
      other.agreesIn(SeatField.FideId, seat) || (player !== false && this.playerOf(event, other) === player);
    return fits
      .map((fit) => ({ seat: fit.seat, isSure: isSure(fit.seat) }))
      .sort((a, b) => Number(b.isSure) - Number(a.isSure));
  }

  /** For such a seat too: a text that is the same for all the spellings that are surely one player. */
  playerOf(event: number, seat: Seat, fits = this.fitsOf(event, seat)): string {
    const id = seat.get(SeatField.FideId);
    if (id !== 0) return String(id);
    const sure = this.clearAmong(event, fits) ?? [];
    const withId = sure.find((other) => other.get(SeatField.FideId) !== 0);
    if (withId) return String(withId.get(SeatField.FideId));
    const clear = sure.filter((other) => this.clearAmong(event, this.fitsOf(event, other)));
    return [seat, ...clear].map(spellingOf).sort()[0];
  }

  /** The other spellings that would be this player's if there were no third, or might be. */
  private fitsOf(event: number, seat: Seat): Alias[] {
    const fits: Alias[] = [];
    const isFull = (other: Seat): boolean => {
      if (isSameSpelling(seat, other) || fits.some((fit) => isSameSpelling(fit.seat, other))) return false;
      const verdict = this.verdictOf(event, seat, other);
      return (
        verdict !== Verdict.Two &&
        fits.unshift({ seat: other, isSure: verdict === Verdict.One }) === MOST_FITS
      );
    };
    for (const field of likeFieldsOf(seat))
      if (seat.get(field) !== 0 && this.firsts.find(mix(event, seat.get(field)), isFull)) break;
    return fits;
  }

  /** The sure fits, if they are all one player. Not so those of "Berg, A" in an event with both Ann and Anders Berg. */
  private clearAmong(event: number, fits: Alias[]): Seat[] | undefined {
    const seats = fits.flatMap(({ seat, isSure }) => (isSure ? seat : []));
    const fitsEarlier = (one: Seat, at: number): boolean =>
      seats.slice(0, at).every((other) => this.verdictOf(event, one, other) === Verdict.One);
    return fits.length < MOST_FITS && seats.every(fitsEarlier) ? seats : undefined;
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
    return this.seats.find(nameKey(event, one), isTheirGame, Infinity) !== undefined;
  }

  /** Whether the two names have two different games in one round. */
  private playInOneRound(event: number, one: Seat, other: Seat): boolean {
    const theirs = this.pairedSeatsOf(event, other);
    return this.pairedSeatsOf(event, one).some(({ game, opponent }) =>
      theirs.some(
        (rival) =>
          areInOneRound(game, rival.game) &&
          !agreeIn(Field.Opening, game, rival.game) &&
          !mayBeOne(opponent, rival.opponent),
      ),
    );
  }

  /** Many programs write round 1 on every game, so a round in which a name has several opponents is left out. */
  private pairedSeatsOf(event: number, first: Seat): Seat[] {
    const seats = this.seats.filter(
      nameKey(event, first),
      (seat) => isSameSpelling(seat, first) && hasPairedRound(seat.game),
    );
    return seats.filter((seat) =>
      seats.every(
        ({ game, opponent }) => !areInOneRound(seat.game, game) || mayBeOne(seat.opponent, opponent),
      ),
    );
  }
}
