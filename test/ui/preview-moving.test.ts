import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { clickSquare, piece } from "./rig/board";
import { expectShown, page, part, press, type } from "./rig/page";
import { openPreview } from "./rig/preview";

const GAME = `${ROSTER}\n1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5 a6\n4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *\n`;

describe("moving about in the preview", () => {
  it("follows the cursor, into variations too, and names the opening", async () => {
    const editor = await openPreview(GAME);
    await expectShown("#caption", /Start position/);
    await editor.click("Bb5");
    await expectShown("footer", /3\. Bb5 · C60 Ruy Lopez/);
    assert.equal(await piece("b5").count(), 1);
    await editor.click("c5");
    await expectShown("footer", /1\.\.\. c5 · B20 Sicilian/);
    assert.equal(await piece("e5").count(), 0);
  });

  it("steps with its buttons, which keep the focus at the end", async () => {
    await openPreview(GAME);
    await part("#last").click();
    await expectShown("#caption", /7\.\.\. d6/);
    assert.equal(await part('#last[aria-disabled="true"]:focus').count(), 1);
    await part("#previous").click();
    await expectShown("#caption", /7\. Bb3/);
  });

  it("loses none of the keys that come before an answer", async () => {
    const editor = await openPreview(GAME);
    await clickSquare("h4");
    await editor.whileBusy(async () => {
      for (const key of ["End", "Home", ...Array(12).fill("ArrowRight"), ...Array(3).fill("ArrowLeft"), "f"])
        await press(key);
    });
    await part('#flip[aria-pressed="true"]').waitFor();
    await expectShown("#caption", /5\. O-O/);
    assert.ok((await piece("g1").boundingBox()).y < (await piece("e8").boundingBox()).y);
  });

  it("walks into a variation and out of it, without rebuilding the list", async () => {
    await openPreview(GAME);
    const first = await part(".move").first().elementHandle();
    await first.click();
    await expectShown("#caption", /1\. e4/);
    const walk = { ArrowDown: /1\.\.\. c5/, ArrowRight: /2\. c3/, ArrowUp: /1\.\.\. e5/ };
    for (const [key, caption] of Object.entries(walk)) {
      await press(key);
      await expectShown("#caption", caption);
    }
    await expectShown(".move[aria-current]", /e5/);
    assert.ok(await first.evaluate((move) => move.isConnected));
  });

  it("says the move and its notes to a screen reader", async () => {
    const editor = await openPreview(`${ROSTER}\n{Before all} 1. e4 e5! {Solid} *\n`);
    assert.equal(await part("#spoken").textContent(), "Start position. Before all");
    await editor.click("e5");
    await expectShown("#caption", /e5/);
    assert.match(await part("#spoken").textContent(), /^1\. Black, e5\. good move\. Solid$/i);
  });

  it("lists variations of any depth, with numbers where they are needed", async () => {
    await openPreview("1. e4 e5 (1... c5 2. c3 (2. d4 cxd4 (2... e6 3. d5 (3. c4 {Deep} d5) d6))) 2. Nf3 *");
    const text = (await part("#moves").innerText()).replace(/\s+/g, " ");
    assert.match(
      text,
      /^1 e4 e5 1\.\.\.c5 2\.c3 2\.d4 cxd4 2\.\.\.e6 3\.d5 \(3\.c4 Deep 3\.\.\.d5 \) 3\.\.\.d6 2 Nf3/,
    );
  });

  it("shows markup in a tag and a comment as plain text", async () => {
    const markup = "<script>x</script></svg><a href=x>a</a>";
    await openPreview(`${ROSTER.replace('"White"', `"${markup}"`)}\n1. e4 {${markup}} *\n\n1. d4 *`);
    assert.equal(await part("#white-name").innerText(), markup);
    assert.equal(await part("#moves .comment").innerText(), markup);
    await press("/");
    await expectShown("#game-0", /<script>/);
    assert.equal(await part("main :is(script, a)").count(), 0);
  });

  it("shows clocks, and goes where the graph is clicked", async () => {
    await openPreview(`${ROSTER}\n1. e4 {[%eval 0.3] [%clk 0:03:00]} f5 {[%eval 2.1] [%clk 0:02:41]} *\n`);
    const { width } = await part("#graph").boundingBox();
    await part("#graph").click({ position: { x: width - 5, y: 30 } });
    await expectShown("#graph-label", /f5\s+\+2\.10/);
    await expectShown("#black-clock", /2:41/);
    await expectShown("#caption", /f5/);
  });

  it("keeps the last good board while a FEN is broken", async () => {
    const editor = await openPreview('[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/4K2R w - - 0 1"]\n\n*\n');
    await editor.replace("4K2R", "4K/8/8/2R");
    await part("#board.stale").waitFor();
    await expectShown("#problem", /rank/);
    assert.equal(await piece("e8").count(), 1);
  });

  for (const [name, ending] of Object.entries({ "a.fen": "0 1", "a.epd": 'id "x";' }))
    it(`follows the line in ${name}, and offers no edits`, async () => {
      const lines = ["4k3/8/8/8/8/8/4P3/4K3", "4k3/8/8/8/1b6/2N5/8/4K3"].map(
        (men) => `${men} w - - ${ending}\n`,
      );
      const editor = await openPreview(lines.join(""), { name });
      await piece("e2").waitFor();
      await editor.click("2N5");
      await expectShown("#fen", /2N5/);
      assert.equal(await part("#moves, #tools").count(), 0);
    });

  it("plays through a game by itself, and changes its colours", async () => {
    await openPreview(`${ROSTER}\n1. e4 e5 2. Nf3 *\n`);
    await clickSquare("h4");
    await press("Space");
    await expectShown("#caption", /2\. Nf3/);
    await part('#autoplay[aria-pressed="false"]').waitFor();
    const fill = () => part('.cell[data-square="a1"]').evaluate((cell) => getComputedStyle(cell).fill);
    const brown = await fill();
    await part("#colors").click();
    await eventually(async () => assert.notEqual(await fill(), brown));
  });
});

