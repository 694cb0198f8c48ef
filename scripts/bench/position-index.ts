import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PositionList } from "../../server/src/game/position-list";
import { readPositions } from "../../server/src/game/positions";
import { gamesIn, median, medianOf } from "./games";
import { ServerSession } from "./server-session";
import { printRow } from "./table";

const ROUNDS = 5;
const OPENING = "1. e4 c5 2. Nf3 d6 *";
const after = (move: string): { line: number; character: number } => ({
  line: 0,
  character: OPENING.indexOf(move),
});

function countPositions(text: string): number {
  const list = new PositionList();
  return gamesIn(text).reduce((sum, game) => (readPositions(game, {}, list), sum + list.count), 0);
}

function timeCheck(file: string): number {
  const started = performance.now();
  spawnSync(process.execPath, ["dist/cli.js", "check", "--threads", "1", file], { stdio: "ignore" });
  return performance.now() - started;
}

/** The games are a closed file of the workspace, and a short game is open beside them. */
export async function benchIndex(text: string, folder: string): Promise<void> {
  const workspace = join(folder, "workspace");
  const file = join(workspace, "games.pgn");
  mkdirSync(workspace);
  writeFileSync(file, text);
  const start = async (): Promise<ServerSession> => {
    const session = new ServerSession();
    await session.open(OPENING, { rootUri: pathToFileURL(workspace).href });
    await session.timeRequest("hover", after("d6"));
    return session;
  };

  const [checks, builds]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    checks.push(timeCheck(file));
    const session = await start();
    builds.push(await session.timeRequest("references", after("d6")));
    session.stop();
  }
  printRow(
    "The first references, with the index, against a check",
    median(builds) / 1000,
    median(checks) / 1000,
    "s",
  );

  const session = await start();
  const idle = await medianOf(() => session.timeKeystroke(after(" *")));
  const emptyHeap = await session.heapMegabytes();
  const busy: number[] = [];
  let isBuilding = true;
  const building = session.timeRequest("references", after("d6")).then(() => (isBuilding = false));
  for (; isBuilding || busy.length % 2 === 1; await setTimeout(11))
    busy.push(await session.timeKeystroke(after(" *")));
  await building;
  printRow("A keystroke while the index is built, against idle", median(busy), idle, "ms");
  const hover = await medianOf(() => session.timeRequest("hover", after("d6")));
  for (const [move, cited] of [
    ["d6", "2... d6"],
    ["e4", "1. e4"],
  ]) {
    const time = await medianOf(() => session.timeRequest("references", after(move)));
    printRow(`Later references to ${cited}, against a hover`, time, hover, "ms");
  }
  const completion = await medianOf(() => session.timeRequest("completion", after("c5")));
  printRow("Completion after 1. e4, against a hover", completion, hover, "ms");
  const bytes = 1e6 * ((await session.heapMegabytes()) - emptyHeap);
  printRow("The index for each position, against its key", bytes / countPositions(text), 8, "B");
  session.stop();
}
