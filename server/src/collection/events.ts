// Which games are one event.
import { folded } from "../text/wording";
import { monthOf, yearOf } from "./occasions";
import type { Pairing, Seat } from "./pairing";
import { keysIn, playerKeys, turnsIn } from "./players";
import { Field } from "./summary";

/** In months. A league pauses for less within a season, and for more between two. */
const LONGEST_PAUSE = 4;

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Games whose keys differ are never one event. */
export const eventKey = (name: string): string => folded(name);

/** Whether the games after a pause are those that the same players still had to play: the next rounds, or postponed games. */
function resumes(before: Pairing[], after: Pairing[]): boolean {
  const rounds = new Set(before.flatMap(({ round }) => round ?? []));
  const lastRound = [...rounds].reduce((last, round) => Math.max(last, round), 0);
  const nextRound = after.reduce((first, { round = 0 }) => Math.min(first, round), Infinity);
  if (lastRound === 0 || nextRound === 0 || nextRound > lastRound + 1) return false;
  // A few games chosen from each year's event have gaps too.
  if (nextRound <= lastRound && rounds.size <= lastRound / 2) return false;
  const keyOf = playerKeys([...before, ...after]);
  const known = new Set(before.flatMap((game) => keysIn(game, keyOf)));
  const played = new Set(before.flatMap((game) => (game.points ? turnsIn(game, keyOf) : [])));
  return after.every(
    (game) =>
      keysIn(game, keyOf).every((key) => known.has(key)) &&
      !turnsIn(game, keyOf).some((turn) => played.has(turn)),
  );
}

/** A game with only a year joins the first edition in that year, and one with no date the game before it. */
function byPause(games: Pairing[]): Pairing[][] {
  const monthsTo = ({ date }: Pairing): number => monthOf(date) && 12 * yearOf(date) + monthOf(date) - 1;
  const gamesOfMonth = groupBy(games, monthsTo);
  const months = [...gamesOfMonth.keys()].filter(Boolean).sort((a, b) => a - b);
  const stretches: number[][] = [];
  months.forEach((month, index) => {
    if (index === 0 || month - months[index - 1] > LONGEST_PAUSE) stretches.push([]);
    stretches[stretches.length - 1].push(month);
  });
  const gamesIn = (stretch: number[]): Pairing[] => stretch.flatMap((month) => gamesOfMonth.get(month) ?? []);
  const ofMonth = new Map<number, number>();
  const ofYear = new Map<number, number>();
  let edition: number[] = [];
  for (const stretch of stretches) {
    if (!resumes(gamesIn(edition), gamesIn(stretch))) edition = [];
    edition.push(...stretch);
    const [start] = edition;
    for (const month of stretch) {
      ofMonth.set(month, start);
      const year = Math.floor(month / 12);
      if (!ofYear.has(year)) ofYear.set(year, start);
    }
  }
  const editionOf = (game: Pairing): number | undefined => {
    const year = yearOf(game.date);
    return year === 0 ? undefined : (ofMonth.get(monthsTo(game)) ?? ofYear.get(year) ?? year);
  };
  let last = editionOf(games.find(({ date }) => date) ?? games[0]);
  return [...groupBy(games, (game) => (last = editionOf(game) ?? last)).values()];
}

/** The rounds that each player has had so far in one edition of an event. */
class RoundsPlayed {
  private readonly games = new Map<string, Map<number, Pairing>>();
  private lastRound = 0;
  private days = 0;

  constructor(private readonly keyOf: (seat: Seat) => string) {}

  addDay(day: Pairing[]): void {
    this.days++;
    for (const game of day) this.add(game);
  }

  private add(game: Pairing): void {
    if (!game.round) return;
    this.lastRound = Math.max(this.lastRound, game.round);
    for (const seat of game.seats) {
      if (!seat) continue;
      const key = this.keyOf(seat);
      this.games.set(key, (this.games.get(key) ?? new Map<number, Pairing>()).set(game.round, game));
    }
  }

