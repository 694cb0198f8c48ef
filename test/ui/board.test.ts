import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { clickSquare, drag, piece, pointAt } from "./rig/board";
import { buildLonePage, LONE_PAGES } from "./rig/lone-page";
import { openPage, page, part, press } from "./rig/page";
import { viewOf } from "./rig/preview";

const ENDING = '[SetUp "1"]\n[FEN "8/P7/8/6k1/8/8/8/4K2R w K - 0 1"]\n\n*';

async function openBoard(text, canPlay = true) {
  await openPage("lone-board", {}, undefined, LONE_PAGES);
  await page.evaluate(([view, mode]) => window.show(view, mode), [await viewOf(text), canPlay]);
}

const expectPlayed = (sans) => eventually(async () => assert.deepEqual(await page.evaluate("played"), sans));
const pressAll = async (keys) => {
  for (const key of keys.split(" ")) await press(key.length === 1 ? ARROWS[key] : key);
};
const ARROWS = { "<": "ArrowLeft", ">": "ArrowRight", "^": "ArrowUp", v: "ArrowDown" };
const spoken = () => part("#cursor-square").textContent();

describe("the board", () => {
  before(() => buildLonePage("lone-board"));

  it("hands a dragged move to its mode, and puts the piece back if no new picture comes", async () => {
    await openBoard("*");
    const home = await piece("e2").boundingBox();
    await drag("e2", "e5");
    await drag("e2", "e4");
    await expectPlayed(["e4"]);
    await eventually(async () => assert.deepEqual(await piece("e2").boundingBox(), home));
  });

  it("marks where a clicked piece can go, and takes another piece instead", async () => {
    await openBoard("*");
    await clickSquare("e2");
    await clickSquare("g1");
    assert.equal(await part(".target").count(), 2);
    await clickSquare("f3");
    await expectPlayed(["Nf3"]);
    assert.equal(await part(".target, .selected").count(), 0);
  });

  it("carries the piece with the pointer, until Escape or the other button", async () => {
    await openBoard("*");
    for (const cancel of [() => press("Escape"), () => page.mouse.down({ button: "right" })]) {
      await pointAt("e2");
      await page.mouse.down();
      await pointAt("e4");
      const [carried, cell] = [
        await part(".carried").boundingBox(),
        await part('.cell[data-square="e4"]').boundingBox(),
      ];
      for (const side of ["x", "y", "width"]) assert.ok(Math.abs(carried[side] - cell[side]) < 2, side);
      await cancel();
      await page.mouse.up();
      assert.equal(await part(".carried, .target").count(), 0);
    }
    await expectPlayed([]);
  });

  it("castles onto the rook, and asks what to promote to", async () => {
    await openBoard(ENDING);
    await drag("e1", "h1");
    await drag("a7", "a8");
    await press("Escape");
    await drag("a7", "a8");
    await part("#picker").getByRole("button", { name: "a8=N" }).click();
    await expectPlayed(["O-O", "a8=N"]);
  });

  it("is played by keys alone, and says each square", async () => {
    await openBoard(ENDING);
    await pressAll("Tab");
    assert.equal(await spoken(), "a1, empty");
    await pressAll("^ ^ ^ ^ ^ ^ Enter");
    assert.equal(await spoken(), "a7, White pawn, lifted. It can go to a8");
    await pressAll("^ Enter");
    const second = await part("#picker button").nth(1).innerText();
    await pressAll("> Enter");
    await expectPlayed([second]);
    assert.equal(await spoken(), "a8, empty");
  });

  it("reaches a pocket by keys", async () => {
    await openBoard('[Variant "Crazyhouse"]\n[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/4K3[N] w - - 0 1"]\n\n*');
    await pressAll("Tab v");
    assert.equal(await spoken(), "in hand, White knight");
    await pressAll("Enter ^ Enter");
    await eventually(async () => assert.match((await page.evaluate("played")).join(), /^N@[a-h]1$/));
  });

  it("describes the position, and without a mode moves nothing", async () => {
    await openBoard(ENDING, false);
    assert.match(
      await part("#board-words").textContent(),
      /^White: king e1, rook h1, pawn a7\. Black: king g5\.\s*$/,
    );
    await drag("e1", "e2");
    await clickSquare("e1");
    assert.equal(await part(".selected").count(), 0);
    await expectPlayed([]);
  });
});
