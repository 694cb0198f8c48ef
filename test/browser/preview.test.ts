import assert from "node:assert/strict";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { corpusText, hasCorpus } from "../support/corpus";
import { expectShown, inPreview, openWithPreview, piece } from "./rig/preview";
import { workbench } from "./rig/shared";

const GAME = `${ROSTER}\n1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5 a6\n4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *\n`;

describe("the board preview", () => {
  it("opens from the title button and follows the cursor, into variations too", async () => {
    const editor = await workbench.open("game.pgn", GAME);
    await workbench.page.getByRole("button", { name: /Open Board Preview/ }).click();
    await expectShown("#caption", /Start position/);
    await editor.click("Bb5");
    await expectShown("#caption", /3\. Bb5/);
    assert.equal(await piece("b5").count(), 1);
    await editor.click("c5");
    await expectShown("#caption", /1\.\.\. c5/);
    assert.equal(await piece("e5").count(), 0);
  });

  it("follows typing, and says why it stops at an illegal move", async () => {
    const editor = await openWithPreview(`${ROSTER}\n1. d4 e6 2. Nc3`);
    await editor.click("Nc3");
    await workbench.page.keyboard.press("End");
    await workbench.page.keyboard.type(" Bb4");
    await expectShown("#caption", /2\.\.\. Bb4/);
    await workbench.page.keyboard.type(" 3. Ne4");
    await expectShown("#problem", /pinned/);
  });

  it("follows the active file", async () => {
    await openWithPreview(GAME);
    await workbench.open("other.pgn", GAME.replace('"White"', '"Other"'));
    await expectShown("#title", /Other/);
  });

  it("steps with its buttons by moving the editor's cursor", async () => {
    await openWithPreview(GAME);
    await inPreview("#last").click();
    await expectShown("#caption", /7\.\.\. d6/);
    await inPreview("#previous").click();
    await expectShown("#caption", /7\. Bb3/);
    await workbench.run("View: Focus First Editor Group");
    await workbench.page
      .locator(".statusbar")
      .getByText(/Ln 10,/)
      .waitFor();
    await inPreview("#first").click();
    await inPreview("#next").click();
    await expectShown("#caption", /1\. e4/);
  });

  it("loses none of a burst of keys", async () => {
    await openWithPreview(GAME);
    await inPreview("#board").click();
    await workbench.page.keyboard.press("End");
    await expectShown("#caption", /7\.\.\. d6/);
    // All in one turn of the page, so that no answer can arrive between two keys.
    const keys = ["Home", ...Array(12).fill("ArrowRight"), ...Array(3).fill("ArrowLeft"), "f"];
    await inPreview("body").evaluate((body, keys) => {
      for (const key of keys) body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }, keys);
    await inPreview('#flip[aria-pressed="true"]').waitFor();
    await expectShown("#caption", /5\. O-O/);
  });

  it("flips the board", async () => {
    await openWithPreview(GAME);
    const top = async (square: string): Promise<number> => (await piece(square).boundingBox())?.y ?? NaN;
    await eventually(async () => assert.ok((await top("e1")) > (await top("e8"))));
    await inPreview("#flip").click();
    await eventually(async () => assert.ok((await top("e1")) < (await top("e8"))));
  });

  it("shows markup in a tag and a comment as plain text, and so does the hover", async () => {
    const markup = "<script>x</script></svg>[a](command:pgn.validateFen)";
    const editor = await openWithPreview(
      `${ROSTER.replace('"White"', `"${markup}"`)}\n1. e4 {${markup}} *\n`,
    );
    assert.equal(await inPreview("#white-name").innerText(), markup);
    assert.equal(await inPreview(".comment").innerText(), markup);
    assert.equal(await inPreview("main :is(script, a)").count(), 0);
    const hover = await editor.hover("e4", { holding: "img" });
    assert.equal(await hover.locator('script, a[data-href^="command:pgn.validateFen"]').count(), 0);
  });

  it("walks into a variation and out of it, without rebuilding the tree", async () => {
    await openWithPreview(GAME);
    const first = await inPreview(".move").first().elementHandle();
    await first.click();
    await expectShown("#caption", /1\. e4/);
    const walk = { ArrowDown: /1\.\.\. c5/, ArrowRight: /2\. c3/, ArrowUp: /1\.\.\. e5/ };
    for (const [key, caption] of Object.entries(walk)) {
      await workbench.page.keyboard.press(key);
      await expectShown("#caption", caption);
    }
    await expectShown(".move[aria-current]", /e5/);
    assert.equal(await inPreview("#spoken").textContent(), "1. Black, e5");
    assert.ok(await first.evaluate((move) => move.isConnected));
  });

  it("shows clocks, and goes where the graph is clicked", async () => {
    await openWithPreview(
      `${ROSTER}\n1. e4 {[%eval 0.3] [%clk 0:03:00]} f5 {[%eval 2.1] [%clk 0:02:41]} *\n`,
    );
    const { width } = await inPreview("#graph").boundingBox();
    await inPreview("#graph").click({ position: { x: width - 5, y: 30 } });
    await expectShown("#graph-label", /f5\s+\+2\.10/);
    await expectShown("#black-clock", /2:41/);
    await expectShown("#caption", /f5/);
  });

  it("keeps the last good board while a FEN is broken", async () => {
    const editor = await openWithPreview('[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/4K2R w - - 0 1"]\n\n*\n');
    await editor.click("4K2R");
    await workbench.page.keyboard.type("/8/8/");
    await inPreview("#board.stale").waitFor();
    await expectShown("#problem", /rank/);
    assert.equal(await piece("e8").count(), 1);
  });

  it("finds a game in a large file", async () => {
    const generated = (_, index) => `${ROSTER.replace('"White"', `"Player${index}x"`)}\n1. e4 *\n\n`;
    const text = hasCorpus
      ? corpusText("clean/lichess.pgn")
      : Array.from({ length: 3000 }, generated).join("");
    const [, name, opponent] = [...text.matchAll(/\[White "(.*)"\]\s+\[Black "(.*)"\]/g)][500];
    await openWithPreview(text);
    await inPreview("#browse").click();
    await eventually(async () => assert.equal(await inPreview(".game").count(), 100));
    await inPreview(".game").last().scrollIntoViewIfNeeded();
    await inPreview("#game-150").waitFor();
    await inPreview("#search").fill(`${name} ${opponent}`.toUpperCase());
    await inPreview("#game-500").click();
    await expectShown("#game-number", /^501 /);
    assert.equal(await inPreview("#white-name").innerText(), name);
  });

  it("comes back after a reload", async () => {
    const editor = await openWithPreview(GAME);
    await editor.click("Bb5");
    await expectShown("#caption", /3\. Bb5/);
    await inPreview("#flip").click();
    await inPreview('#flip[aria-pressed="true"]').waitFor();
    await workbench.reload();
    await inPreview('#flip[aria-pressed="true"]').waitFor();
    await expectShown("#caption", /3\. Bb5/);
  });

  it("takes the theme's colours", async () => {
    await openWithPreview(GAME);
    const colour = (): Promise<string> =>
      inPreview("#title").evaluate((title) => getComputedStyle(title).color);
    const dark = await colour();
    await workbench.chooseTheme("Light Modern");
    await eventually(async () => assert.notEqual(await colour(), dark));
    await workbench.chooseTheme("Dark Modern");
    await eventually(async () => assert.equal(await colour(), dark));
  });
});