  /** Round 1 also comes after round 2 if a game was postponed, or an open has a faster schedule for late entries. */
  startOverWith(day: Pairing[]): boolean {
    if (this.lastRound < 2 || day.length < 2 || !day.some(({ round }) => round === 1)) return false;
    let [known, repeated] = [0, 0];
    for (const game of day)
      for (const seat of game.seats) {
        const rounds = seat && this.games.get(this.keyOf(seat));
        if (!rounds || !game.round) continue;
        const earlier = rounds.get(game.round);
        known++;
        if (earlier?.points && !this.isCopyOrReturnGame(game, earlier)) repeated++;
      }
    return known === 0 ? day.some(({ round }) => round === 2) : repeated > known / 2;
  }

  private isCopyOrReturnGame(game: Pairing, earlier: Pairing): boolean {
    const [[white, black], [earlierWhite, earlierBlack]] = [game, earlier].map(({ seats }) =>
      seats.map((seat) => seat && this.keyOf(seat)),
    );
    // A double all-play-all may number its second half from 1. But an event that took one day is over.
    if (white === earlierBlack && black === earlierWhite) return this.days > 1;
    const hasMoves = game.summary.get(Field.Opening) !== 0;
    return (
      white === earlierWhite &&
      black === earlierBlack &&
      hasMoves &&
      game.summary.sharesLineWith(earlier.summary)
    );
  }
}

/** A weekly event keeps its name, but its rounds start over. A game without a day goes with the game before it. */
function byRestart(games: Pairing[]): Pairing[][] {
  const hasDay = ({ date }: Pairing): boolean => date % 100 !== 0;
  let day = games.find(hasDay)?.date ?? 0;
  const days = groupBy(games, (game) => (day = hasDay(game) ? game.date : day));
  if (days.size < 2 || !games.some(({ round }) => round === 2)) return [games];
  const keyOf = playerKeys(games);
  const editions = new Map<Pairing, RoundsPlayed>();
  let edition = new RoundsPlayed(keyOf);
  for (const [, ofDay] of [...days].sort(([a], [b]) => a - b)) {
    if (edition.startOverWith(ofDay)) edition = new RoundsPlayed(keyOf);
    edition.addDay(ofDay);
    for (const game of ofDay) editions.set(game, edition);
  }
  return [...groupBy(games, (game) => editions.get(game)).values()];
}

/** More sites under one name are a collection's, and comparing each with each would take too long. */
const MOST_SPELLINGS = 20;

/** The pairs of sites of which one has all the words of the other, as "Oslo" and "Town Hall, Oslo". */
function alikeSites(sites: string[]): [string, string][] {
  if (sites.length > MOST_SPELLINGS) return [];
  const words = sites.map((site): string[] => folded(site).match(/[\p{L}\d]+/gu) ?? [site]);
  return sites.flatMap((site, one) =>
    sites.flatMap((otherSite, other): [string, string][] =>
      words[one].every((word) => words[other].includes(word)) ? [[site, otherSite]] : [],
    ),
  );
}

/** Sites that are alike or share a player are one event's, since a venue is often spelt in several ways. */
function byVenue(games: Pairing[]): Pairing[][] {
  const sites = new Set(games.map(({ site }) => site).filter(Boolean));
  if (sites.size < 2) return [games];
  const parents = new Map<string, string>();
  const rootOf = (site: string): string => {
    const path: string[] = [];
    for (let parent = parents.get(site); parent !== undefined; parent = parents.get(site)) {
      path.push(site);
      site = parent;
    }
    for (const step of path) parents.set(step, site);
    return site;
  };
  const join = (site: string, other: string): void => {
    const [here, there] = [rootOf(site), rootOf(other)];
    if (here !== there) parents.set(here, there);
  };
  for (const [site, other] of alikeSites([...sites])) join(site, other);
  const keyOf = playerKeys(games);
  const firstSites = new Map<string, string>();
  for (const { seats, site } of games)
    for (const seat of seats) {
      if (!seat) continue;
      const first = firstSites.get(keyOf(seat)) ?? site;
      firstSites.set(keyOf(seat), first);
      join(site, first);
    }
  return [...groupBy(games, ({ site }) => rootOf(site)).values()];
}

/** The games of each event, in their order. Events of one name stand together. */
export const eventsOf = (games: readonly Pairing[]): Pairing[][] =>
  [...groupBy(games, ({ event }) => eventKey(event)).values()]
    .flatMap(byPause)
    .flatMap(byVenue)
    .flatMap(byRestart)
    .filter((event) => event.some(({ seats }) => seats[0] ?? seats[1]));
