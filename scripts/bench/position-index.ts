import { setTimeout } from "node:timers/promises";
import { Database, EXPLORER_ROUNDS } from "./database";
import { median, medianOf, percentile } from "./games";
import { printGamesView, timeGamesView } from "./games-view";
import { hasScid, runScid, type ScidRun } from "./scid";
import type { ServerSession } from "./server-session";
import { printRow } from "./table";
import { FEW_ROUNDS, mediansOf } from "./timing";

const KEY_INTERVAL_MS = 30;
const SEARCHING_MS = 3000;

function printKeystrokes(when: string, busy: number[], idle: number[]): void {
  printRow(`A keystroke ${when}, against idle`, median(busy), median(idle), "ms");
  printRow("The slowest in twenty of those", percentile(busy, 0.95), percentile(idle, 0.95), "ms");
}

async function benchTyping(database: Database): Promise<void> {
  database.emptyCache();
  const session = await database.openWindow();
  const typeDuring = async (work: Promise<unknown>): Promise<number[]> => {
    const times: number[] = [];
    let isWorking = true;
    const working = work.finally(() => (isWorking = false));
    for (; isWorking; await setTimeout(KEY_INTERVAL_MS))
      times.push(await session.timeKeystroke(database.typingPlace));
    await working;
    return times;
  };
  const keepSearching = async (): Promise<void> => {
    for (const end = performance.now() + SEARCHING_MS; performance.now() < end;)
      for (const { place } of database.questions) await session.explore(place);
  };
  await medianOf(() => session.timeKeystroke(database.typingPlace));
  const idle = await typeDuring(setTimeout(SEARCHING_MS));
  const building = await typeDuring(session.timeRequest("references", database.najdorf.place));
  printKeystrokes("while the index is built", building, idle);
  printKeystrokes("while the explorer searches", await typeDuring(keepSearching()), idle);
  printKeystrokes(
    "while the view filters and sorts",
    await typeDuring(timeGamesView(database, session)),
    idle,
  );
  await session.stop();
}

async function benchAnswers(database: Database, session: ServerSession, scidRuns: ScidRun[]): Promise<void> {
  const scidTree = (index: number): number | undefined =>
    scidRuns.length > 0 ? median(scidRuns.map(({ trees }) => trees[index].milliseconds)) : undefined;
  const answers = await database.timeExplorer(session);
  for (const [index, { name }] of database.questions.entries()) {
    const { milliseconds, gameCount } = answers[index];
    const scidCount = scidRuns.at(0)?.trees[index].gameCount ?? gameCount;
    if (scidCount !== gameCount)
      throw new Error(`The explorer counts ${gameCount} games ${name}, and Scid ${scidCount}.`);
    const games = `${gameCount.toLocaleString("en")} games`;
    printRow(`The explorer ${name} (${games}), against Scid's tree`, milliseconds, scidTree(index), "ms");
  }
  const [references, completion] = [
    await medianOf(() => session.timeRequest("references", database.najdorf.place), EXPLORER_ROUNDS),
    await medianOf(() => session.timeRequest("completion", database.replyPlace), EXPLORER_ROUNDS),
  ];
  printRow("References in the Najdorf, against Scid's tree", references, scidTree(1), "ms");
  printRow("Completion after 1. e4, against Scid's tree", completion, scidTree(0), "ms");
}

/** Each round has Scid's import, a window with an empty cache, and one with the cache that it left. */
export async function benchIndex(unit: string, folder: string): Promise<void> {
  const database = new Database(unit, folder, { megabytes: 225 });
  const fens = database.questions.map(({ fen }) => fen);
  const withScid = hasScid();
  if (!withScid) console.error("Scid or xvfb-run is not installed, so nothing is compared with Scid.");
  const scidRuns: ScidRun[] = [];
  const rounds: number[][] = [];
  while (rounds.length < FEW_ROUNDS) {
    if (withScid) scidRuns.push(runScid(database.file, fens, EXPLORER_ROUNDS, folder));
    database.emptyCache();
    const first = await database.timeFirstAnswer();
    await first.session.stop();
    const next = await database.timeFirstAnswer();
    await next.session.stop();
    rounds.push([first.seconds, next.seconds]);
  }
  const [building, reopening] = mediansOf(rounds);
  const scidSeconds = (step: "importing" | "opening"): number | undefined =>
    withScid ? median(scidRuns.map((run) => run[step].milliseconds)) / 1000 : undefined;
  printRow(
    `First index of ${database.title}, against Scid's import`,
    building,
    scidSeconds("importing"),
    "s",
  );
  printRow(
    "First answer in a new window, from the cache, against that import",
    reopening,
    scidSeconds("importing"),
    "s",
  );
  printRow("The same, against Scid opening its database", reopening, scidSeconds("opening"), "s");

  const { session } = await database.timeFirstAnswer();
  await benchAnswers(database, session, scidRuns).finally(() => session.stop());
  await benchTyping(database);
}

/** One round, without a peer. */
export async function benchLargeIndex(database: Database): Promise<void> {
  const first = await database.timeFirstAnswer();
  const answers = await database.timeExplorer(first.session);
  const viewTimes = await timeGamesView(database, first.session);
  const firstPeak = await first.session.peakMegabytes();
  await first.session.stop();
  const next = await database.timeFirstAnswer();
  await database.timeExplorer(next.session);
  const nextPeak = await next.session.peakMegabytes();
  await next.session.stop();

  printRow(`First index of ${database.title}`, first.seconds, undefined, "s");
  printRow("First answer in a new window, against that", next.seconds, first.seconds, "s");
  printRow("Peak memory of the first window's server, against the PGN", firstPeak, database.megabytes, "MB");
  printRow("Peak memory of the new window's server, against the PGN", nextPeak, database.megabytes, "MB");
  printRow("The cache, against the PGN", database.cacheMegabytes, database.megabytes, "MB");
  for (const [index, { name }] of database.questions.entries())
    printRow(`The explorer ${name}`, answers[index].milliseconds, undefined, "ms");
  printGamesView(viewTimes);
}
