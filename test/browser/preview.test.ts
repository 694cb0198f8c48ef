import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dateOf } from "../../server/src/edit/new-game";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { clickSquare, drag, expectShown, inPreview, openWithPreview, piece } from "./rig/preview";
import { workbench } from "./rig/shared";

const press = (key) => workbench.page.keyboard.press(key);
const type = (text) => workbench.page.keyboard.type(text);

/** Saves with the focus where it is. */
async function expectSaved(path, expected) {
  await press("ControlOrMeta+S");
  await eventually(() => assert.equal(readFileSync(path, "utf8"), expected));
}

const expectBoardHasFocus = () =>
  eventually(async () => assert.ok(await inPreview("body").evaluate(() => document.hasFocus())));

describe("the board preview", () => {
  it("goes through a game beside its text and other files, and comes back after a reload", async () => {
    const markup = "<script>x</script></svg>[a](command:pgn.validateFen)";
    const game = `${ROSTER}\n1. e4 {${markup}} e5 (1... c5 2. c3)\n2. Nf3 Nc6 3. Bb5 a6\n4. Ba4 Nf6 5. O-O *\n`;
    const editor = await workbench.open("game.pgn", game);
    const hover = await editor.hover("e4", { holding: "img" });
    assert.equal(await hover.locator('script, a[data-href^="command:pgn.validateFen"]').count(), 0);
    await workbench.page.getByRole("button", { name: /Open Board Preview/ }).click();
    await editor.click("c5");
    await expectShown("#caption", /1\.\.\. c5/);
    assert.equal(await piece("e5").count(), 0);

    // All in one turn of the page, so that no answer can arrive between two keys.
    const keys = ["Home", ...Array(8).fill("ArrowRight"), ...Array(3).fill("ArrowLeft"), "f"];
    await inPreview("body").evaluate((body, keys) => {
      for (const key of keys) body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }, keys);
    await inPreview('#flip[aria-pressed="true"]').waitFor();
    await expectShown("#caption", /3\. Bb5/);
    await editor.root.locator('[class*="TextEditorDecorationType"]').first().waitFor();
    await workbench.page.locator(".statusbar-item", { hasText: "Ln 10, Col 18" }).waitFor();

    await workbench.reload();
    await inPreview('#flip[aria-pressed="true"]').waitFor();
    await expectShown("#caption", /3\. Bb5/);

    // A file that is opened from the board goes beside it, and the board still writes to its own.
    await clickSquare("h4");
    await workbench.open("notes.txt", "Notes");
    await drag("g8", "f6");
    await expectShown("#caption", /3\.\.\. Nf6/);
    await eventually(async () => assert.match(await editor.text(), /3\. Bb5 a6 \(3\.\.\. Nf6\)/));

    const other = await workbench.open("other.pgn", `${ROSTER.replace('"White"', '"Other"')}\n*\n`);
    await expectShown("#title", /Other/);
    await other.focus();
    await workbench.run("File: Set Active Editor Read-only in Session");
    await drag("e2", "e4");
    await expectShown("#notice", /read-only/);
    assert.equal(await workbench.page.locator(".tab.dirty").count(), 0);
  });

  it("takes two games from scoresheets, with undo, and saves them", async () => {
    const editor = await openWithPreview("");
    await drag("e2", "e4");
    await expectShown("#caption", /1\. e4/);
    await press("Insert");
    await expectShown("#prompt", /in place of e4/);
    await type("f4 e5 2.fxe5 d6! {From's Gambit} exd6 Bd7 ");
    await expectShown("#caption", /Bd7/);
    for (const [key, shown] of [
      ["ControlOrMeta+Z", /3\. exd6/],
      ["ControlOrMeta+Shift+Z", /Bd7/],
      ["ControlOrMeta+Z", /3\. exd6/],
    ]) {
      await press(key);
      await expectShown("#caption", shown);
      await expectBoardHasFocus();
    }
    await type("Bxd6 0-1");
    await inPreview("#new-game").dblclick();
    await inPreview("#tag-Round:focus").waitFor();
    for (const value of ["2", "Lindqvist, Åsa", "Li"]) {
      await type(value);
      await press("Tab");
    }
    await type("c4 ");
    await expectShown("#title", /Åsa – Li/);
    const tags = (round, white, black, result) =>
      `[Event "?"]\n[Site "?"]\n[Date "${dateOf(new Date())}"]\n[Round "${round}"]\n[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n`;
    await expectSaved(
      editor.path,
      `${tags("?", "?", "?", "0-1")}1. f4 e5 2. fxe5 d6 $1 {From's Gambit} 3. exd6 Bxd6 0-1\n\n` +
        `${tags("2", "Lindqvist, Åsa", "Li", "*")}1. c4 *\n`,
    );
    // Insert must not have turned on overtyping in the text.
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
});
