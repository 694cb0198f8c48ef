// Which games are one event.
import { folded } from "../text/wording";
import type { Pairing } from "./pairing";
import { playerKeys } from "./players";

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
export const eventKey = ({ event }: Pairing): string => folded(event);

/** A game with only a year joins the first edition in that year, and one with no date the game before it. */
function byEdition(games: Pairing[]): Pairing[][] {
  const monthOf = ({ year, month }: Pairing): number => (year && month ? 12 * year + month - 1 : 0);
  const months = [...new Set(games.map(monthOf))].filter(Boolean).sort((a, b) => a - b);
  const ofMonth = new Map<number, number>();
  const ofYear = new Map<number, number>();
  let start = 0;
  months.forEach((month, index) => {
    if (index === 0 || month - months[index - 1] > LONGEST_PAUSE) start = month;
    ofMonth.set(month, start);
    const year = Math.floor(month / 12);
    if (!ofYear.has(year)) ofYear.set(year, start);
  });
  const editionOf = (game: Pairing): number | undefined =>
    game.year && (ofMonth.get(monthOf(game)) ?? ofYear.get(game.year) ?? game.year);
  let last = editionOf(games.find(({ year }) => year) ?? games[0]);
  return [...groupBy(games, (game) => (last = editionOf(game) ?? last)).values()];
}

/** Sites that share a player are one event's, since a venue is often spelt in several ways. */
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
  const keyOf = playerKeys(games);
  const firstSites = new Map<string, string>();
  for (const { seats, site } of games)
    for (const seat of seats) {
      if (!seat) continue;
      const first = firstSites.get(keyOf(seat)) ?? site;
      firstSites.set(keyOf(seat), first);
      const [here, there] = [rootOf(site), rootOf(first)];
      if (here !== there) parents.set(here, there);
    }
  return [...groupBy(games, ({ site }) => rootOf(site)).values()];
}

/** The games of each event, in their order. Events of one name stand together. */
export const eventsOf = (games: readonly Pairing[]): Pairing[][] =>
  [...groupBy(games, eventKey).values()].flatMap(byEdition).flatMap(byVenue);
