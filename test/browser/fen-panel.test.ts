import assert from "node:assert/strict";
import { ROSTER } from "../editor/roster";
import { expectText, expectVerdict, inPanel, openEmpty } from "./rig/fen-panel";
import { workbench } from "./rig/shared";

const LEGAL = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
const STALE_RIGHT = LEGAL.replace("w -", "w K");

async function expectCopied(expected: string): Promise<void> {
  await inPanel("#copied").getByText("Copied").waitFor();
  assert.equal(await workbench.page.evaluate(() => navigator.clipboard.readText()), expected);
}

describe("the FEN panel", () => {
  it("follows typing, applies a fix and copies the result, all by keyboard", async () => {
    const { keyboard } = workbench.page;
    await openEmpty();
    await inPanel("#text:focus").waitFor();
    await keyboard.type(STALE_RIGHT.slice(0, 7));
    await expectVerdict("Not a FEN");
    await keyboard.type(STALE_RIGHT.slice(7));
    await expectVerdict("Drawable but not legal");
    assert.match((await inPanel("#checks .failed").textContent()) ?? "", /^✗failed: .*h1/);
    assert.equal(await inPanel("#checks li").count(), 20);
    assert.match((await inPanel("#board").getAttribute("aria-label")) ?? "", /h1/);

    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await expectVerdict("Legal position");
    await expectText(LEGAL);
    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await expectCopied(LEGAL);
  });

  it("undoes a fix", async () => {
    await openEmpty();
    await inPanel("#text").fill(STALE_RIGHT);
    await inPanel("#fixes button").first().click();
    await expectVerdict("Legal position");
    await workbench.page.keyboard.press("ControlOrMeta+Z");
    await expectText(STALE_RIGHT);
  });

  it("applies one fix for a double click", async () => {
    const { mouse } = workbench.page;
    const twoFaults = STALE_RIGHT.replace("- 0", "e6 0");
    await openEmpty();
    await inPanel("#text").fill(twoFaults);
    // Near the top edge, where the next fix comes to lie.
    await inPanel("#fixes button")
      .first()
      .click({ position: { x: 20, y: 2 } });
    await expectText(LEGAL.replace("- 0", "e6 0"));
    await inPanel("#fixes button:only-child:hover").waitFor();
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
    await inPanel("#copy").click();
    await expectCopied(LEGAL.replace("- 0", "e6 0"));
  });

  const HORDE = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1";
  const hordes: [string, string, string, string, Record<string, string>?][] = [
    ["at a move", "a.pgn", `${ROSTER}[Variant "Horde"]\n\n1. a5 e6 *\n`, "e6"],
    ["in a FEN tag", "a.pgn", `${ROSTER}[Variant "Horde"]\n[FEN "${HORDE}"]\n\n*\n`, "rnbq"],
    [
      "from pgn-arbiter.json",
      "a.fen",
      `${HORDE}\n`,
      "rnbq",
      { "pgn-arbiter.json": '{ "variant": "Horde" }' },
    ],
  ];
  for (const [source, name, text, cursor, beside] of hordes) {
    it(`takes the variant ${source}`, async () => {
      await (await workbench.open(name, text, beside)).click(cursor);
      await workbench.run("PGN: Validate FEN");
      await expectVerdict("Legal position");
      assert.equal(await inPanel("#variant").inputValue(), "Horde");
    });
  }

  it("copies the bare FEN of a pasted tag, and shows markup as plain text", async () => {
    await openEmpty();
    await inPanel("#text").fill(` [FEN "${LEGAL}"] `);
    await inPanel("#copy").click();
    await expectCopied(LEGAL);
    await inPanel("#text").fill(LEGAL.replace("w", "<b>w</b>"));
    await expectVerdict("Not a FEN");
    assert.equal(await inPanel("main b").count(), 0);
    assert.match(await inPanel("#failures").innerText(), /<b>/);
  });

  it("keeps its text while hidden", async () => {
    await openEmpty();
    await inPanel("#text").fill(STALE_RIGHT);
    await expectVerdict("Drawable but not legal");
    await workbench.open("notes.txt", "Nothing to check");
    await workbench.run("PGN: Validate FEN");
    await expectText(STALE_RIGHT);
    await expectVerdict("Drawable but not legal");
  });

  const sources = [
    ["a line of a FEN file", "a.fen", `${LEGAL}\n8/8/9 x\n`, "8/8/9", "8/8/9 x"],
    ["an EPD position", "a.epd", "k7/8/K7 w - - bm e4;\n", "e4", "k7/8/K7 w - - 0 1"],
    ["a FEN tag", "a.pgn", `${ROSTER}[FEN "k7/9 w"]\n\n*\n`, "k7/9", "k7/9 w"],
    [
      "a move",
      "a.pgn",
      `${ROSTER}\n1. Nf3 d5 *\n`,
      "Nf3",
      "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
    ],
  ];
  for (const [source, name, text, cursor, expected] of sources) {
    it(`is filled from ${source}`, async () => {
      await (await workbench.open(name, text)).click(cursor);
      await workbench.run("PGN: Validate FEN");
      await expectText(expected);
    });
  }

  it("is filled from the selection in any file", async () => {
    await (await workbench.open("log.txt", `${LEGAL}\n`)).click("4P3");
    await workbench.page.keyboard.press("ControlOrMeta+A");
    // `workbench.run` starts with Escape, which would drop the selection.
    await workbench.page.keyboard.press("F1");
    await workbench.page.locator(".quick-input-box input").fill(">PGN: Validate FEN");
    await workbench.page.locator(".quick-input-list").getByText("PGN: Validate FEN", { exact: true }).click();
    await expectText(LEGAL);
  });
});
