// Which of an event's records count, so that a game that is there twice counts once.
import { Certainty } from "./copies";
import { CopyFinder } from "./copy-finder";
import { areToldApart } from "./occasions";
import type { Pairing, Seat } from "./pairing";
import { areDifferent, Field, type Summary } from "./summary";

export interface CountedGames {
  /** One record of each game. */
  games: Pairing[];
  /** Each further record, with the one that stands for it. */
  copies: Map<Pairing, Pairing>;
  /** The games whose records give different results. */
  disputed: Set<Pairing>;
  /** The games that count, although each may be a copy of an earlier one. */
  likelyCopies: Pairing[];
  /** Those with one player on both sides, which count for nothing. */
  selfGames: Pairing[];
}

type KeyOf = (seat: Seat) => string;

/** An engine match can have thousands of games in one round, and comparing each with each would take too long. */
const MOST_TRIED = 8;

const pliesOf = ({ summary }: Pairing): number => summary.get(Field.Plies);
const wasPlayed = ({ kind, points }: Pairing): boolean => kind === "game" && points !== undefined;

/**
 * For two records with the same round, White and Black. A bye, a forfeit or a bare result has too few moves for
 * `CopyFinder`, so the pairing must tell. A pairing that was published ahead may have another date than its game.
 */
function isSamePairing(one: Pairing, other: Pairing): boolean {
  if (one.summary.differencesFrom(other.summary).length > 0) return false;
  return wasPlayed(one) && wasPlayed(other)
    ? !areToldApart(one.summary, other.summary)
    : !areDifferent(one.summary.get(Field.Board), other.summary.get(Field.Board));
}

/** Gives a function that takes records in their order, and finds an earlier one of the same game. Fills `likelyCopies`. */
function startMatching(keyOf: KeyOf, likelyCopies: Pairing[]): (record: Pairing) => Pairing | undefined {
  const finder = new CopyFinder();
  const bySummary = new Map<Summary | undefined, Pairing>();
  const byPairing = new Map<string, Pairing[]>();

  function withSamePairing(record: Pairing): Pairing | undefined {
    const { round, seats, kind } = record;
    const players = seats.flatMap((seat) => (seat ? keyOf(seat) : []));
    if (!round || (players.length < 2 && kind !== "bye")) return undefined;
    const key = [round, ...players].join("\n");
    const earlier = byPairing.get(key) ?? [];
    byPairing.set(key, [record, ...earlier.slice(0, MOST_TRIED)]);
    return earlier.find((other) => isSamePairing(record, other));
  }

  return (record) => {
    if (record.isUnique) return undefined;
    const { summary } = record;
    const paired = withSamePairing(record);
    const match = finder.match(summary);
    const alike = bySummary.get(match?.earlier);
    const earlier =
      match?.certainty === Certainty.Sure ? alike : (bySummary.get(finder.rivalOf(summary)) ?? paired);
    const sharesRound = record.round !== undefined && record.round === alike?.round;
    if (!earlier && (match?.certainty === Certainty.Likely || sharesRound)) likelyCopies.push(record);
    bySummary.set(summary, record);
    return earlier;
  };
}

/** A record with a result is better than one without, and then the longer. */
const isBetter = (one: Pairing, other: Pairing): boolean =>
  !one.points === !other.points ? pliesOf(one) > pliesOf(other) : one.points !== undefined;

/** Whether the two give one player different points. The colours may be swapped. */
function resultsDiffer(one: Pairing, other: Pairing, keyOf: KeyOf): boolean {
  if (!one.points || !other.points) return false;
  const isSwapped = one.seats.some((seat, side) => {
    const opposite = other.seats[1 - side];
    return seat && opposite && keyOf(seat) === keyOf(opposite);
  });
  return String(one.points) !== String(isSwapped ? other.points.toReversed() : other.points);
}

export function countedGamesOf(records: readonly Pairing[], keyOf: KeyOf): CountedGames {
  const counted: CountedGames = {
    games: [],
    copies: new Map(),
    disputed: new Set(),
    likelyCopies: [],
    selfGames: [],
  };
  const earlierRecordOf = startMatching(keyOf, counted.likelyCopies);
  /** A game's place in `counted.games`, by each of its records. */
  const places = new Map<Pairing | undefined, number>();
  for (const record of records) {
    const [white, black] = record.seats;
    if (white && black && keyOf(white) === keyOf(black)) {
      counted.selfGames.push(record);
      continue;
    }
    const place = places.get(earlierRecordOf(record)) ?? counted.games.push(record) - 1;
    places.set(record, place);
    if (isBetter(record, counted.games[place])) counted.games[place] = record;
  }
  for (const [record, place] of places) {
    const game = counted.games[place];
    if (!record || record === game) continue;
    counted.copies.set(record, game);
    if (resultsDiffer(record, game, keyOf)) counted.disputed.add(game);
  }
  return counted;
}
