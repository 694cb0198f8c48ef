import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { buildLonePage, LONE_PAGES } from "./rig/lone-page";
import { openPage, page, part, press } from "./rig/page";

async function openTable(count, rowHeight) {
  await openPage("lone-table", {}, undefined, LONE_PAGES);
  await page.evaluate((size) => window.show(...size), [count, rowHeight]);
}

/** The row that is seen at a height of the page. */
const rowAt = (y) => page.evaluate((top) => document.elementFromPoint(20, top).closest("tr").textContent, y);

async function expectActive(index) {
  await eventually(async () => {
    assert.equal(await part("#numbers").getAttribute("aria-activedescendant"), `numbers-${index}`);
    const { y, height } = await part('[aria-selected="true"]').boundingBox();
    for (const edge of [y + 2, y + height - 2]) assert.equal(await rowAt(edge), String(index));
  });
}

describe("the table", () => {
  before(() => buildLonePage("lone-table"));

  for (const rowHeight of [22, 42]) {
    it(`keeps few of a million rows of ${rowHeight} pixels on the page, and scrolls to any`, async () => {
      await openTable(1_000_000, rowHeight);
      assert.equal(await part("#numbers").getAttribute("aria-rowcount"), "1000001");
      for (const [share, expected] of [
        [0.5, /^(?:4999|5000)\d\d$/],
        [1, /^999999$/],
        [0, /^\d\d$/],
      ]) {
        await part(".table-frame").evaluate(
          (frame, to) => frame.scrollTo(0, to * frame.scrollHeight - 318 * (to % 1)),
          share,
        );
        await eventually(async () => assert.match(await rowAt(630), expected));
        const shown = (await part("tbody tr[id]").allTextContents()).map(Number);
        assert.ok(shown.length < 60);
        assert.deepEqual(await page.evaluate("range"), [shown[0], shown.at(-1) + 1]);
      }
    });
  }

  for (const [count, rowHeight] of [[100], [5000, 22], [1_000_000, 42]]) {
    it(`is one tab stop whose keys keep the row in sight, with ${count} rows`, async () => {
      await openTable(count, rowHeight);
      const last = count - 1;
      const steps = [
        ["Tab", 0],
        ["ArrowUp", 0],
        ["ArrowDown", 1],
        ...[11, 21, 31, 41].map((row) => ["PageDown", row]),
        ["End", last],
        ["ArrowDown", last],
        ...[10, 20, 30, 40].map((back) => ["PageUp", last - back]),
        ["Enter", last - 40],
        ["Home", 0],
      ];
      for (const [key, row] of steps) {
        await press(key);
        await expectActive(row);
      }
      await part("#numbers-3").click();
      assert.deepEqual(await page.evaluate("opened"), [last - 40, 3]);
    });
  }
});