describe("the preview's list of games", () => {
  const GAMES = Array.from({ length: 3000 }, (_, at) => `[White "Player ${at + 1}x"]\n\n1. e4 *\n\n`).join(
    "",
  );

  it("opens at the current game, and has any other a scroll away", async () => {
    const editor = await openPreview(GAMES);
    await editor.click("Player 2000x");
    await part("#browse").click();
    await expectShown('#game [aria-selected="true"]', /Player 2000x/);
    assert.ok((await part("#game-1999").boundingBox()).y < page.viewportSize().height);
    for (const [share, row] of [
      [0, 1],
      [1, 3000],
      [0.5, 1501],
    ]) {
      await part("#games .table-frame").evaluate(
        (list, to) => (list.scrollTop = to * list.scrollHeight),
        share,
      );
      await expectShown(`#game-${row - 1}`, new RegExp(`Player ${row}x`));
      assert.ok((await part("#game tr").count()) < 50);
    }
    await part("#game-1502").click();
    await expectShown("#game-number", /^1,503 /);
  });

  it("opens the first match on an Enter that comes before the answer, and gives the keys back", async () => {
    await openPreview(GAMES);
    await press("/");
    await type("PLAYER 501X\n");
    await expectShown("#white-name", /^Player 501x$/);
    await part("#moves:focus").waitFor();
  });

  it("is walked by the arrow keys, and left by Escape", async () => {
    await openPreview(GAMES);
    await press("/");
    await type("*77x");
    await expectShown("#matches", /^30 games$/);
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await press(key);
    await expectShown("#white-name", /^Player 177x$/);
    await press("/");
    await press("Escape");
    await part("#browse:focus").waitFor();
  });

  it("adds up quick presses of Page Down", async () => {
    const editor = await openPreview(GAMES);
    await editor.whileBusy(async () => {
      for (let count = 0; count < 4; count++) await press("PageDown");
    });
    await expectShown("#game-number", /^5 /);
  });
});
