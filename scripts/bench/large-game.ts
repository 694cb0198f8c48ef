import { LineTable } from "../../server/src/text/lines";
import { largeGame, withIllegalMove } from "../../test/support/large-game";
import { medianOf } from "./games";
import { ServerSession } from "./server-session";
import { printRow } from "./table";

const LARGE = 50_000;
const TINY = 60;

const ROWS = [
  "Keystroke to diagnostics",
  "Keystroke to light bulb, on the illegal move",
  "All other requests after a keystroke",
];
const OTHER_REQUESTS = [
  "completion",
  "hover",
  "selectionRange",
  "codeAction",
  "foldingRange",
  "documentSymbol",
];

/** The times of `ROWS`, in a game with one illegal move. */
async function timesIn(moveCount: number, settings = {}): Promise<number[]> {
  const { text, offset } = withIllegalMove(largeGame(moveCount));
  const lines = new LineTable(text);
  const illegal = lines.placeOf(offset);
  const elsewhere = lines.placeOf(text.lastIndexOf(". ", offset / 2 + 100) + 2);
  const session = new ServerSession();
  await session.open(text, { settings });
  await session.timeRequest("hover", illegal);

  const keystroke = await medianOf(() => session.timeKeystroke(elsewhere));
  const lightBulb = await medianOf(() => {
    // A space after the move keeps it illegal, and makes every earlier answer stale.
    session.type(lines.placeOf(text.indexOf(" ", offset)), " ");
    return session.timeRequest("codeAction", illegal);
  });
  const others = await medianOf(async () => {
    await session.timeKeystroke(elsewhere);
    let sum = 0;
    for (const method of OTHER_REQUESTS)
      sum += await session.timeRequest(method, lines.placeOf(text.length - 4));
    return sum;
  });
  await session.stop();
  return [keystroke, lightBulb, others];
}

/** The largest reply, with the cursor at places all through the game. */
async function benchPreview(): Promise<void> {
  const text = largeGame(LARGE);
  const lines = new LineTable(text);
  const session = new ServerSession();
  await session.open(text);
  const sizes: number[] = [];
  for (let at = 0; at < text.length; at += text.length >> 4)
    sizes.push(await session.previewSize(lines.placeOf(at), true));
  const whole = await session.previewSize(lines.placeOf(0), false);
  printRow("The collapsed preview of those moves, against the whole", Math.max(...sizes), whole, "kB");
  await session.stop();
}

/** A merged repertoire is one game, so splitting a file into games does nothing for it. */
export async function benchLargeGame(): Promise<void> {
  const [large, tiny] = [await timesIn(LARGE), await timesIn(TINY)];
  for (const [index, work] of ROWS.entries())
    printRow(`${work}: 50,000 moves against ${TINY}`, large[index], tiny[index], "ms");
  const [withSide] = await timesIn(LARGE, { repertoire: "white" });
  printRow("That keystroke with a repertoire side set", withSide, tiny[0], "ms");
  await benchPreview();
}
