import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { corpusPath, hasCorpus } from "../support/corpus";
import { expectShown, inPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

/** Stands in for twic.pgn where there is no corpus. */
const MADE_UP = Array.from({ length: 54 }, (_, at) =>
  ROSTER.replace(at % 2 ? '"White"' : '"Black"', at % 3 ? '"Sokolov,I"' : '"So,W"')
    .replace(/Date ".*"/, `Date "2021.06.1${at % 5}"`)
    .concat("\n1. b3 b6 *\n\n"),
).join("");

const dateOf = (game) => /\[Date "(.*)"/.exec(game)[1];

describe("the Games view", () => {
  let folder;
  // All tests share one workspace.
  after(() => folder && rmSync(folder, { recursive: true, force: true }));

  it("takes one player's games out of a database into a new file, sorted by date", async () => {
    const { page } = workbench;
    const database = hasCorpus ? readFileSync(corpusPath("clean/twic.pgn"), "latin1") : MADE_UP;
    // The newest first, since the file has the oldest first. The comment at its top goes with its first game.
    const wanted = database
      .split(/(?<=[012*]\n\n)(?=\[Event )/)
      .filter((game) => /^\[(?:White|Black) "So,W"\]/m.test(game))
      .sort((a, b) => dateOf(b).localeCompare(dateOf(a)));
    const editor = await workbench.open("twic.pgn", Buffer.from(database, "latin1"));
    folder = dirname(editor.path);

    await page.getByRole("button", { name: /^Show Games/ }).click();
    await page.locator(".tab.active", { hasText: "Games: twic.pgn" }).waitFor();
    await inPreview("#query:focus").waitFor();
    await page.keyboard.type("player:so");
    await inPreview("#query-options li").filter({ hasText: "So,W" }).click();
    await expectShown("#count", /^18 of /);
    await inPreview("th.of-date button").click();
    await inPreview("th.of-date button").click();
    await expectShown("#game-table-0 .of-date", new RegExp(dateOf(wanted[0])));

    await inPreview('#action-copy[aria-disabled="false"]').click();
    await page.getByText("Copy 18 games to a file").waitFor();
    await workbench.choose("New File…");
    const target = join(folder, "selection.pgn");
    await workbench.acceptPath(target);
    await eventually(() => assert.equal(readFileSync(target, "latin1"), wanted.join("")));
    assert.equal(readFileSync(editor.path, "latin1"), database);

    // A reload keeps the query and the order, and Enter leads to a game's text.
    await workbench.reload();
    await expectShown("#count", /^18 of /);
    await inPreview("#game-table-0").click();
    // The keys go back to the table after a prompt.
    await page.keyboard.press("t");
    await page.getByText("Set a tag in 1 game").waitFor();
    await page.keyboard.press("Escape");
    await inPreview("#game-table:focus").waitFor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    const line = database.slice(0, database.indexOf(wanted[1])).split("\n").length;
    await page.getByText(`Ln ${line}, Col 1`).waitFor();
    await page.locator(".tab", { hasText: "Games: twic.pgn" }).click();
    await inPreview('#game-table-1[aria-selected="true"]').waitFor();
  });

  it("deletes games from a row's menu, and takes Ctrl+Z after the question", async () => {
    const { page } = workbench;
    const editor = await workbench.open("club.pgn", MADE_UP);
    await page.getByRole("button", { name: /^Show Games/ }).click();
    await page.locator(".tab.active", { hasText: "Games: club.pgn" }).waitFor();
    // Whether a dialog gives the keys back by itself is a matter of chance.
    for (const byMenu of [true, false, false]) {
      await inPreview("#game-table-0").click();
      await page.keyboard.press("Shift+ArrowDown");
      if (byMenu) {
        await inPreview("#game-table-1").click({ button: "right" });
        await workbench.chooseFromMenu("Delete");
      } else await page.keyboard.press("Delete");
      await page.getByText("Delete 2 games from").waitFor();
      await page.keyboard.press("Enter");
      await expectShown("#count", /^52 games$/);
      await inPreview('#undo[aria-disabled="false"]').waitFor();
      await inPreview("#game-table:focus").waitFor();
      await page.keyboard.press("ControlOrMeta+Z");
      await expectShown("#count", /^54 games$/);
      assert.equal(readFileSync(editor.path, "utf8"), MADE_UP);
      await workbench.run("Notifications: Clear All Notifications");
    }
    await workbench.closeAll();
    rmSync(dirname(editor.path), { recursive: true });
  });
});
