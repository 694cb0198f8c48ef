// The editor's own work for a keystroke, in code-server. It needs the packaged extension, and Linux for /proc.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { serverProcesses } from "../../test/browser/rig/server-process";
import { Workbench } from "../../test/browser/rig/workbench";
import { largeGame, withIllegalMove } from "../../test/support/large-game";
import { printRow } from "./table";

const TYPED = "{White keeps a small edge and the better pawns} ";
const KEY_INTERVAL_MS = 300;
/** Long enough for the full list of findings, the outline and the folds to follow the last key. */
const PAUSE_MS = 3000;
const MS_PER_TICK = 10;

function statusOf(pid: number): { parent: number; processorMs: number } {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fields = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .map(Number);
  return { parent: fields[1], processorMs: MS_PER_TICK * (fields[11] + fields[12]) };
}

async function untilIdle(pids: number[]): Promise<void> {
  const used = (): number => pids.reduce((sum, pid) => sum + statusOf(pid).processorMs, 0);
  for (let before = -Infinity; used() - before > PAUSE_MS / 20; await setTimeout(PAUSE_MS)) before = used();
}

/** The extension host's processor time a key, for a comment typed before a line of moves in the middle of a file. */
async function timeTyping(workbench: Workbench, server: number, name: string, text: string): Promise<number> {
  const { keyboard } = workbench.page;
  const host = statusOf(server).parent;
  const lines = text.split("\n");
  const line = lines.findIndex((words, index) => index > lines.length / 2 && /^\d+\. /.test(words));
  await (await workbench.open(name, text)).focus();
  await keyboard.press("Control+G");
  await workbench.page.locator(".quick-input-box input").fill(`:${line + 1}`);
  await keyboard.press("Enter");
  await untilIdle([host, server]);

  const before = statusOf(host).processorMs;
  await keyboard.type(TYPED, { delay: KEY_INTERVAL_MS });
  await setTimeout(PAUSE_MS);
  const used = statusOf(host).processorMs - before;
  await workbench.closeAll();
  return used / TYPED.length;
}

export async function benchEditor(database: string): Promise<void> {
  const workbench = await Workbench.start({ "workbench.editorLargeFileConfirmation": 100 });
  try {
    const first = await workbench.open("first.pgn", "1. e5 *");
    await first.squiggles("error").waitFor();
    const [server] = serverProcesses(dirname(dirname(first.path)));
    await workbench.closeAll();
    const files = {
      "the database": database,
      "its first megabyte, without Round tags": database.slice(0, 1e6).replace(/^\[Round .*\r?\n/gm, ""),
      "50,000 moves": withIllegalMove(largeGame(50_000)).text,
    };
    for (const [what, text] of Object.entries(files)) {
      const asGames = await timeTyping(workbench, server, "games.pgn", text);
      const asText = await timeTyping(workbench, server, "games.txt", text);
      printRow(`Extension host's time a key in ${what}, against plain text`, asGames, asText, "ms");
    }
  } finally {
    await workbench.stop();
  }
}
