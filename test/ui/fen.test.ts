import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { clickSquare, drag, piece, pointAt } from "./rig/board";
import { expectText, expectVerdict, openFen, spare, takeSpare } from "./rig/fen";
import { expectShown, expectValue, page, part, press, SIZES, tell, type } from "./rig/page";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const LEGAL = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
const STALE_RIGHT = LEGAL.replace("w -", "w K");
const POCKETS = "4k3/8/8/2pP4/8/8/8/4K3[Q] w - - 0 1";
const UNDO = "ControlOrMeta+Z";

const white = (board) => `${board} w - - 0 1`;
const pressAll = async (keys) => {
  for (const key of keys.split(" ")) await press(key);
};
async function put(letter, square) {
  await takeSpare(letter);
  await pointAt(square);
  await page.mouse.up();
}
async function lift(from, to) {
  await pointAt(from);
  await page.mouse.down();
  await pointAt(to);
}
async function expectCopied(panel, expected) {
  await expectShown("#copied", /^Copied$/);
  assert.equal(panel.clipboard, expected);
}

describe("checking in the FEN panel", () => {
  it("follows typing, applies a fix and copies the result, all by keyboard", async () => {
    const panel = await openFen();
    await expectVerdict("Type or paste a FEN");
    assert.equal(await part("#copy").getAttribute("aria-disabled"), "true");
    await type(STALE_RIGHT.slice(0, 7));
    await expectVerdict("Not a FEN");
    await type(STALE_RIGHT.slice(7));
    await expectVerdict("Drawable but not legal");
    assert.match(await part("#checks .failed").textContent(), /^failed: .*h1/);
    assert.equal(await part("#checks li").count(), 20);
    assert.match(await part("#board").getAttribute("aria-label"), /h1 marked/);

    await pressAll("Tab Enter");
    await expectVerdict("Legal position");
    await expectText(LEGAL);
    await pressAll("Tab Enter");
    await expectCopied(panel, LEGAL);
  });

  it("undoes a fix apart from the typing before and after it", async () => {
    await openFen();
    await part("#text").fill(STALE_RIGHT);
    await part("#fixes button").first().click();
    await expectText(LEGAL);
    await type("2");
    await press(UNDO);
    await expectText(LEGAL);
    await press(UNDO);
    await expectText(STALE_RIGHT);
    await expectVerdict("Drawable but not legal");
  });

  it("applies one fix for a double click", async () => {
    const panel = await openFen(STALE_RIGHT.replace("- 0", "e6 0"));
    // However long this machine takes between the clicks.
    await page.evaluate("AbortSignal.timeout = () => new AbortController().signal, 0");
    // Near the lower edge, where the next fix comes to lie.
    await part("#fixes button")
      .first()
      .click({ position: { x: 20, y: 22 } });
    await expectShown("#checklist h2", /\b1 failed/);
    await part("#fixes button:hover").waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await part("#copy").click();
    await expectCopied(panel, LEGAL.replace("- 0", "e6 0"));
  });

  it("applies no fix of older text", async () => {
    const panel = await openFen(STALE_RIGHT);
    await panel.whileBusy(async () => {
      await type("7");
      await pressAll("Tab Enter");
    });
    await part('#fixes button[title$=" 17"]').waitFor();
    await expectText(`${STALE_RIGHT}7`);
  });

  it("copies the bare FEN of a pasted tag, and shows markup as plain text", async () => {
    const panel = await openFen(` [FEN "${LEGAL}"] `, { variant: "<i>Odd</i>" });
    await part("#copy").click();
    await expectCopied(panel, LEGAL);
    await part("#text").fill(LEGAL.replace("w", "<b>w</b>"));
    await expectShown("#fixes", /<b>/);
    await expectShown("#note", /<i>Odd<\/i>.* are not known/);
    assert.equal(await part("main :is(b, i)").count(), 0);
    assert.equal(await part("#copied").textContent(), "");
  });

  it("starts afresh when it is filled again", async () => {
    await openFen(LEGAL);
    await drag("e2", "e4");
    await piece("e4").waitFor();
    await tell({ text: `${START}\r\n`, variant: "Atomic" });
    await expectValue("#variant", "Atomic");
    await press(UNDO);
    await type(" ");
    await expectText(`${START}\n `);
  });

  it("says so when the server gives no report, and recovers", async () => {
    const panel = await openFen(STALE_RIGHT);
    panel.isBroken = true;
    await drag("e2", "e4");
    await expectShown("#note", /could not be checked/);
    assert.equal(await part("#fixes, #board").count(), 0);
    await expectText(STALE_RIGHT);
    panel.isBroken = false;
    await part("#start").click();
    await expectVerdict("Legal position");
  });

  it("has no board for text that cannot be drawn, until Clear", async () => {
    await openFen("hello");
    assert.equal(await part("#board").count(), 0);
    await part("#clear").click();
    await part("#board").waitFor();
    await press(UNDO);
    await expectText("hello");
  });
});

