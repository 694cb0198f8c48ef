import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { Editor } from "./rig/editor";
import { workbench } from "./rig/shared";

const pick = (label) => workbench.page.locator(".quick-input-list .label-name", { hasText: label }).click();

describe("merging", () => {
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
      await workbench.page.getByPlaceholder(/gets the selected games/).fill("paris");
      await workbench.page.keyboard.press("Enter");
    }
    await mergeFrom("e5");
    await pick(/^Merge into/);
    await other.root.locator(".view-line", { hasText: "e5" }).waitFor();
    await mergeFrom("d5");
    await pick(/^Merge into/);
    await workbench.notice(/Nothing was merged.*encoding lacks/).waitFor();
    assert.deepEqual(await other.bytes(), latin("1... e6 (1... e5)"));
  });

  it("merges the selected games, and a game into another file, each as one undo step", async () => {
    const two = `${ROSTER}\n1. Na3 e5 {First} *\n\n${ROSTER}\n1. Na3 d5 *\n`;
    const editor = await workbench.open("two.pgn", two, { "sodium.pgn": `${ROSTER}\n1. Na3 c5 *\n` });
    await editor.focus();
    await workbench.page.keyboard.press("ControlOrMeta+A");
    await workbench.runOnSelections("PGN: Merge Selected Games");
    await editor.expectText(`${ROSTER}\n1. Na3 e5 {First} (1... d5) *\n`);
    await workbench.page.keyboard.press("ControlOrMeta+Z");
    await editor.expectText(two);

    await editor.click("e5");
    await workbench.run("PGN: Merge Game into Another File…");
    await workbench.page.getByPlaceholder(/gets the selected games/).fill("sodium");
    await workbench.page.keyboard.press("Enter");
    await pick(/^Merge into/);
    const other = new Editor(workbench.page, join(editor.path, "..", "sodium.pgn"));
    await other.root.locator(".view-line", { hasText: "First" }).waitFor();
    await other.expectText(`${ROSTER}\n1. Na3 c5 (1... e5 {First}) *\n`);
    await eventually(() => assert.equal(readFileSync(editor.path, "utf8"), two));
  });

  it("takes all of a player's games, and leaves an adjourned game alone unless it is picked", async () => {
    const gameOf = (white, moves) => `[White "${white}"]\n[Black "Ek"]\n\n${moves}\n\n`;
    const [first, second] = [gameOf("Berg", "1. g3 e5 1-0"), gameOf("Berg", "1. g3 d5 0-1")];
    const adjourned = gameOf("Lund", "1. g3 *");
    const editor = await workbench.open("club.pgn", first + gameOf("Dahl", "1. g4 1-0") + second, {
      "adjourned.pgn": adjourned,
    });
    await editor.click("Berg");
    await workbench.page.keyboard.press("ControlOrMeta+Shift+L");
    await workbench.page.getByText(/2 selections/).waitFor();
    await workbench.runOnSelections("PGN: Merge Game into Another File…");
    await workbench.page.getByPlaceholder(/gets the selected games/).fill("adjourned");
    await workbench.page.keyboard.press("Enter");
    await pick(/^Add at the end/);
    const other = new Editor(workbench.page, join(editor.path, "..", "adjourned.pgn"));
    await other.root.locator(".view-line", { hasText: "d5" }).waitFor();
    await other.expectText(`${adjourned}${first}${second.trimEnd()}\n`);
    await workbench.expectNotice("Took 2 games. Added 2 at the end.");
  });
});
