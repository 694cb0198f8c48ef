// Which of an event's records count, so that a game that is there twice counts once.
import { Certainty } from "../collection/copies";
import { CopyFinder } from "../collection/copy-finder";
import { groupBy } from "../collection/events";
import { agreeIn, areToldApart } from "../collection/occasions";
import type { Pairing } from "../collection/pairing";
import { type KeyOf, keysIn, turnsIn } from "../collection/players";
import { areDifferent, Field, type Summary } from "../collection/summary";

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

/**
 * Gives a test of whether a record's round can hold only one game of its players. It can hold more if one of them has
 * another opponent or colour in it, or if a match has no other round: many programs write round 1 on every game.
 */
function startRoundTest(records: readonly Pairing[], keyOf: KeyOf): (record: Pairing) => boolean {
  const pairingOf = (record: Pairing): string => [record.round, ...keysIn(record, keyOf)].join("\n");
  const pairings = [...groupBy(records, pairingOf).values()].map(([first]) => first);
  const turns = groupBy(
    pairings.flatMap((record) => turnsIn(record, keyOf)),
    (turn) => turn,
  );
  return (record) =>
    pairings.length > 1 && turnsIn(record, keyOf).every((turn) => turns.get(turn)?.length === 1);
}

/** Gives a function that takes the records in their order, and finds an earlier one of the same game. Fills `likelyCopies`. */
function startMatching(
  records: readonly Pairing[],
  keyOf: KeyOf,
  likelyCopies: Pairing[],
): (record: Pairing) => Pairing | undefined {
  const finder = new CopyFinder();
  const bySummary = new Map<Summary | undefined, Pairing>();
  const byPairing = new Map<string, Pairing[]>();
  let hasOneGameInRound: ((record: Pairing) => boolean) | undefined;

  /** Whether two results with one pairing may well be two games. */
  function mayBeTwoGames(record: Pairing, other: Pairing): boolean {
    if (!record.points || !other.points || record.kind === "bye") return false;
    if (agreeIn(Field.Board, record.summary, other.summary)) return false;
    hasOneGameInRound ??= startRoundTest(records, keyOf);
    return !hasOneGameInRound(record);
  }

  function withSamePairing(record: Pairing): Pairing[] {
    const { round, kind } = record;
    const players = keysIn(record, keyOf);
    if (!round || (players.length < 2 && kind !== "bye")) return [];
    const key = [round, ...players].join("\n");
    const earlier = byPairing.get(key) ?? [];
    byPairing.set(key, [record, ...earlier.slice(0, MOST_TRIED)]);
    return earlier.filter((other) => isSamePairing(record, other));
  }

  return (record) => {
    if (record.isUnique) return undefined;
    const { summary } = record;
    const paired = withSamePairing(record);
    const isInDoubt = paired.some((other) => mayBeTwoGames(record, other));
    const match = finder.match(summary);
    const alike = bySummary.get(match?.earlier);
    const earlier =
      match?.certainty === Certainty.Sure
        ? alike
        : (bySummary.get(finder.rivalOf(summary)) ?? (isInDoubt ? undefined : paired.at(0)));
    const sharesRound = record.round !== undefined && record.round === alike?.round;
    if (!earlier && (match?.certainty === Certainty.Likely || sharesRound || isInDoubt))
      likelyCopies.push(record);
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
  const earlierRecordOf = startMatching(records, keyOf, counted.likelyCopies);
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
