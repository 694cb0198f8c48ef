import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dateOf } from "../../server/src/edit/new-game";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { clickSquare, drag, expectShown, inPreview, openWithPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

const press = (key) => workbench.page.keyboard.press(key);
const type = (text) => workbench.page.keyboard.type(text);
const focusBoard = () => clickSquare("h4");

/** Saves with the focus where it is. */
async function expectSaved(editor, expected) {
  await press("ControlOrMeta+S");
  await eventually(() => assert.equal(readFileSync(editor.path, "utf8"), expected));
}

async function expectBoardHasFocus() {
  await eventually(async () => assert.ok(await inPreview("body").evaluate(() => document.hasFocus())));
}

describe("entering a game on the board", () => {
  it("goes from an empty file to mate, with a take-back and a save", async () => {
    const editor = await openWithPreview("");
    for (const [from, to, shown] of [
      ["e2", "e4", /1\. e4/],
      ["e7", "e5", /e5/],
      ["f1", "c4", /Bc4/],
      ["g8", "f6", /Nf6/],
    ]) {
      await drag(from, to);
      await expectShown("#caption", shown);
    }
    await inPreview("#take-back").click();
    await expectShown("#caption", /Bc4/);
    for (const [from, to, shown] of [
      ["b8", "c6", /Nc6/],
      ["d1", "h5", /Qh5/],
      ["g8", "f6", /Nf6/],
      ["h5", "f7", /checkmate/],
    ]) {
      await drag(from, to);
      await expectShown("#caption", shown);
    }
    await expectSaved(
      editor,
      `[Event "?"]\n[Site "?"]\n[Date "${dateOf(new Date())}"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n\n` +
        "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n",
    );
  });

  it("takes typed moves at full speed, and stops at the first that is illegal", async () => {
    const editor = await openWithPreview(`${ROSTER}\n*\n`);
    await focusBoard();
    await type("f4 e5 2.fxe5 d6! {From's Gambit} exd6 Bd7 Ke3 Nf6 ");
    await expectShown("#notice", /4\. Ke3 is illegal/);
    assert.equal(await inPreview("#move-box").inputValue(), "Ke3 Nf6 ");
    assert.equal(await inPreview("#flip").getAttribute("aria-pressed"), "false");
    await press("Escape");
    await press("Backspace");
    await type("Bxd6\n");
    await expectShown("#caption", /Bxd6/);
    await inPreview("#results").getByRole("button", { name: "½–½" }).click();
    await expectSaved(
      editor,
      `${ROSTER.replace('"*"', '"1/2-1/2"')}\n1. f4 e5 2. fxe5 d6 $1 {From's Gambit} 3. exd6 Bxd6 1/2-1/2\n`,
    );
  });

  it("keeps all that is typed after a refused word, however slowly", async () => {
    const editor = await openWithPreview(`${ROSTER}\n1. e4 e5 *\n`);
    await focusBoard();
    await press("End");
    await type("Nf3 Nf3 ");
    await expectShown("#notice", /illegal/);
    await type("Bb5 a6 ");
    assert.equal(await inPreview("#move-box").inputValue(), "Nf3 Bb5 a6 ");
    for (let count = 0; count < 13; count++) await press("Backspace");
    await type("Nc6");
    await expectSaved(editor, `${ROSTER}\n1. e4 e5 2. Nf3 Nc6 *\n`);
  });

  it("names the players of the next game, and leaves the text's overtyping off", async () => {
    const editor = await openWithPreview(`${ROSTER}\n*\n`);
    await drag("e2", "e4");
    await expectShown("#caption", /1\. e4/);
    await press("Insert");
    await expectShown("#prompt", /in place of e4/);
    await type("d4 {Solid} d5 0-1");
    await inPreview("#new-game").click();
    await inPreview("#tag-Round:focus").waitFor();
    for (const value of ["2", "Lindqvist, Åsa", "Li"]) {
      await type(value);
      await press("Tab");
    }
    await type("c4 ");
    await expectShown("#title", /Åsa – Li/);
    const next = ROSTER.replace('"1"', '"2"')
      .replace('"White"', '"Lindqvist, Åsa"')
      .replace('"Black"', '"Li"');
    await expectSaved(
      editor,
      `${ROSTER.replace('"*"', '"0-1"')}\n1. d4 {Solid} 1... d5 0-1\n\n${next}\n1. c4 *\n`,
    );
    await editor.focus();
    await workbench.page.locator(".statusbar-item", { hasText: /^\s*Ln / }).waitFor();
    assert.equal(await workbench.page.locator(".statusbar-item", { hasText: "OVR" }).count(), 0);
  });

  it("saves an untitled game and stays with it", async () => {
    const editor = await workbench.open("anchor.pgn", "");
    await workbench.run("File: New Untitled Text File");
    await workbench.run("Change Language Mode");
    await workbench.page.getByPlaceholder(/Select Language Mode/).fill("PGN");
    await press("Enter");
    await workbench.run("PGN: Open Board Preview");
    await drag("e2", "e4");
    await expectShown("#caption", /1\. e4/);
    await press("ControlOrMeta+S");
    const path = editor.path.replace("anchor", "saved");
    await workbench.page.locator(".quick-input-title", { hasText: "Save As" }).waitFor();
    await eventually(async () =>
      assert.match(await workbench.page.locator(".quick-input-box input").inputValue(), /pgn$/),
    );
    await workbench.typePath(path);
    // The dialog ignores Enter while it lists the folder.
    await eventually(async () => {
      await workbench.page
        .getByRole("button", { name: "OK" })
        .click({ timeout: 2000 })
        .catch(() => undefined);
      await workbench.page.locator(".tab", { hasText: "saved.pgn" }).waitFor({ timeout: 2000 });
    });
    await expectShown("#moves", /e4/);
    assert.match(readFileSync(path, "utf8"), /1\. e4 \*/);
  });

  it("undoes and redoes without losing the focus", async () => {
    const editor = await openWithPreview(`${ROSTER}\n*\n`);
    await focusBoard();
    await type("e4 e5 ");
    await expectShown("#caption", /e5/);
    await press("ControlOrMeta+Z");
    await expectShown("#caption", /1\. e4/);
    await expectBoardHasFocus();
    await press("ControlOrMeta+Shift+Z");
    await expectShown("#caption", /e5/);
    await expectBoardHasFocus();
    await type("Nf3 ");
    await expectShown("#caption", /Nf3/);
    await expectSaved(editor, `${ROSTER}\n1. e4 e5 2. Nf3 *\n`);
  });

  it("replaces, promotes, annotates and deletes", async () => {
    const editor = await openWithPreview(`${ROSTER}\n1. e4 e6 2. Nf3 (2. d4 d5 3. e5) 2... Nf6 *\n`);
    const goTo = async (san) => {
      await inPreview(".move").getByText(san, { exact: true }).click();
      await expectShown("#caption", new RegExp(san));
    };
    await goTo("e6");
    await inPreview("#replace").click();
    await expectShown("#caption", /1\. e4/);
    await drag("c7", "c6");
    await expectShown("#caption", /c6/);
    await goTo("d5");
    await inPreview("#promote").click();
    await inPreview("#annotate").click();
    await inPreview("#glyphs").getByRole("button", { name: "Equal" }).click();
    await expectShown(".move[aria-current]", /=/);
    await inPreview("#comment").click();
    await type("The Caro-Kann\n");
    await expectShown("#moves", /The Caro-Kann/);
    await goTo("Nf6");
    await press("Delete");
    await expectSaved(editor, `${ROSTER}\n1. e4 c6 2. d4 (2. Nf3) 2... d5 $10 {The Caro-Kann} 3. e5 *\n`);
  });

  it("steps onto an illegal move, marks it in the text, and takes the right one in its place", async () => {
    const editor = await openWithPreview(`${ROSTER}\n1. e4 e5 2. Nf4 Nc6 *\n`);
    await focusBoard();
    await press("End");
    await expectShown("#problem", /2\. Nf4 is illegal/);
    await editor.root.locator('[class*="TextEditorDecorationType"]').first().waitFor();
    await drag("g1", "f3");
    await expectShown("#caption", /2\. Nf3/);
    await expectSaved(editor, `${ROSTER}\n1. e4 e5 2. Nf3 Nc6 *\n`);
  });

  it("writes nothing into a read-only editor", async () => {
    const editor = await openWithPreview(`${ROSTER}\n*\n`);
    await editor.focus();
    await workbench.run("File: Set Active Editor Read-only in Session");
    await drag("e2", "e4");
    await expectShown("#notice", /read-only/);
    assert.equal(await workbench.page.locator(".tab.dirty").count(), 0);
    await expectShown("#caption", /Start position/);
  });
});

describe("the board beside other files", () => {
  it("stays in view when one is opened from it, and still writes to its own", async () => {
    const editor = await openWithPreview(`${ROSTER}\n*\n`);
    await focusBoard();
    await workbench.open("notes.txt", "Notes");
    await drag("e2", "e4");
    await expectShown("#caption", /1\. e4/);
    await expectSaved(editor, `${ROSTER}\n1. e4 *\n`);
  });

  it("plays through a game by itself, and changes its colours", async () => {
    await openWithPreview(`${ROSTER}\n1. e4 e5 2. Nf3 *\n`);
    await focusBoard();
    await press("Space");
    await expectShown("#caption", /2\. Nf3/);
    await inPreview('#autoplay[aria-pressed="false"]').waitFor();
    const fill = () => inPreview('.cell[data-square="a1"]').evaluate((cell) => getComputedStyle(cell).fill);
    const brown = await fill();
    await inPreview("#colors").click();
    await eventually(async () => assert.notEqual(await fill(), brown));
  });

  it("opens the list of games at the current one, and scrolls back from there", async () => {
    const games = Array.from({ length: 400 }, (_, index) => `[White "Player ${index + 1}"]\n\n1. e4 *\n\n`);
    const editor = await openWithPreview(games.join(""));
    await editor.focus();
    await press("ControlOrMeta+End");
    await expectShown("#game-number", /400 \/ 400/);
    await inPreview("#browse").click();
    await expectShown(".game[aria-selected]", /Player 400/);
    await eventually(async () => {
      await inPreview("#game-rows").evaluate((rows) => (rows.scrollTop = 0));
      assert.ok((await inPreview(".game").count()) > 100);
    });
    const numbers = (await inPreview(".game .number").allInnerTexts()).map(Number);
    assert.deepEqual(
      numbers,
      numbers.map((_, index) => 401 - numbers.length + index),
    );
  });
});
