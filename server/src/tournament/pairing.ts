// The games of one event as a table needs them: who met whom, in which round, and for how many points.
import { COLORS } from "../chess/piece";
import { Roster, spellingOf } from "../collection/players";
import { Field, type Seat, SeatField, type Summary } from "../collection/summary";
import { shownField } from "../collection/titles";

/** A player as one game has them. */
export interface Entrant {
  /** The same for all the spellings that are surely one player. */
  player: string;
  name: string;
  fideId: string | undefined;
  rating: number | undefined;
}

export interface Pairing {
  summary: Summary;
  round: number | undefined;
  /** White and Black. Undefined for an unknown player and a bye. */
  seats: (Entrant | undefined)[];
  /** Undefined while the game is unfinished, and where it has a fault. */
  points: readonly [number, number] | undefined;
  kind: Summary["kind"];
  /** Why it cannot be counted, or empty. */
  fault: string;
}

const POINTS: Record<string, Pairing["points"]> = {
  "1-0": [1, 0],
  "0-1": [0, 1],
  "1/2-1/2": [0.5, 0.5],
  "1/2-0": [0.5, 0],
  "0-1/2": [0, 0.5],
  "3/4-1/4": [0.75, 0.25],
  "1/4-3/4": [0.25, 0.75],
  "0-0": [0, 0],
};
/** A higher number counts the games of an engine match. */
export const LAST_ROUND = 9999;
const EVENT = 1;

export interface Pairings {
  pairings: Pairing[];
  /** The pairs of names that may be one player, but count as two. */
  likelyAliases: [string, string][];
}

export function pairingsOf(games: readonly Summary[]): Pairings {
  const roster = new Roster();
  const seatsOf = (game: Summary): Seat[] => COLORS.map((side) => game.seat(side));
  const firsts = games.flatMap((game) =>
    seatsOf(game).filter((seat) => seat.isKnown && roster.add(EVENT, seat)),
  );
  const known = new Map(
    firsts.map((seat) => [
      spellingOf(seat),
      {
        name: shownField(seat.name.trim()),
        player: roster.playerOf(EVENT, seat),
        aliases: roster.aliasesOf(EVENT, seat),
      },
    ]),
  );
  const entrantOf = (seat: Seat): Entrant | undefined => {
    const [found, id, rating] = [
      known.get(spellingOf(seat)),
      seat.get(SeatField.FideId),
      seat.get(SeatField.Rating),
    ];
    return (
      found && {
        player: found.player,
        name: found.name,
        fideId: id ? String(id) : undefined,
        rating: rating >= 100 && rating < 10_000 ? rating : undefined,
      }
    );
  };
  const likely = new Map<string, [string, string]>();
  for (const { player, name, aliases } of known.values())
    for (const other of aliases.flatMap(({ seat }) => entrantOf(seat) ?? [])) {
      const key = [player, other.player].sort().join("\n");
      if (player !== other.player && !likely.has(key)) likely.set(key, [name, other.name]);
    }
  const pairings = games.map((summary): Pairing => {
    const [round, fault] = [summary.get(Field.Round), summary.fault?.reason ?? ""];
    return {
      summary,
      round: round > 0 && round <= LAST_ROUND ? round : undefined,
      seats: seatsOf(summary).map(entrantOf),
      points: fault ? undefined : POINTS[summary.result],
      kind: summary.kind,
      fault,
    };
  });
  return { pairings, likelyAliases: [...likely.values()] };
}

/** "Berg – Holt" */
export const playersIn = ({ seats, kind }: Pairing): string =>
  seats.map((seat) => seat?.name ?? (kind === "bye" ? "bye" : "?")).join(" – ");
