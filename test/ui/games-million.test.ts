// The page alone, over a made-up list.
import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { expectSelected, row, WHOLE } from "./rig/games";
import { expectShown, openPage, page, part, press, tell } from "./rig/page";

const COUNT = 1_000_000;

async function openMillion(more = {}) {
  const panel = { fetched: 0, acted: [], list: { count: COUNT, isComplete: true, ...more } };
  const results = { games: COUNT, wins: COUNT, draws: 0, losses: 0, openings: [] };
  await openPage(
    "games",
    {
      ready: () =>
        tell({ type: "start", scopes: [{ name: "big.pgn", scope: [] }], chosen: 0, query: "", sort: [] }),
      remember() {},
      release() {},
      board: () => null,
      list: ({ follow }) => ({
        id: 1,
        total: COUNT,
        fileCount: 1,
        unknownFields: [],
        summary: { results },
        followed: follow.map(({ rows }) => rows),
        ...panel.list,
      }),
      rows({ start, end }) {
        panel.fetched += end - start;
        return Array.from({ length: end - start }, (_, at) => ({
          number: start + at + 1,
          white: `W${start + at}`,
          result: "1-0",
          plies: 2,
        }));
      },
      act: (...action) => void panel.acted.push(action),
    },
    WHOLE.laptop,
  );
  await row(0).waitFor();
  return panel;
}

const scrollTo = (share) =>
  part(".table-frame").evaluate((frame, to) => frame.scrollTo(0, to * frame.scrollHeight), share);

/** The row that is seen in the middle of the table. */
const middleRow = () =>
  eventually(async () => {
    const text = await page.evaluate(() => document.elementFromPoint(130, 480).textContent);
    assert.match(text, /^W\d+$/);
    return Number(text.slice(1));
  });

describe("the Games view with a million rows", () => {
  it("fetches only what is in view, and selects across the whole list", async () => {
    const panel = await openMillion();
    await scrollTo(0.5);
    await eventually(async () => assert.ok(Math.abs((await middleRow()) - COUNT / 2) < 100));
    const middle = await middleRow();
    const { y } = await row(middle).boundingBox();
    await row(middle).click();
    await press("ArrowDown");
    await expectSelected([`W${middle + 1}`]);
    assert.equal((await row(middle).boundingBox()).y, y);

    await press("Shift+End");
    await expectShown("#game-table-999999", /W999999/);
    const last = await row(COUNT - 1).boundingBox();
    assert.ok(Math.floor(last.y + last.height) <= WHOLE.laptop.height);
    await press("c");
    await eventually(() =>
      assert.deepEqual(panel.acted, [["copy", { list: 1, rows: [{ start: middle + 1, end: COUNT }] }]]),
    );
    assert.ok(panel.fetched <= 600);
    assert.ok((await part("tbody tr").count()) < 50);
  });

  it("turns the wheel at its usual speed, and keeps its place while more games are indexed", async () => {
    const panel = await openMillion({ count: 600_000, isComplete: false, percent: 60 });
    await expectShown("#progress", /60%/);
    assert.equal(await part("#action-copy").getAttribute("aria-disabled"), "true");
    await scrollTo(0.5);
    await eventually(async () => assert.ok((await middleRow()) > 1000));
    const middle = await middleRow();
    await page.mouse.move(300, 480);
    await page.mouse.wheel(0, 5 * 22);
    await eventually(async () => assert.equal(await middleRow(), middle + 5));
    const { y } = await row(middle + 5).boundingBox();

    panel.list = { count: COUNT, isComplete: true };
    await tell({ type: "changed" });
    await part('#action-copy[aria-disabled="false"]').waitFor();
    assert.ok(Math.abs((await row(middle + 5).boundingBox()).y - y) < 4);
  });
});
