// One event's points, tie-breaks and order. docs/tournaments.md says how each game counts.
import type { Pairing, Seat } from "./pairing";
import { performanceOf } from "./performance";
import { playerKeys, usualOf } from "./players";

/** A game as one of its players had it. */
export interface Encounter {
  game: Pairing;
  /** 0 for White and 1 for Black. */
  side: number;
  opponent: Player | undefined;
  points: number | undefined;
}

export interface Player {
  name: string;
  fideId: string | undefined;
  /** The most frequent. */
  rating: number | undefined;
  /** A rating that one game gives against all the others, and that is taken for a slip. */
  strayRating?: number;
  /** The row, from 1. */
  number: number;
  /** Players who are level on points and every tie-break share it. */
  rank: number;
  points: number;
  /** Those played to an end. */
  games: number;
  performance: number | undefined;
  buchholz: number;
  buchholzCut1: number;
  sonnebornBerger: number;
  encounters: Encounter[];
}

export interface Standings {
  event: string;
  site: string;
  year: number | undefined;
  isAllPlayAll: boolean;
  /** Best first. */
  players: Player[];
  games: readonly Pairing[];
  /** Those with one player on both sides, which count for nothing. */
  selfGames: ReadonlySet<Pairing>;
}

/** The share of all pairs that must have met. It is below 1 so that a missing game leaves the table as it is. */
const ALL_PLAY_ALL = 0.8;

const newPlayer = ({ name }: Seat): Player => ({
  name,
  fideId: undefined,
  rating: undefined,
  number: 0,
  rank: 0,
  points: 0,
  games: 0,
  performance: undefined,
  buchholz: 0,
  buchholzCut1: 0,
  sonnebornBerger: 0,
  encounters: [],
});

function takeUsualTags(player: Player): void {
  const seats = player.encounters.flatMap(({ game, side }) => game.seats[side] ?? []);
  player.name = usualOf(seats.map(({ name }) => name));
  const ratings = seats.flatMap(({ rating }) => rating ?? []);
  if (ratings.length === 0) return;
  player.rating = usualOf(ratings);
  const others = ratings.filter((rating) => rating !== player.rating);
  if (others.length === 1 && ratings.length > 2) player.strayRating = others[0];
}

function playersOf(games: readonly Pairing[]): { players: Player[]; selfGames: Set<Pairing> } {
  const keyOf = playerKeys(games);
  const players = new Map<string, Player>();
  const selfGames = new Set<Pairing>();
  const playerIn = (seat: Seat | undefined): Player | undefined => {
    if (!seat) return undefined;
    const key = keyOf(seat);
    const player = players.get(key) ?? newPlayer(seat);
    players.set(key, player);
    player.fideId ??= seat.fideId;
    player.rating ??= seat.rating;
    return player;
  };
  for (const game of games) {
    const pair = game.seats.map(playerIn);
    if (pair[0] === pair[1]) {
      selfGames.add(game);
      continue;
    }
    pair.forEach((player, side) => {
      if (!player) return;
      const points = game.points?.[side];
      player.encounters.push({ game, side, opponent: pair[1 - side], points });
      player.points += points ?? 0;
    });
  }
  for (const player of players.values()) if (player.encounters.length > 1) takeUsualTags(player);
  return { players: [...players.values()], selfGames };
}

function haveAllMet(players: Player[]): boolean {
  let meetings = 0;
  for (const { encounters } of players)
    meetings += new Set(encounters.flatMap(({ opponent }) => opponent ?? [])).size;
  return players.length > 1 && meetings >= ALL_PLAY_ALL * players.length * (players.length - 1);
}

function addTieBreaks(player: Player, isAllPlayAll: boolean): void {
  const rated: { rating: number; points: number }[] = [];
  let lowest: number | undefined;
  for (const { game, side, opponent, points } of player.encounters) {
    if (points === undefined || (isAllPlayAll && game.kind === "bye")) continue;
    const isPlayed = game.kind === "game";
    const strength = opponent && (isPlayed || isAllPlayAll) ? opponent.points : 0;
    player.buchholz += strength;
    player.sonnebornBerger += points * strength;
    lowest = Math.min(lowest ?? strength, strength);
    if (!isPlayed) continue;
    player.games++;
    // A league's ratings change from game to game.
    const tagged = game.seats[1 - side]?.rating;
    const rating = tagged && tagged !== opponent?.strayRating ? tagged : opponent?.rating;
    if (rating) rated.push({ rating, points });
  }
  player.buchholzCut1 = player.buchholz - (lowest ?? 0);
  player.performance = performanceOf(rated);
}

/** `games` are those of one event, and at least one. */
export function standingsOf(games: readonly Pairing[]): Standings {
  const { players, selfGames } = playersOf(games);
  const isAllPlayAll = haveAllMet(players);
  for (const player of players) addTieBreaks(player, isAllPlayAll);
  // Where all meet all, Buchholz only mirrors a player's own points.
  const compare = (a: Player, b: Player): number =>
    b.points - a.points ||
    (isAllPlayAll ? 0 : b.buchholzCut1 - a.buchholzCut1 || b.buchholz - a.buchholz) ||
    b.sonnebornBerger - a.sonnebornBerger;
  players.sort((a, b) => compare(a, b) || Number(a.name > b.name) - Number(a.name < b.name));
  players.forEach((player, index) => {
    player.number = index + 1;
    const isLevel = index > 0 && compare(players[index - 1], player) === 0;
    player.rank = isLevel ? players[index - 1].rank : player.number;
  });
  return {
    event: usualOf(games.map(({ event }) => event)) || "?",
    site: usualOf(games.map(({ site }) => site)),
    year: games.find(({ year }) => year)?.year,
    isAllPlayAll,
    players,
    games,
    selfGames,
  };
}
