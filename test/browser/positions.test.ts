import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { Editor } from "./rig/editor";
import { expectShown, inPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

// All tests share one workspace, so these games start as no others do.
const finished = (moves, result) => `${ROSTER.replace('"*"', `"${result}"`)}\n${moves} ${result}\n\n`;

describe("positions across files", () => {
  it("follows a transposition into a closed file", async () => {
    const editor = await workbench.open("ware.pgn", `${ROSTER}\n1. a4 h5 2. b3 *\n`, {
      "larsen.pgn": `${ROSTER}\n1. b3 h5 2. a4 Rh6 *\n`,
    });
    await editor.root.locator(".view-line", { hasText: /transposes.to.larsen\.pgn:9/ }).waitFor();
    await editor.click("b3");
    await workbench.page.keyboard.press("F12");
    await new Editor(workbench.page, join(editor.path, "..", "larsen.pgn")).root.waitFor();
    await workbench.page.locator(".statusbar-item", { hasText: "Ln 9, Col 13" }).waitFor();
  });

  it("plays a move from the explorer, and opens one of its games", async () => {
    const games =
      finished("1. h4 a5 2. Rh3", "1-0") +
      finished("1. h4 a5 2. Rh2", "0-1") +
      finished("1. h4 b5", "1/2-1/2");
    const editor = await workbench.open("own.pgn", `${ROSTER}\n1. h4 *\n`, {
      "base.pgn": games.replace('"White"', '"<b>Kadas</b>"'),
    });
    await workbench.run("PGN: Open Board Preview");
    await editor.click("h4");
    await inPreview("#explorer-toggle").click();
    await expectShown("#explorer-moves", /^a5\s+2\s+50%\s+50%\s+b5\s+1\s+100%$/);
    await inPreview(".explored").first().click();
    await expectShown("#caption", /1\.\.\. a5/);
    await editor.expectText(`${ROSTER}\n1. h4 a5 *\n`);
    await expectShown("#explorer-status", /2 other games/);
    await inPreview(".found").filter({ hasText: "<b>Kadas</b>" }).click();
    await expectShown("#title", /Kadas/);
    await expectShown("#caption", /1\.\.\. a5/);
    await inPreview("#explorer-toggle").click();
    await inPreview("#explorer-body").waitFor({ state: "hidden" });
  });

  it("merges into a closed Windows-1252 file, but nothing that it could not save", async () => {
    const latin = (moves) =>
      Buffer.from(`${ROSTER}\n1. Nh3 {Französisch} ${moves} *\n`.replaceAll("\n", "\r\n"), "latin1");
    const editor = await workbench.open(
      "source.pgn",
      `${ROSTER}\n1. Nh3 e5 *\n\n${ROSTER}\n1. Nh3 d5 {♞f6} *\n`,
      { "paris.pgn": latin("1... e6") },
    );
    const other = new Editor(workbench.page, join(editor.path, "..", "paris.pgn"));
    async function mergeFrom(move) {
      await workbench.page.locator(".tab", { hasText: "source.pgn" }).click();
      await editor.click(move);
      await workbench.run("PGN: Merge Game into Another File…");
      await workbench.page.getByPlaceholder(/gets this game's lines/).fill("paris");
      await workbench.page.keyboard.press("Enter");
    }
    await mergeFrom("e5");
    await other.root.locator(".view-line", { hasText: "e5" }).waitFor();
    await mergeFrom("d5");
    await workbench.notice(/Nothing was merged.*encoding lacks/).waitFor();
    assert.deepEqual(await other.bytes(), latin("1... e6 (1... e5)"));
  });

  it("merges the selected games, and a game into another file, each as one undo step", async () => {
    const two = `${ROSTER}\n1. Na3 e5 {First} *\n\n${ROSTER}\n1. Na3 d5 *\n`;
    const editor = await workbench.open("two.pgn", two, { "sodium.pgn": `${ROSTER}\n1. Na3 c5 *\n` });
    await editor.focus();
    await workbench.page.keyboard.press("ControlOrMeta+A");
    // Not through the rig, whose Escape would drop the selection.
    await workbench.page.keyboard.press("F1");
    await workbench.page.locator(".quick-input-box input").fill(">PGN: Merge Selected Games");
    await workbench.page
      .locator(".quick-input-list .label-name", { hasText: "Merge Selected Games" })
      .click();
    await editor.expectText(`${ROSTER}\n1. Na3 e5 {First} (1... d5) *\n`);
    await workbench.page.keyboard.press("ControlOrMeta+Z");
    await editor.expectText(two);

    await editor.click("e5");
    await workbench.run("PGN: Merge Game into Another File…");
    await workbench.page.getByPlaceholder(/gets this game's lines/).fill("sodium");
    await workbench.page.keyboard.press("Enter");
    const other = new Editor(workbench.page, join(editor.path, "..", "sodium.pgn"));
    await other.root.locator(".view-line", { hasText: "First" }).waitFor();
    await other.expectText(`${ROSTER}\n1. Na3 c5 (1... e5 {First}) *\n`);
    await eventually(() => assert.equal(readFileSync(editor.path, "utf8"), two));
  });
});