describe("setting up in the FEN panel", () => {
  it("drags pieces on, around and off the board, and undoes step by step", async () => {
    await openFen();
    await put("K", "e1");
    await put("k", "e8");
    await put("R", "h4");
    await expectText(white("4k3/8/8/8/7R/8/8/4K3"));
    assert.ok(await part('#castling [name="K"]').isDisabled());
    assert.equal(await part('#spares [aria-pressed="true"]').count(), 0);
    await drag("h4", "h1");
    await part('#castling [name="K"]').click();
    await part('#turn [value="b"]').click();
    await expectText("4k3/8/8/8/8/8/8/4K2R b K - 0 1");
    await lift("h1", "h2");
    await part("#verdict").hover({ force: true });
    await page.mouse.up();
    await expectText("4k3/8/8/8/8/8/8/4K3 b - - 0 1");

    await press(UNDO);
    await expectText("4k3/8/8/8/8/8/8/4K2R b K - 0 1");
    await press(UNDO);
    await expectText("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    await part('#turn [value="w"]:checked').waitFor();
    await press("ControlOrMeta+Shift+Z");
    await expectText("4k3/8/8/8/8/8/8/4K2R b K - 0 1");
  });

  for (const isSlow of [false, true]) {
    const whileAnswering = (panel, work) => (isSlow ? panel.whileBusy(work) : work());
    const pace = isSlow ? "before any answer" : "with a quick server";

    it(`places, moves and removes by clicks ${pace}`, async () => {
      const panel = await openFen(START);
      await whileAnswering(panel, async () => {
        for (const square of ["e2", "e3", "e3", "e4"]) await clickSquare(square);
        await clickSquare("d8", "right");
        await spare("n").click();
        for (const square of ["a5", "b5", "b8", "c5", "c5"]) await clickSquare(square);
        await part("#eraser").click();
        await clickSquare("a1");
        await press("Escape");
        await drag("a5", "a6");
        await part('#castling [name="k"]').click();
        assert.ok(!(await part('#castling [name="k"]').isChecked()));
        await part("#copy").click();
      });
      await expectCopied(panel, "r1b1kbnr/pppppppp/n7/1n6/4P3/8/PPPP1PPP/1NBQKBNR w Kq - 0 1");
    });

    it(`loses no key ${pace}`, async () => {
      const panel = await openFen();
      await part("#board").focus();
      await whileAnswering(panel, () =>
        pressAll("k ArrowUp ArrowRight p ArrowUp n Delete ArrowUp K ArrowRight Q Enter ArrowRight Enter"),
      );
      await expectText(white("8/8/8/8/1K1Q4/8/1p6/k7"));
      await eventually(async () =>
        assert.equal(await part("#cursor-square").textContent(), "d4, White queen"),
      );
      await press("Delete");
      await expectText(white("8/8/8/8/1K6/8/1p6/k7"));
      await press(UNDO);
      await expectText(white("8/8/8/8/1K1Q4/8/1p6/k7"));
      await press("r");
      await expectText(white("8/8/8/8/1K1r4/8/1p6/k7"));
    });
  }

  it("goes on with a drag when the answer to the one before it comes", async () => {
    const panel = await openFen(LEGAL);
    await panel.whileBusy(async () => {
      await drag("e2", "e4");
      await lift("e1", "d1");
    });
    await piece("e4").waitFor();
    await page.mouse.up();
    await press("q");
    await expectText(white("4k3/8/8/8/4P3/8/8/3q4"));
  });

  it("lets typing win over an edit of the text before it", async () => {
    const panel = await openFen(LEGAL);
    await panel.whileBusy(async () => {
      await drag("e2", "e4");
      await part("#text").fill(START);
    });
    await piece("a8").waitFor();
    await expectText(START);
  });

  it("takes a drag back on Escape or the other button, and removes for a Mac's Ctrl+click", async () => {
    await openFen(LEGAL);
    await lift("e2", "e4");
    await press("Escape");
    await page.mouse.up();
    await lift("e2", "e8");
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
    await page.mouse.up();
    await takeSpare("Q");
    await pointAt("a1");
    await press("Escape");
    await page.mouse.up();
    await lift("e1", "e1");
    await part("#board").dispatchEvent("contextmenu");
    await page.mouse.up();
    await expectText(white("4k3/8/8/8/8/8/4P3/8"));
  });

  it("chooses a spare piece by keyboard", async () => {
    await openFen();
    await spare("R").press("Enter");
    await part("#board").focus();
    await pressAll("Space ArrowRight Enter Escape ArrowRight Enter k");
    await expectText(white("8/8/8/8/8/8/8/RRk5"));
  });

  it("works on a flipped board of hexagons", async () => {
    await openFen();
    await part("#variant").selectOption("Glinski");
    await part("#flip").click();
    await part("#start").click();
    await expectVerdict("Legal position");
    assert.ok((await piece("f1").boundingBox()).y < (await piece("f11").boundingBox()).y);
    await drag("f5", "f6");
    await expectText("b/qbk/n1b1n/r5r/ppppppppp/5P5/11/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - 0 1");
    assert.equal(await part("#castling").count(), 0);
  });

  it("fills pockets and sets en passant, and moves nothing from a pocket", async () => {
    await openFen(POCKETS);
    await drag("@Q", "a1");
    await clickSquare("e1");
    await clickSquare("@Q");
    await page.getByLabel("Black knights in hand").and(part("select")).focus();
    await pressAll("ArrowDown ArrowDown");
    await part("#en-passant").selectOption("c6");
    await expectText("4k3/8/8/2pP4/8/8/8/4K3[Qnn] w - c6 0 1");
  });

  it("stays with Chess960 once the FEN no longer shows it, until the box is emptied", async () => {
    await openFen("1r2k3/8/8/8/8/8/8/1R2K3 w Bb - 0 1");
    await put("P", "a2");
    await put("p", "a7");
    await expectText("1r2k3/p7/8/8/8/8/P7/1R2K3 w Qq - 0 1");
    await expectVerdict("Legal position");
    await part("#text").fill("");
    await expectValue("#variant", "Standard");
    assert.equal(await part("#turn :checked").count(), 0);
  });
});

describe("the FEN panel's layout", () => {
  const FAULTY = {
    "two fixes": "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w",
    pockets: "r3k2r/8/8/2pP4/8/8/8/R3K3[Qn] w KQkq - 0 1",
    hexagons: "b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w",
  };
  for (const [sizeName, size] of Object.entries({ ...SIZES, wide: { width: 1316, height: 636 } })) {
    for (const [name, text] of Object.entries(FAULTY)) {
      it(`shows the verdict, text, first fault, board and spare pieces: ${sizeName}, ${name}`, async () => {
        await openFen(text, { size });
        assert.ok((await part("#fixes li:first-child button").count()) > 0);
        for (const selector of ["#verdict", "#text", "#fixes li:first-child", "#board", "#controls"]) {
          const { x, y, width, height } = await part(selector).boundingBox();
          assert.ok(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height, selector);
        }
        assert.ok((await part("#board").boundingBox()).width >= 280);
      });
    }

    it(`keeps the board still while verdicts, faults and controls come and go: ${sizeName}`, async () => {
      await openFen("", { size });
      const place = () => part('.cell[data-square="a1"]').boundingBox();
      const first = await place();
      for (const [letter, square] of ["Ke1", "ke8", "pc5", "Pd5", "Pa8"].map((one) => [
        one[0],
        one.slice(1),
      ])) {
        await put(letter, square);
        await piece(square).waitFor();
        assert.deepEqual(await place(), first);
      }
    });
  }

  it("needs no sideways scrolling when it is narrow, or for a long word", async () => {
    await openFen(`${LEGAL} ${"x".repeat(300)}`, { size: { width: 300, height: 636 } });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
});
