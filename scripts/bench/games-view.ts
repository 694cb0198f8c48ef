// Filtering and sorting in the Games view, against one answer of the explorer and a moment that a user does not mind.
import type { GameColumn } from "../../server/src/protocol";
import type { Database } from "./database";
import type { ServerSession } from "./server-session";
import { printRow } from "./table";
import { FEW_ROUNDS, mediansOf } from "./timing";

const MOMENT_MS = 200;

const JOBS: [work: string, query: string, column?: GameColumn, isDescending?: boolean][] = [
  ["filtering by a player", "player:so"],
  ["filtering by a word alone", "open"],
  ["filtering by ratings, dates and codes", "elo>=2400 date>=2000 eco:B20..B99"],
  ["filtering by a position", 'moves:"1. e4 c5"'],
  ["filtering by material", "material:KRPvKR"],
  ["sorting by date", "", "date"],
  ["sorting by rating", "", "whiteElo", true],
  ["sorting by White, for the first time", "", "white"],
  ["sorting by White again, the other way", "", "white", true],
];

/** In milliseconds, for each job. The index must be complete. */
export async function timeGamesView(database: Database, session: ServerSession): Promise<number[]> {
  while (!(await session.listGames("", [])).isComplete);
  const times: number[] = [];
  for (const [, query, column, isDescending = false] of JOBS) {
    const started = performance.now();
    const { total, mistake } = await session.listGames(query, column ? [{ column, isDescending }] : []);
    times.push(performance.now() - started);
    if (mistake || total !== database.gameCount)
      throw new Error(mistake?.message ?? `The view has ${total} games.`);
  }
  return times;
}

export function printGamesView(times: number[], explorer?: number): void {
  const against = explorer ? `, against the explorer and ${MOMENT_MS} ms` : "";
  for (const [index, [work]] of JOBS.entries())
    printRow(`The view ${work}${against}`, times[index], explorer && explorer + MOMENT_MS, "ms");
}

/** Each round has a new window, so that no job gains by having been done before. */
export async function benchGamesView(database: Database): Promise<void> {
  const rounds: number[][] = [];
  while (rounds.length < FEW_ROUNDS) {
    const { session } = await database.timeFirstAnswer();
    const [{ milliseconds }] = await database.timeExplorer(session);
    rounds.push([milliseconds, ...(await timeGamesView(database, session))]);
    await session.stop();
  }
  const [explorer, ...times] = mediansOf(rounds);
  printGamesView(times, explorer);
}
