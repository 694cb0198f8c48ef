// The standings as rows and columns of text, for the command, the view and the HTML page alike.
import type { StandingsView } from "../protocol";
import { groupBy } from "../text/lists";
import { countOf, listOf } from "../text/wording";
import { legendOf } from "./legend";
import { notesOf } from "./notes";
import type { Pairing } from "./pairing";
import { type Encounter, isAllPlayAll, type Player, type Standings } from "./standings";
import { TIE_BREAKS } from "./tie-breaks";

export type Cell = string | { text: string; encounter: Encounter }[];

interface Table extends Omit<StandingsView, "rows"> {
  rows: Cell[][];
}

/** Past these, single results are too many to read, and a table has only the totals. */
const MOST_COLUMNS = 40;
const MOST_IN_CELL = 100;
const MOST_GAMES = 6000;

const FRACTIONS = new Map([
  [0.25, "¼"],
  [0.5, "½"],
  [0.75, "¾"],
]);

function signOf({ game, points, isLeftOut }: Encounter): string {
  if (points === undefined) return isLeftOut ? "?" : "*";
  if (game.kind === "forfeit" && Number.isInteger(points)) return points > 0 ? "+" : "-";
  return FRACTIONS.get(points) ?? String(points);
}

/** "12w1" is a win with White against row 12. */
function roundText(encounter: Encounter): string {
  const { game, opponent, side } = encounter;
  return (game.kind === "bye" ? "bye" : `${opponent?.number ?? "?"}${"wb"[side]}`) + signOf(encounter);
}

interface Grid {
  headings: string[];
  cellsOf(player: Player): Cell[];
}

function crosstable({ players }: Standings): Grid {
  return {
    headings: players.map(({ number }) => String(number)),
    cellsOf(player) {
      const met = groupBy(player.encounters, ({ opponent }) => opponent);
      return players.map((other) =>
        other === player ? "×" : (met.get(other) ?? []).map((one) => ({ text: signOf(one), encounter: one })),
      );
    },
  };
}

function roundByRound({ games }: Standings): Grid {
  const rounds = [...new Set(games.map(({ round }) => round))];
  // The unknown round sorts last.
  rounds.sort((a = 0, b = 0) => a - b);
  return {
    headings: rounds.map((round) => `R${round ?? "?"}`),
    cellsOf({ encounters }) {
      const played = groupBy(encounters, ({ game }) => game.round);
      return rounds.map((round) =>
        (played.get(round) ?? []).map((one) => ({ text: roundText(one), encounter: one })),
      );
    },
  };
}

function gridOf(standings: Standings): Grid | undefined {
  const { games, players, rounds } = standings;
  // Without rounds, all of a player's games would share one cell.
  if (games.length > MOST_GAMES || (!isAllPlayAll(standings) && rounds.paired.length === 0)) return undefined;
  const grid = isAllPlayAll(standings) ? crosstable(standings) : roundByRound(standings);
  const fits = (cell: Cell): boolean => cell.length <= MOST_IN_CELL;
  return grid.headings.length <= MOST_COLUMNS && players.every((player) => grid.cellsOf(player).every(fits))
    ? grid
    : undefined;
}

function summaryOf({ games, players, disputed }: Standings): string {
  const count = (noun: string, test: (game: Pairing) => boolean): string[] => {
    const found = games.filter((game) => test(game) && !game.fault && !disputed.has(game)).length;
    return found > 0 ? [countOf(found, noun)] : [];
  };
  return [
    countOf(players.length, "player"),
    ...count("game", ({ kind, points }) => kind === "game" && points !== undefined),
    ...count("unfinished game", ({ kind, points }) => kind === "game" && !points),
    ...count("forfeit", ({ kind }) => kind === "forfeit"),
    ...count("bye", ({ kind }) => kind === "bye"),
  ].join(", ");
}

const SYSTEM_NAMES = { swiss: "Swiss", "round-robin": "All-play-all", match: "Match" };

function rankingOf({ system, tieBreaks, edition }: Standings): string {
  if (!system || tieBreaks.length === 0)
    return "Ranked by points alone: players with equal points share a place.";
  const order = listOf(tieBreaks.map((code) => TIE_BREAKS[code].heading));
  const rules = system === "swiss" ? `, under FIDE's rules of ${edition}` : "";
  return `${SYSTEM_NAMES[system]}, ranked by points, then ${order}${rules}.`;
}

export function titleOf({ event, site, year }: Standings): string {
  const parts = [event === "?" ? "Unnamed event" : event, site === event ? "" : site];
  return [...parts, year && !event.includes(String(year)) ? year : ""].filter(Boolean).join(", ");
}

export function tableOf(standings: Standings, mostRows = Infinity): Table {
  const grid = gridOf(standings);
  const { players } = standings;
  const tieBreaks = standings.tieBreaks.map((code) => TIE_BREAKS[code]);
  const rows: Cell[][] = players.slice(0, mostRows).map((player) => {
    const { number, name, rating, points, games, performance } = player;
    const totals = [games, performance ?? "", ...tieBreaks.map(({ field }) => player[field])];
    return [
      String(number),
      name,
      String(rating ?? ""),
      String(points),
      ...(grid?.cellsOf(player) ?? []),
      ...totals.map(String),
    ];
  });
  const results = rows
    .flat()
    .flatMap((cell) => (typeof cell === "string" ? [] : cell.map(({ text }) => text)));
  return {
    title: titleOf(standings),
    summary: summaryOf(standings) + (players.length > mostRows ? `; the first ${mostRows} are shown` : ""),
    ranking: rankingOf(standings),
    note: notesOf(standings).join("\n"),
    legend: legendOf(results, standings.tieBreaks),
    // The points come before the results, so that a narrow view shows them.
    headings: [
      "#",
      "Player",
      "Elo",
      "Pts",
      ...(grid?.headings ?? []),
      "Games",
      "Perf",
      ...tieBreaks.map(({ heading }) => heading),
    ],
    rows,
  };
}
