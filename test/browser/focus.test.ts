import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { STOCKFISH } from "../support/engine";
import { game } from "../support/fixtures";
import { expectShown } from "./rig/preview";
import { workbench } from "./rig/shared";

const OTHER = game("1. d4 {solid} 1... d5 (1... f5) 2. c4 *");
const lessonWith = (moves) => OTHER + game(`1. e4 ${moves}`, { Round: "2" });
const MATE = "2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";

const focusBoard = (part?: string) => workbench.focusView("Board Preview", part);

describe("working from the board, with two files on screen", () => {
  it("edits the game that it shows, and no other game or file", async () => {
    const { page } = workbench;
    await workbench.resize(1600, 900);
    const other = await workbench.open("other.pgn", OTHER);
    await workbench.run("View: New Editor Group to the Right");
    await page.locator(".editor-group-container.active.empty").waitFor();
    const editor = await workbench.open("lesson.pgn", lessonWith(`{best} 1... c5 ({Or} 1... e5 ${MATE}) *`));
    await workbench.run("PGN: Open Board Preview");
    await editor.click("f5");
    await expectShown("#opening", /A80 Dutch Defense/);
    await focusBoard();
    await workbench.run("PGN: Go to Next Game");
    await expectShown("#caption", /start/i);
    await editor.click("c5");
    await expectShown("#opening", /B20 Sicilian Defense/);

    await editor.click("Qh5");
    await expectShown("#caption", /Qh5/);
    await focusBoard();
    await workbench.run("PGN: Promote Variation");
    await editor.expectText(lessonWith(`{best} {Or} 1... e5 (1... c5) ${MATE} *`));

    // The text comes back when another tab hides it.
    await page.locator(".tab", { hasText: "lesson.pgn" }).dblclick();
    const notes = await workbench.open("notes.txt", "{No chess}");
    await focusBoard();
    await workbench.run("PGN: Strip Variations");
    await editor.expectText(lessonWith(`{best} {Or} 1... e5 ${MATE} *`));
    assert.equal(readFileSync(notes.path, "utf8"), "{No chess}");

    await focusBoard();
    await workbench.run("PGN: Strip Comments");
    await editor.expectText(lessonWith(`e5 ${MATE} *`));

    if (STOCKFISH || process.env.CI) {
      await focusBoard();
      await workbench.run("PGN: Annotate Game");
      await page.locator(".tab.dirty", { hasText: "lesson.pgn" }).waitFor();
      assert.match(await editor.text(), /Nf6\s\$4/);
    }
    const saved = await editor.text();
    assert.ok(saved.startsWith(OTHER));
    assert.equal(await other.text(), OTHER);

    await editor.focus();
    await workbench.run("View: Close Editor");
    await editor.root.waitFor({ state: "detached" });
    await focusBoard("body");
    await workbench.run("PGN: Strip Comments");
    await workbench.expectNotice("Click in a game of a PGN file first");
    assert.equal(readFileSync(editor.path, "utf8"), saved);
    assert.equal(await other.text(), OTHER);
  });
});
