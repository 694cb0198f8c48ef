// Whether an event is a Swiss or an all-play-all. docs/standings.md lists the signs in the same order.
import { type BergerFit, bergerFitOf } from "./berger";
import type { Pairing } from "./pairing";
import type { Rounds } from "./rounds";
import type { Player } from "./standings";

export type System = "swiss" | "round-robin" | "match";

/** A larger field is a Swiss unless something shows otherwise. */
const MOST_IN_USUAL_ALL_PLAY_ALL = 20;
/** A larger one is an all-play-all only once its players have met, since some programs call every event a "tourn". */
const MOST_IN_ALL_PLAY_ALL = 40;
/** Of all pairs. A Swiss hardly ever gets so far. */
const NEARLY_ALL = 0.8;
/** In a Swiss, opponents' scores differ by less than this share of the difference between any two players. */
const WIDEST_SWISS_GAP = 0.58;

const SWISS_TYPE = /swiss|schweiz|suisse|suizo/i;
const ALL_PLAY_ALL_TYPE = /^(?:tourn\b|rr\b)|round.?robin|all.play.all|berger|rundenturnier/i;
const KNOCKOUT_TYPE = /\bk\.?o\b|knock.?out/i;

const opponentsOf = ({ encounters }: Player): Set<Player> =>
  new Set(encounters.flatMap(({ opponent }) => opponent ?? []));

/** The share of all pairs of these players that have a game, finished or not. */
function sharePaired(players: readonly Player[]): number {
  const field = new Set(players);
  const meetings = players.flatMap((player) => [...opponentsOf(player)].filter((other) => field.has(other)));
  return meetings.length / (players.length * (players.length - 1));
}

/** Whether all have met, apart from up to a quarter of the players, who may have withdrawn. */
function haveMetButForWithdrawals(players: readonly Player[]): boolean {
  const counts = new Map(players.map((player) => [player, opponentsOf(player).size]));
  const mostActiveFirst = players.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  return sharePaired(mostActiveFirst.slice(0, Math.ceil(0.75 * players.length))) === 1;
}

/** Whether players met those with like scores, clearly more than chance would have it. */
function arePairedByScore(players: readonly Player[], { paired }: Rounds): boolean {
  const scores = new Map<Player | undefined, number>(players.map((player) => [player, 0]));
  const gapBetween = (one: Player, other: Player): number =>
    Math.abs((scores.get(one) ?? 0) - (scores.get(other) ?? 0));
  let [actual, byChance] = [0, 0];
  // Later, a small Swiss runs out of opponents with like scores.
  for (const round of paired.slice(0, Math.ceil(players.length / 2))) {
    const games = players.flatMap((player) =>
      player.encounters.flatMap((encounter) =>
        encounter.game.round === round ? { player, ...encounter } : [],
      ),
    );
    for (const { player, opponent } of games) {
      if (!opponent) continue;
      actual += gapBetween(player, opponent);
      byChance += players.reduce((sum, other) => sum + gapBetween(player, other), 0) / (players.length - 1);
    }
    for (const { player, points = 0 } of games) scores.set(player, (scores.get(player) ?? 0) + points);
  }
  return actual < WIDEST_SWISS_GAP * byChance;
}

/** A Swiss can follow the Berger tables by chance, the more easily the fewer its rounds and players. */
function isBeyondChance(fit: BergerFit, fullRounds: number, count: number, looksSwiss: boolean): boolean {
  if (fit === "none") return false;
  if (count > 6 && fullRounds > (fit === "colours" ? 2 : 3)) return true;
  return fit === "colours" && !looksSwiss && (fullRounds > 2 || (fullRounds === 2 && count >= 10));
}

/** Undefined where the games do not show it, and for a knockout. */
export function systemOf(
  games: readonly Pairing[],
  players: readonly Player[],
  rounds: Rounds,
): System | undefined {
  const count = players.length;
  const type = games.find(({ eventType }) => eventType)?.eventType ?? "";
  const share = sharePaired(players);
  if (SWISS_TYPE.test(type)) return "swiss";
  if (count === 2 && share === 1) return "match";
  if (count < 3 || KNOCKOUT_TYPE.test(type)) return undefined;
  if (share === 1) return "round-robin";

  const { planned, paired, started, isPartial } = rounds;
  const roundsForAll = count % 2 === 0 ? count - 1 : count;
  if (planned && planned < count - 1) return "swiss";
  const lastRound = paired.at(-1) ?? 0;
  if ((count > 3 && share > 0.5 && lastRound >= roundsForAll) || haveMetButForWithdrawals(players))
    return "round-robin";
  // A server's "Rated blitz game" has many players too.
  const isLargeAndWhole = count > MOST_IN_USUAL_ALL_PLAY_ALL && !isPartial && games.length >= 0.75 * count;
  if (count > MOST_IN_ALL_PLAY_ALL)
    return share > NEARLY_ALL ? "round-robin" : isLargeAndWhole ? "swiss" : undefined;
  if (ALL_PLAY_ALL_TYPE.test(type)) return "round-robin";
  if (planned && planned % roundsForAll === 0 && !isPartial) return "round-robin";
  // A Swiss is paired one round at a time.
  const roundsAhead = new Set(
    games.flatMap(({ round = 0, kind }) => (kind === "game" && round > (started.at(-1) ?? 0) ? round : [])),
  );
  if (roundsAhead.size >= 2) return "round-robin";

  const fit = paired.length === 0 ? "none" : bergerFitOf(players);
  const fullRounds =
    games.filter(({ round, kind }) => round && kind !== "bye").length / Math.floor(count / 2);
  const isByScore = fullRounds >= 2 && !isPartial && arePairedByScore(players, rounds);
  const givesByePoints = players.some(({ encounters }) =>
    encounters.some(({ game, points }) => game.kind === "bye" && points),
  );
  if (isBeyondChance(fit, fullRounds, count, isByScore || givesByePoints)) return "round-robin";
  if (share > NEARLY_ALL) return isByScore ? undefined : "round-robin";
  if (givesByePoints) return "swiss";
  return fit === "none" && (isByScore || isLargeAndWhole) ? "swiss" : undefined;
}
