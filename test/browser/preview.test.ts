import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import type { Editor } from "./rig/editor";
import { workbench } from "./rig/shared";

const GAME = `${ROSTER}\n1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5 a6\n4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *\n`;

const inPreview = (selector: string): Locator => workbench.webview().locator(selector);
const piece = (square: string): Locator => inPreview(`.piece[data-square="${square}"]`);

function expectShown(selector: string, expected: RegExp): Promise<void> {
  return eventually(async () => assert.match(await inPreview(selector).innerText(), expected));
}

async function openWithPreview(text: string): Promise<Editor> {
  const editor = await workbench.open("game.pgn", text);
  await workbench.run("PGN: Open Board Preview");
  await inPreview("svg.board").waitFor();
  return editor;
}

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

  it("shows markup in a tag as plain text", async () => {
    await openWithPreview(GAME.replace('"White"', '"<b>White</b>"'));
    await expectShown("#title", /<b>White<\/b>/);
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
