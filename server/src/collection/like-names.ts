// Finds the earlier names in an event that are like a new one, without comparing each with each.
import { mix } from "./hash";
import { keysOfName } from "./name-keys";
import { Likeness, likenessOf } from "./names";
import { isOnline } from "./schedule";
import { SeatIndex } from "./seat-index";
import { Field, type Seat, SeatField } from "./summary";

/** No player is spelt in more ways. */
const MOST_ALIKE = 8;

export interface LikeName {
  /** The first seat with that spelling. */
  seat: Seat;
  likeness: Likeness;
}

/** A spelling is a name as it is written, with its FIDE id or without any. Two hashes, since one may be equal by chance. */
const isSameSpelling = (one: Seat, other: Seat): boolean =>
  one.agreesIn(SeatField.Spelling, other) &&
  one.agreesIn(SeatField.Letters, other) &&
  one.get(SeatField.FideId) === other.get(SeatField.FideId);

function likenessOfSeats(one: Seat, other: Seat): Likeness {
  if (one.differsIn(SeatField.FideId, other) && !one.agreesIn(SeatField.Spelling, other))
    return Likeness.Other;
  if (!isOnline(one.game) && !isOnline(other.game)) return likenessOf(one.name, other.name);
  // Two accounts on a server may differ by one sign.
  return one.name.toLowerCase() === other.name.toLowerCase() ? Likeness.SameLetters : Likeness.Other;
}

export class LikeNames {
  private readonly spellings = new SeatIndex();
  private readonly byKeys = new SeatIndex();

  /** Takes the seats of known players, from events of any names. Only the first with its spelling gets any. */
  add(seat: Seat): LikeName[] {
    const { game, side } = seat;
    const event = game.get(Field.Event);
    const spelling = mix(event, seat.get(SeatField.Spelling));
    if (this.spellings.find(spelling, (other) => isSameSpelling(seat, other))) return [];
    this.spellings.add(spelling, game, side);
    const found: LikeName[] = [];
    const isLast = (other: Seat): boolean => {
      if (isSameSpelling(seat, other) || found.some((one) => isSameSpelling(one.seat, other))) return false;
      const likeness = likenessOfSeats(seat, other);
      return (
        (likeness !== Likeness.Other || seat.agreesIn(SeatField.FideId, other)) &&
        found.push({ seat: other, likeness }) === MOST_ALIKE
      );
    };
    const { likeKeys } = keysOfName(seat.name);
    // An account is like only those with all its letters, which is the first key.
    for (const key of [seat.get(SeatField.FideId), ...(isOnline(game) ? likeKeys.slice(0, 1) : likeKeys)]) {
      if (key === 0) continue;
      if (found.length < MOST_ALIKE) this.byKeys.find(mix(event, key), isLast);
      this.byKeys.add(mix(event, key), game, side);
    }
    return found;
  }
}
