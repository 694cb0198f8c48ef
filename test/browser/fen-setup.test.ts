import assert from "node:assert/strict";
import { cell, click, drag, expectText, expectVerdict, inPanel, openEmpty, spare } from "./rig/fen-panel";
import { workbench } from "./rig/shared";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

async function openWith(text: string): Promise<void> {
  await openEmpty();
  await inPanel("#text").fill(text);
  await expectVerdict("Legal position");
}

describe("setting up in the FEN panel", () => {
  it("drags pieces on, around and off a board that stays still, and undoes step by step", async () => {
    await openEmpty();
    const place = await cell("a1").boundingBox();
    await drag(spare("K"), cell("e1"));
    await expectVerdict("Drawable but not legal");
    assert.deepEqual(await cell("a1").boundingBox(), place);
    await drag(spare("k"), cell("e8"));
    await drag(spare("R"), cell("h4"));
    await expectText("4k3/8/8/8/7R/8/8/4K3 w - - 0 1");
    assert.ok(await inPanel('#castling [name="K"]').isDisabled());
    await drag(cell("h4"), cell("h1"));
    await inPanel('#castling [name="K"]').click();
    await inPanel('#turn [value="b"]').click();
    await expectText("4k3/8/8/8/8/8/8/4K2R b K - 0 1");
    await drag(cell("h1"), inPanel("#verdict"));
    await expectText("4k3/8/8/8/8/8/8/4K3 b - - 0 1");

    await workbench.page.keyboard.press("ControlOrMeta+Z");
    await expectText("4k3/8/8/8/8/8/8/4K2R b K - 0 1");
    await workbench.page.keyboard.press("ControlOrMeta+Z");
    await expectText("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    await inPanel('#turn [value="w"]:checked').waitFor();
    await workbench.page.keyboard.press("ControlOrMeta+Shift+Z");
    await expectText("4k3/8/8/8/8/8/8/4K2R b K - 0 1");
  });

  it("places, moves and removes by clicks, and keeps the result and its history while hidden", async () => {
    await openEmpty();
    await inPanel("#start").click();
    await expectText(START);
    await click(cell("e2"));
    await click(cell("e4"));
    await click(cell("d8"), "right");
    await click(spare("n"));
    for (const square of ["a5", "b5", "b8"]) await click(cell(square));
    await inPanel("#eraser").click();
    await click(cell("a1"));
    await expectText("r1b1kbnr/pppppppp/8/nn6/4P3/8/PPPP1PPP/1NBQKBNR w Kkq - 0 1");
    await inPanel("#clear").click();
    await expectText("8/8/8/8/8/8/8/8 w - - 0 1");
    await workbench.open("notes.txt", "Nothing to check");
    await workbench.run("PGN: Validate FEN");
    await expectText("8/8/8/8/8/8/8/8 w - - 0 1");
    await inPanel("#text").press("ControlOrMeta+Z");
    await expectText("r1b1kbnr/pppppppp/8/nn6/4P3/8/PPPP1PPP/1NBQKBNR w Kkq - 0 1");
  });

  it("loses no key, however fast they come", async () => {
    await openEmpty();
    await inPanel("#board").focus();
    const keys = "k ArrowUp ArrowRight p ArrowUp ArrowUp K ArrowRight Q";
    for (const key of keys.split(" ")) await workbench.page.keyboard.press(key);
    await expectText("8/8/8/8/1KQ5/8/1p6/k7 w - - 0 1");
    for (const key of ["Enter", "ArrowRight", "Enter"]) await workbench.page.keyboard.press(key);
    await expectText("8/8/8/8/1K1Q4/8/1p6/k7 w - - 0 1");
    assert.equal(await inPanel("#cursor-square").textContent(), "d4, White queen");
    await workbench.page.keyboard.press("Delete");
    await expectText("8/8/8/8/1K6/8/1p6/k7 w - - 0 1");
    await workbench.page.keyboard.press("ControlOrMeta+Z");
    await expectText("8/8/8/8/1K1Q4/8/1p6/k7 w - - 0 1");
    await workbench.page.keyboard.press("r");
    await expectText("8/8/8/8/1K1r4/8/1p6/k7 w - - 0 1");
  });

  it("works on a flipped board of hexagons", async () => {
    await openEmpty();
    await inPanel("#variant").selectOption("Glinski");
    await inPanel("#flip").click();
    await inPanel("#start").click();
    await expectVerdict("Legal position");
    const [white, black] = [await cell("f1").boundingBox(), await cell("f11").boundingBox()];
    assert.ok(white && black && white.y < black.y);
    await drag(cell("f5"), cell("f6"));
    await expectText("b/qbk/n1b1n/r5r/ppppppppp/5P5/11/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - 0 1");
    assert.ok(await inPanel("#castling").isHidden());
  });

  it("fills pockets and sets en passant", async () => {
    await openWith("4k3/8/8/2pP4/8/8/8/4K3[] w - - 0 1");
    await inPanel('#pockets [name="n"]').fill("2");
    await workbench.page.keyboard.press("Tab");
    await expectText("4k3/8/8/2pP4/8/8/8/4K3[nn] w - - 0 1");
    await inPanel("#en-passant").selectOption("c6");
    await expectText("4k3/8/8/2pP4/8/8/8/4K3[nn] w - c6 0 1");
  });

  it("stays with Chess960 once the FEN no longer shows it", async () => {
    await openWith("1r2k3/8/8/8/8/8/8/1R2K3 w Bb - 0 1");
    await drag(spare("P"), cell("a2"));
    await drag(spare("p"), cell("a7"));
    await expectText("1r2k3/p7/8/8/8/8/P7/1R2K3 w Qq - 0 1");
    await expectVerdict("Legal position");
  });
});
