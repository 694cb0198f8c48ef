import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { eventually } from "../editor/eventually";
import { game } from "../support/fixtures";
import { workbench } from "./rig/shared";

const BOARD = 'img[alt="Board"]';

async function expectNoScrolling(hover: Locator): Promise<void> {
  await eventually(async () => {
    assert.ok(await hover.locator(BOARD).evaluate((board: HTMLImageElement) => board.naturalWidth > 0));
    const hidden = await hover
      .locator(".monaco-hover-content")
      .evaluate((all) => [all.scrollWidth - all.clientWidth, all.scrollHeight - all.clientHeight]);
    assert.deepEqual(hidden, [0, 0]);
  });
}

describe("the hover's layout", () => {
  // At 1000 pixels the hover has its least width, and at 1600 room to spare.
  for (const width of [1000, 1600]) {
    describe(`in a window of ${width} pixels`, () => {
      let usual: { width: number; height: number } | null;
      before(async () => {
        usual = workbench.page.viewportSize();
        await workbench.page.setViewportSize({ width, height: 760 });
      });
      after(() => usual && workbench.page.setViewportSize(usual));

      for (const [name, text, word] of [
        ["a move on the first line", "1. e4 e5 2. Nf3 *\n", "Nf3"],
        ["a move near the bottom", game(`${"\n".repeat(24)}1. e4 e5 2. Nf3 *`), "Nf3"],
        ["a move after an illegal one", game("1. d4 e6 2. Nc3 Bb4 3. Ne4 Nf6 *"), "Nf6"],
        ["a wide board", game("1. a4 *", { Variant: "De Vasa" }), "a4"],
        ["pockets", game("1. e4 d5 2. exd5 Qxd5 *", { Variant: "Crazyhouse" }), "Qxd5"],
      ]) {
        it(`needs no scrolling for ${name}`, async () => {
          const editor = await workbench.open("hover.pgn", text);
          await expectNoScrolling(await editor.hover(word, { holding: BOARD }));
        });
      }

      it("names the opening, however long the name", async () => {
        const moves = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. cxd5 exd5 5. Bg5 c6 6. Qc2 *";
        const editor = await workbench.open("named.pgn", game(moves));
        const hover = await editor.hover("Qc2", { holding: BOARD });
        await expectNoScrolling(hover);
        assert.match(await hover.innerText(), /D3\d Queen's Gambit Declined: Exchange Variation/);
      });

      it("needs no scrolling for a name under a hint", async () => {
        const editor = await workbench.open("twice.pgn", game("1. e4 e5 (1... c5) (1... c5! 2. c3) *"));
        await expectNoScrolling(await editor.hover("c5!", { holding: ".marker" }));
      });

      it("needs no scrolling under a diagnostic", async () => {
        const editor = await workbench.open("pin.pgn", game("1. d4 e6 2. Nc3 Bb4 3. Ne4 *"));
        await editor.squiggles("error").waitFor();
        await expectNoScrolling(await editor.hover("Ne4", { holding: ".marker" }));
      });

      it("has a long FEN under the caption, as text that can be selected whole", async () => {
        const editor = await workbench.open("hex.pgn", game("1. e5 Ndf8 2. d5 g5 *", { Variant: "Glinski" }));
        const hover = await editor.hover("g5", { holding: BOARD });
        await expectNoScrolling(hover);
        const { selected, isBelow } = await hover
          .locator("td")
          .last()
          .evaluate((cell) => {
            const caption = cell.querySelector("strong") as Element;
            const range = document.createRange();
            range.selectNodeContents(cell);
            range.setStartAfter(caption);
            getSelection()?.removeAllRanges();
            getSelection()?.addRange(range);
            const isBelow = range.getBoundingClientRect().top >= caption.getBoundingClientRect().bottom;
            return { selected: String(getSelection()), isBelow };
          });
        assert.match(selected, /^(?:[A-Za-z\d]+\/){10}[A-Za-z\d]+ w g6 0 3$/);
        assert.ok(isBelow);
      });
    });
  }
});
