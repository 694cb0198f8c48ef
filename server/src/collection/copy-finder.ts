import type { Color } from "../chess/piece";
import { areRivals, canHaveCopies, Certainty, certaintyOf, LONGEST_TRAP } from "./copies";
import { mix } from "./hash";
import { SeatIndex } from "./seat-index";
import { Field, type Seat, SeatField, type Summary } from "./summary";

/** Of the first moves and both names, as if `side` had White. */
const startKey = (game: Summary, field: SeatField, side: Color = 0): number =>
  mix(mix(game.get(Field.Opening), game.getOf(side, field)), game.getOf(side === 0 ? 1 : 0, field));

// Where names may be spelt differently, a game is found by its whole line, or by its start and the initials.
// Few games share a long line, so its key serves all events.
const lineKey = (game: Summary, event: number): number =>
  mix(game.get(Field.Line), game.plies < LONGEST_TRAP ? event : 0);
const initialsKey = (game: Summary, event: number, side: Color = 0): number =>
  mix(startKey(game, SeatField.Initials, side), event);

function addLoosely(seen: SeatIndex, game: Summary): void {
  seen.add(lineKey(game, 0), game, 0);
  seen.add(initialsKey(game, 0), game, 0);
}

/** A famous long line is played by many, and comparing names is slow. The other keys still find an older copy. */
const MOST_TRIED_BY_LONG_LINE = 2;

export interface Match {
  earlier: Summary;
  certainty: Certainty;
}

/**
 * Takes games in their order, and finds an earlier copy of each. Between two events the names of a short game must
 * agree, so a line that is played in many events is not held against all of them.
 */
export class CopyFinder {
  private readonly byNames = new SeatIndex();
  private readonly byEvent = new SeatIndex();
  /** A game without an event may be a copy from any. Built when the first one comes. */
  private anyEvent: SeatIndex | undefined;

  /** Adds a game. Gives a sure copy among the earlier ones that pass `isWanted`, or else the likeliest that may be one. */
  match(game: Summary, isWanted?: (earlier: Summary) => boolean): Match | undefined {
    if (!canHaveCopies(game)) return undefined;
    const { byNames, byEvent } = this;
    const event = game.get(Field.Event);
    const names = startKey(game, SeatField.Words);
    const line = lineKey(game, event);
    const initials = initialsKey(game, event);
    const mayHaveCopy =
      event === 0 || this.anyEvent || byEvent.has(line) || byEvent.has(initials) || byNames.has(names);
    const found = mayHaveCopy ? this.copyOf(game, isWanted) : undefined;
    byNames.add(names, game, 0);
    byEvent.add(line, game, 0);
    byEvent.add(initials, game, 0);
    if (this.anyEvent) addLoosely(this.anyEvent, game);
    return found;
  }

  private copyOf(game: Summary, isWanted?: (earlier: Summary) => boolean): Match | undefined {
    let best: Match | undefined;
    const isSure = ({ game: earlier }: Seat): boolean => {
      let certainty = certaintyOf(game, earlier);
      if (certainty === Certainty.Sure && isWanted?.(earlier) === false) certainty = Certainty.Likely;
      if (certainty > (best?.certainty ?? Certainty.No)) best = { earlier, certainty };
      return certainty === Certainty.Sure;
    };
    const event = game.get(Field.Event);
    const mostByLine = game.plies < LONGEST_TRAP ? undefined : MOST_TRIED_BY_LONG_LINE;
    const findLoosely = (seen: SeatIndex, event: number): Seat | undefined =>
      seen.find(lineKey(game, event), isSure, mostByLine) ?? seen.find(initialsKey(game, event), isSure);
    if (event === 0) findLoosely(this.indexAnyEvent(), 0);
    else {
      const sure =
        findLoosely(this.byEvent, event) ?? this.byNames.find(startKey(game, SeatField.Words), isSure);
      if (!sure && this.anyEvent) findLoosely(this.byEvent, 0);
    }
    return best;
  }

  private indexAnyEvent(): SeatIndex {
    if (this.anyEvent) return this.anyEvent;
    this.anyEvent = new SeatIndex();
    for (const game of this.byNames.games) addLoosely(this.anyEvent, game);
    return this.anyEvent;
  }

  /** For a game that was added: an earlier record of it with other moves or colours. Only the user knows which is right. */
  rivalOf(game: Summary): Summary | undefined {
    if (game.get(Field.Round) === 0 || game.get(Field.Opening) === 0) return undefined;
    if (!game.knowsBoth) return undefined;
    const event = game.get(Field.Event);
    const key = initialsKey(game, event);
    const swapped = initialsKey(game, event, 1);
    const { byEvent } = this;
    if (!byEvent.hasSeveral(key) && !byEvent.has(swapped)) return undefined;
    const isRival = ({ game: earlier }: Seat): boolean => earlier !== game && areRivals(game, earlier);
    return (byEvent.find(key, isRival) ?? byEvent.find(swapped, isRival))?.game;
  }
}
