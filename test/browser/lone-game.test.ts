import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { expectShown, inPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

const GAME_COUNT = 6000;
/** With this in each game, the file is just over 50 MiB, and still quick to index. */
const NOTE = `{${"A long note on the game, which only serves to make the file a large one.\n".repeat(119)}}`;

// All tests share one workspace, so these games start as no others do.
const gameBy = (white, moves) =>
  `${ROSTER.replace('"White"', `"${white}"`).replace('"*"', '"1-0"')}\n${moves}\n${NOTE} 1-0\n\n`;
const database = (last) =>
  Array.from({ length: GAME_COUNT - 1 }, (_, at) => gameBy(`Player ${at + 1}`, "1. Na3 Nh6 2. Nh3 Na6")).join(
    "",
  ) + last;
const RETI = gameBy("Réti, Richard", "1. Nh3 Nh6 2. Na3 f6 3. f3 Nf7");

const tab = (name) => workbench.page.locator(".tab", { hasText: name });

describe("a file that is too large for VS Code", () => {
  let base;
  after(() => base && rmSync(dirname(base), { recursive: true, force: true }));

  it("gives its games one by one, read-only and with a board", async () => {
    const { page } = workbench;
    const { keyboard } = page;
    await workbench.resize(1366, 730);
    const text = database(RETI);
    assert.ok(text.length > 50 * 1024 * 1024);
    const editor = await workbench.open("own.pgn", `${ROSTER}\n1. Na3 Nh6 2. Nh3 (2. f3 f6 3. Nh3) *\n`, {
      "base.pgn": text,
      "base-small.pgn": "*\n",
    });
    base = join(dirname(editor.path), "base.pgn");
    // A file that closes is read again from the disk, and the explorer's rows would shift under the click below.
    await tab("own.pgn").dblclick();

    // The peek view lists the games by name, and opens no board until one is chosen.
    await editor.hover("Nh3");
    await editor.click("Nh3");
    await keyboard.press("Shift+F12");
    const peeked = page.locator(".peekview-widget .monaco-list-row");
    await peeked.filter({ hasText: "Player 999 – Black" }).click();
    await peeked.filter({ hasText: "Nh3 Na6" }).click();
    await page.locator(".peekview-widget .view-line", { hasText: /2\..Nh3.Na6/ }).waitFor();
    assert.equal(await tab("Board Preview").count(), 0);
    await peeked.filter({ hasText: "Nh3 Na6" }).dblclick();
    await tab("Player 999 – Black · game 999 of base.pgn").waitFor();
    await expectShown("#caption", /2\. Nh3/);

    // Neither the text nor the board takes an edit.
    await keyboard.type("x");
    await page.locator(".monaco-editor-overlaymessage", { hasText: "read-only view" }).waitFor();
    assert.equal(await inPreview("#move-box").isVisible(), false);
    await workbench.focusView("Board Preview");
    await workbench.run("PGN: Strip Comments");
    await workbench.expectNotice(/read-only view/);

    // The explorer lists the other games, and opens one.
    await inPreview("#explorer-toggle").click();
    await expectShown("#explorer-status", /^6,000 other games/);
    await inPreview("#explorer-games tr").filter({ hasText: "Player 2 – Black" }).click();
    await expectShown("#title", /Player 2 /);
    await inPreview("#explorer-toggle").click();
    await inPreview("#explorer-body").waitFor({ state: "hidden" });

    // The large file is not offered for a merge, and is refused if it is picked anyway.
    await workbench.closeAll();
    await workbench.openPath(editor.path);
    await workbench.run("PGN: Merge Game into Another File…");
    await page.getByPlaceholder("The file that gets").fill("base");
    const files = page.locator(".quick-input-list .monaco-list-row");
    await files.filter({ hasText: "base-small.pgn" }).waitFor();
    assert.equal(await files.filter({ hasText: "base.pgn" }).count(), 0);
    await page.getByPlaceholder("The file that gets").fill("Browse");
    await workbench.choose("Browse…");
    await page.getByRole("button", { name: "OK", exact: true }).waitFor();
    await workbench.typePath(base);
    await keyboard.press("Enter");
    await workbench.expectNotice(/Nothing was merged: .*base\.pgn is over 50 MiB/);

    // The side list, while the large file itself has a tab.
    await workbench.closeAll();
    await workbench.pick(base, "base.pgn");
    await page.getByRole("button", { name: "Open Anyway" }).waitFor();

    // The Games view is offered for it. It shows any game on its own board, and opens a tab only when asked.
    await workbench.answerNotice(/base\.pgn is too large/, "Show Games");
    await expectShown("#count", /^6,000 games/);
    await inPreview("#game-table-0").click();
    await keyboard.press("End");
    await expectShown("#white-name", /Réti/);
    assert.equal(await page.locator(".tab").count(), 2);
    await keyboard.press("Enter");
    await tab("Réti, Richard – Black · game 6,000 of base.pgn").waitFor();
    await workbench.closeAll();
    await workbench.pick(base, "base.pgn");
    await page.getByRole("button", { name: "Open Anyway" }).waitFor();
    await page.getByRole("button", { name: /Open Board Preview/ }).click();
    await workbench.expectNotice(/is over 50 MiB.*Its games can be shown/);
    await page.getByRole("button", { name: "Open Anyway" }).click();
    await page.locator(".view-line", { hasText: /Player.1/ }).waitFor();
    await workbench.openPath(editor.path);
    await editor.click("Nh3");
    await workbench.run("References: Find All References");
    const listed = page.locator(".sidebar .monaco-list-row");
    await listed.filter({ hasText: "Player 10 – Black" }).click();
    await listed.filter({ hasText: "Nh3 Na6" }).click();
    await expectShown("#title", /Player 10 /);
    await workbench.run("View: Toggle Primary Side Bar Visibility");

    // A hint and a symbol lead to the file's last game, which is exported beside the file.
    await workbench.closeAll();
    await workbench.openPath(editor.path);
    await editor.root.getByText(/transposes.to.base/).click({ modifiers: ["ControlOrMeta"] });
    await expectShown("#caption", /3\. f3/);
    await workbench.closeAll();
    await workbench.openPath(editor.path);
    await keyboard.press("F1");
    await page.locator(".quick-input-box input").fill("#richard");
    await page.locator(".quick-input-list .monaco-list-row", { hasText: "Réti" }).click();
    await tab("Réti, Richard – Black · game 6,000 of base.pgn").waitFor();
    await expectShown("#title", /Réti/);
    await workbench.run("PGN: Export as HTML");
    const exported = base.replace(/\.pgn$/, "-game.html");
    await workbench.acceptPath(exported);
    await eventually(() => assert.match(readFileSync(exported, "utf8"), /Réti[^]*<\/html>/));

    // A reload brings the game back, unless another stands in its place.
    await workbench.reload();
    await page.locator(".view-line", { hasText: /Réti/ }).waitFor();
    await expectShown("#title", /Réti/);
    await workbench.reload(() => writeFileSync(base, database(RETI.replace("Nf7", "Ng8"))));
    await workbench.expectNotice(/The file has changed.*game 6,000 of base\.pgn/);
    await tab("Réti").waitFor({ state: "detached" });
  });
});
