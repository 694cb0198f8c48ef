// Buchholz and Sonneborn-Berger, with FIDE's rules for unplayed rounds (Handbook C.07).
import { monthOf, yearOf } from "../collection/schedule";
import { sumOf } from "../text/lists";
import { historyOf, type Rounds } from "./rounds";
import type { Encounter, Player } from "./standings";

/** By FIDE's code, the heading and name of each, and the player's field that holds it. */
export const TIE_BREAKS = {
  "BH-C1": { heading: "BH-1", name: "Buchholz cut 1", field: "buchholzCut1" },
  BH: { heading: "BH", name: "Buchholz", field: "buchholz" },
  SB: { heading: "SB", name: "Sonneborn-Berger", field: "sonnebornBerger" },
} as const;

export type TieBreak = keyof typeof TIE_BREAKS;
export type TieBreakValues = Record<(typeof TIE_BREAKS)[TieBreak]["field"], number>;

export type Edition = 2024 | 2026;

/** The rules changed on 1 March 2026. Where the date leaves it open, today's apply. */
export const editionAt = (start: number): Edition =>
  start === 0 || start >= 2026_03_00 || (yearOf(start) === 2026 && monthOf(start) === 0) ? 2026 : 2024;

const WIN = 1;
const DRAW = 0.5;

/** What one round brings to a player's tie-breaks. */
interface Contribution {
  opponentScore: number;
  points: number;
  isVoluntary: boolean;
}

function valuesOf(contributions: Contribution[]): TieBreakValues {
  const buchholz = sumOf(contributions.map(({ opponentScore }) => opponentScore));
  const voluntary = contributions.filter(({ isVoluntary }) => isVoluntary);
  const cut = (voluntary.length > 0 ? voluntary : contributions).reduce(
    (lowest, { opponentScore }) => Math.min(lowest, opponentScore),
    buchholz,
  );
  return {
    buchholz,
    buchholzCut1: buchholz - cut,
    sonnebornBerger: sumOf(contributions.map(({ opponentScore, points }) => opponentScore * points)),
  };
}

/** From the opponents' points as they stand, with forfeits as games: the rule of an all-play-all. */
export const plainTieBreaksOf = ({ encounters }: Player): TieBreakValues =>
  valuesOf(
    encounters.flatMap(({ game, opponent, points }) =>
      points === undefined || game.kind === "bye"
        ? []
        : { opponentScore: opponent?.points ?? 0, points, isVoluntary: false },
    ),
  );

/** A missed round, a loss by forfeit, or a bye worth less than a win. */
const isVoluntary = (round: Encounter | undefined): boolean =>
  !round || (round.game.kind !== "game" && round.points !== undefined && round.points < WIN);

/** The score that opponents count. After a player's last round that was not voluntary, each bye counts as a draw. */
function adjustedScoreOf(history: (Encounter | undefined)[]): number {
  const lastPresent = history.findLastIndex((round) => !isVoluntary(round));
  return sumOf(
    history.map((round, index) =>
      index > lastPresent && round?.game.kind !== "forfeit" ? DRAW : (round?.points ?? 0),
    ),
  );
}

/** Gives a function for each player's values. An unplayed round is a game against a dummy with the player's own score. */
export function swissTieBreaks(
  players: readonly Player[],
  rounds: Rounds,
  edition: Edition,
): (player: Player) => TieBreakValues {
  const histories = new Map(players.map((player) => [player, historyOf(player, rounds)]));
  const adjustedScores = new Map<Player | undefined, number>();
  for (const [player, history] of histories) adjustedScores.set(player, adjustedScoreOf(history));
  const roundCount = rounds.started.length || players[0].encounters.length;

  function opponentScoreIn(round: Encounter | undefined, player: Player): number {
    const opponentScore = adjustedScores.get(round?.opponent);
    if (round?.game.kind === "game") return opponentScore ?? 0;
    return edition === 2024 ? player.points : Math.min(player.points, opponentScore ?? DRAW * roundCount);
  }

  return (player) =>
    valuesOf(
      (histories.get(player) ?? [])
        .filter((round) => !round || round.points !== undefined)
        .map((round) => ({
          opponentScore: opponentScoreIn(round, player),
          points: round?.points ?? 0,
          isVoluntary: isVoluntary(round),
        })),
    );
}
