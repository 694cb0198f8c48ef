import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROSTER } from "../editor/roster";
import { Editor } from "./rig/editor";
import { workbench } from "./rig/shared";

const gameOf = (white, moves) => `[White "${white}"]\n[Black "Ek"]\n\n${moves}\n\n`;
const latin = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "latin1");
const repertoire = (moves) => `${ROSTER}\n1. g3 {Königsfianchetto} ${moves} *\n`;

describe("building a repertoire", () => {
  it("merges and adds games to a closed Windows-1252 file, but nothing that it could not save", async () => {
    const { page } = workbench;
    const [first, second] = [gameOf("Berg", "1. g4 e5 1-0"), gameOf("Berg", "1. g4 c5 0-1")];
    const club = first + gameOf("Dahl", "1. g3 h5 {First} *") + second + gameOf("Holt", "1. g3 d5 {♞f6} *");
    const editor = await workbench.open("club.pgn", club, { "fianchetto.pgn": latin(repertoire("1... e6")) });
    const other = new Editor(page, join(editor.path, "..", "fianchetto.pgn"));
    async function merge(answer) {
      await workbench.runOnSelections("PGN: Merge Game into Another File…");
      await page.getByPlaceholder(/gets the selected games/).fill("fianchetto");
      await workbench.choose(/fianchetto\.pgn$/);
      await workbench.choose(answer);
    }
    async function clickInClub(text) {
      await page.locator(".tab", { hasText: "club.pgn" }).click();
      await editor.click(text);
    }

    await editor.click("h5");
    await merge(/^Merge into/);
    const merged = repertoire("1... e6 (1... h5 {First} {Dahl - Ek})");
    await other.root.locator(".view-line", { hasText: "First" }).waitFor();
    await clickInClub("d5");
    await merge(/^Merge into/);
    await workbench.expectNotice(/Nothing was merged.*encoding lacks/);
    assert.deepEqual(await other.bytes(), latin(merged));

    // All of one player's games, which leave the unfinished game alone as it is not picked.
    await clickInClub("Berg");
    await workbench.selectAllOccurrences(2);
    await merge(/^Add at the end/);
    await workbench.expectNotice("Took 2 games. Added 2 at the end.");
    assert.deepEqual(await other.bytes(), latin(`${merged}\n${first}${second.trimEnd()}\n`));
    await page.keyboard.press("ControlOrMeta+Z");
    await other.expectText(latin(merged).toString());
    assert.equal(readFileSync(editor.path, "utf8"), club);
  });
});
