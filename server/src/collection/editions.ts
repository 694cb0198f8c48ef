// Which edition of an event a game belongs to, as far as its name and date tell. It needs only the games so far, so
// the rules and the standings share it.
import { folded } from "../text/wording";
import { hashOf, mix } from "./hash";
import { monthOf, yearOf } from "./schedule";
import { Field, type Summary, TextField } from "./summary";
import { remembering } from "./texts";

/** In months. A league pauses for less within a season, and for more between two. */
const LONGEST_PAUSE = 4;
/** More sites under one name are a collection's, and comparing each with each would take too long. */
export const MOST_SITES = 20;

/** The name of an event or a site. Two are the same in spite of letter case, accents and spaces. */
export const titleOf = remembering((text) => {
  const key = folded(text).replace(/\s+/g, " ");
  return { text, key, hash: text === "" ? 0 : hashOf(key) };
});

const wordsOf = remembering((site): string[] => folded(site).match(/[\p{L}\d]+/gu) ?? [site]);

/** Whether one has all the words of the other, as "Town Hall, Oslo" has those of "Oslo". */
export function areAlikeSites(one: string, other: string): boolean {
  const [short, long] = [wordsOf(one), wordsOf(other)].sort((a, b) => a.length - b.length);
  return short.every((word) => long.includes(word));
}

/** The event's own date comes first, since a league's games lie months apart. */
export function eventDateOf(game: Summary): number {
  const [own, played] = [game.get(Field.EventDate), game.get(Field.Date)];
  return monthOf(own) > 0 ? own : monthOf(played) > 0 ? played : own || played;
}

interface Edition {
  id: number;
  site: string;
  hasYear: boolean;
  hasMonth: boolean;
}

export class Editions {
  private count = 0;
  /** The keys of all three include the event's name. Without a month, the site stands in for it. */
  private readonly byMonth = new Map<number, Edition>();
  private readonly byYear = new Map<number, Edition[]>();
  private readonly latest = new Map<number, Edition>();

  /**
   * Adds a game, and gives a number for its edition. It joins one that has a game within four months of it. With only a
   * year, it joins that year's at the same site, and with no date, that of the game before it.
   */
  add(game: Summary): number {
    const event = game.get(Field.Event);
    const date = eventDateOf(game);
    const month = monthOf(date) && 12 * yearOf(date) + monthOf(date);
    const key = month ? mix(event, month) : mix(mix(event, date), game.get(Field.Site));
    const latest = this.latest.get(event);
    const edition = (date === 0 ? latest : this.byMonth.get(key)) ?? this.find(game, date, month, key);
    if (edition !== latest) this.latest.set(event, edition);
    return edition.id;
  }

  private find(game: Summary, date: number, month: number, key: number): Edition {
    const [event, site] = [game.get(Field.Event), game.textOf(TextField.Site)];
    const ofYear = this.byYear.get(mix(event, yearOf(date))) ?? [];
    const latest = this.latest.get(event);
    let found: Edition | undefined;
    for (let months = 1; month && months <= LONGEST_PAUSE; months++)
      found ??= this.byMonth.get(mix(event, month - months)) ?? this.byMonth.get(mix(event, month + months));
    // Earlier games may have known less of their date.
    found ??= ofYear
      .slice(-MOST_SITES)
      .find((one) => !(month && one.hasMonth) && (!site || !one.site || areAlikeSites(site, one.site)));
    found ??=
      latest && !latest.hasYear ? latest : { id: ++this.count, site, hasYear: false, hasMonth: false };
    if (date === 0) return found;
    found.hasYear = true;
    found.hasMonth ||= month !== 0;
    found.site ||= site;
    this.byMonth.set(key, found);
    if (!ofYear.includes(found))
      this.byYear.set(mix(event, yearOf(date)), [...ofYear.slice(-MOST_SITES), found]);
    return found;
  }
}
