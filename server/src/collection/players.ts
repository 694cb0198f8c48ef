// Which names are one player.
import { folded } from "../text/wording";
import type { Pairing, Seat } from "./pairing";

const nameKey = (name: string): string =>
  folded(name)
    .replace(/[\s,.]+/g, " ")
    .trim();

/** A FIDE id tells namesakes apart and joins spellings. A seat without one takes the first that its name has. */
export function playerKeys(games: readonly Pairing[]): (seat: Seat) => string {
  const nameKeys = new Map<string, string>();
  const ids = new Map<string, string>();
  for (const { seats } of games)
    for (const seat of seats) {
      if (!seat) continue;
      const key = nameKeys.get(seat.name) ?? `name ${nameKey(seat.name)}`;
      nameKeys.set(seat.name, key);
      if (seat.fideId && !ids.has(key)) ids.set(key, seat.fideId);
    }
  return ({ name, fideId }) => {
    const key = nameKeys.get(name) ?? name;
    return fideId ?? ids.get(key) ?? key;
  };
}

/** The most frequent of at least one value, or the first of those. */
export function usualOf<Value>(values: readonly Value[]): Value {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

export type KeyOf = (seat: Seat) => string;

/** Of a game's known players, White first. */
export const keysIn = ({ seats }: Pairing, keyOf: KeyOf): string[] =>
  seats.flatMap((seat) => (seat ? keyOf(seat) : []));

/** A key for each known player of a game, together with its round. */
export const turnsIn = (game: Pairing, keyOf: KeyOf): string[] =>
  keysIn(game, keyOf).map((key) => `${game.round} ${key}`);
