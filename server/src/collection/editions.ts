// Which edition of an event a game belongs to, as far as its name and date tell. It needs only the games so far, so
// the rules and the standings share it.
import { folded } from "../text/wording";
import { hashOf, mix } from "./hash";
import { monthOf, yearOf } from "./schedule";
import { Field, type Summary } from "./summary";
import { remembering } from "./texts";

/** In months. A league pauses for less within a season, and for more between two. */
const LONGEST_PAUSE = 4;

/** The name of an event or a site. Two are the same in spite of letter case, accents and spaces. */
export const labelOf = remembering((text) => {
  const key = folded(text).replace(/\s+/g, " ");
  return { text, key, hash: text === "" ? 0 : hashOf(key) };
});

/** The event's own date comes first, since a league's games lie months apart. */
export function eventDateOf(game: Summary): number {
  const own = game.get(Field.EventDate);
  const played = game.get(Field.Date);
  return monthOf(own) > 0 ? own : monthOf(played) > 0 ? played : own || played;
}

interface Edition {
  id: number;
  hasYear: boolean;
  hasMonth: boolean;
}

export class Editions {
  private count = 0;
  /** The keys of all three include the event's name. */
  private readonly byMonth = new Map<number, Edition>();
  private readonly firstOfYear = new Map<number, Edition>();
  private readonly latest = new Map<number, Edition>();

  /**
   * Adds a game, and gives a number for its edition. It joins one that has a game within four months of it. With only a
   * year, it joins that year's first, and with no date, that of the game before it.
   */
  add(game: Summary): number {
    const event = game.get(Field.Event);
    const date = eventDateOf(game);
    const year = yearOf(date);
    const month = monthOf(date) && 12 * yearOf(date) + monthOf(date);
    const latest = this.latest.get(event);
    const known = month
      ? this.byMonth.get(mix(event, month))
      : year
        ? this.firstOfYear.get(mix(event, year))
        : latest;
    const edition = known ?? this.addPeriod(event, year, month);
    if (edition !== latest) this.latest.set(event, edition);
    return edition.id;
  }

  private addPeriod(event: number, year: number, month: number): Edition {
    const ofYear = this.firstOfYear.get(mix(event, year));
    const latest = this.latest.get(event);
    let found: Edition | undefined;
    for (let months = 1; month && months <= LONGEST_PAUSE; months++)
      found ??= this.byMonth.get(mix(event, month - months)) ?? this.byMonth.get(mix(event, month + months));
    // Earlier games may have known less of their date.
    if (ofYear && !ofYear.hasMonth) found ??= ofYear;
    if (latest && !latest.hasYear) found ??= latest;
    found ??= { id: ++this.count, hasYear: false, hasMonth: false };
    found.hasYear ||= year > 0;
    found.hasMonth ||= month > 0;
    if (month) this.byMonth.set(mix(event, month), found);
    if (year && !ofYear) this.firstOfYear.set(mix(event, year), found);
    return found;
  }
}
