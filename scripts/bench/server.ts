import { setTimeout } from "node:timers/promises";
import type { Position } from "vscode-languageserver";
import { gamesIn, median, medianOf } from "./games";
import { ServerSession } from "./server-session";
import { printRow } from "./table";

const EDITS = 10_000;
const REQUESTS = ["hover", "completion"];

/** The first move of each game. */
const firstMovesIn = (text: string): Position[] =>
  text.split("\n").flatMap((line, index) => (line.startsWith("1. ") ? { line: index, character: 3 } : []));

async function tinyKeystroke(text: string): Promise<number> {
  const session = new ServerSession();
  await session.open(text);
  const time = await medianOf(() => session.timeKeystroke(firstMovesIn(text)[0]));
  await session.stop();
  return time;
}

export async function benchServer(text: string): Promise<void> {
  const places = firstMovesIn(text);
  const middle = places[places.length >> 1];
  const session = new ServerSession();
  await session.open(text);
  await session.timeRequest("hover", middle);

  const busy = REQUESTS.map((): number[] => []);
  // On a quick machine the pass can end before the server has shown any progress.
  for (
    const giveUpAt = performance.now() + 1500;
    session.isChecking || (!session.isIdle && performance.now() < giveUpAt);
    await setTimeout(11)
  ) {
    for (const [index, method] of REQUESTS.entries())
      busy[index].push(await session.timeRequest(method, middle));
  }
  // Completion has started the position index, and this waits until it is whole.
  await session.timeRequest("definition", middle);
  for (const [index, method] of REQUESTS.entries()) {
    const idle = await medianOf(() => session.timeRequest(method, middle));
    printRow(`A ${method} during the first pass, against idle`, median(busy[index]), idle, "ms");
  }

  const keystroke = await medianOf(() => session.timeKeystroke(middle));
  printRow(
    "Keystroke to diagnostics, against a file of one game",
    keystroke,
    await tinyKeystroke(gamesIn(text.slice(0, 20_000))[0]),
    "ms",
  );

  const heap = await session.heapMegabytes();
  printRow("Server heap with the position index, against the file", heap, text.length / 1e6, "MB");
  for (let edit = 0; edit < EDITS; edit += 2) {
    const place = places[(edit * 7919) % places.length];
    session.type(place);
    if (edit % 200 === 0) await session.timeKeystroke(place);
    else session.type(place);
  }
  await session.timeKeystroke(middle);
  printRow("Server heap after 10,000 edits, against before", await session.heapMegabytes(), heap, "MB");
  await session.stop();
}
