import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../editor/eventually";
import { folderWith } from "../support/command";
import { describeStockfish, processesOf, STOCKFISH } from "../support/engine";
import { game } from "../support/fixtures";
import { expectShown, inPreview, openWithPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

/** 3... Qb5 is a slip for 3... Qa5, and 5. Bh6 one for 5. Bf4. */
const SLIPS = "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qb5 4. d4 c6 5. Bh6 gxh6 6. Nf3 *";

async function configure(settings) {
  workbench.configure(settings);
  await workbench.reload();
  await workbench.page.locator(".monaco-workbench .part.editor").waitFor();
}

const showTab = (name) => workbench.page.locator(".tab", { hasText: name }).click();

describeStockfish("the engine", () => {
  /** Under a name of its own, so that its processes can be told from others. */
  const path = join(folderWith(), "own-engine");
  const expectProcesses = (count) => eventually(() => assert.equal(processesOf(path).length, count));

  before(async () => {
    symlinkSync(STOCKFISH, path);
    await configure({ "pgn.engine.path": path, "pgn.engine.nodes": 30_000, "editor.wordWrap": "on" });
  });
  after(() => configure({}));

  it("starts a game in an empty file, follows the cursor, and ends when it is hidden", async () => {
    const editor = await openWithPreview("");
    await expectProcesses(0);
    await inPreview("#engine-toggle").click();
    await expectShown("#engine-status", /Depth (?:[89]|\d\d).*Stockfish/s);
    await inPreview("#eval-bar").waitFor();
    assert.equal(await inPreview(".best-move").count(), 1);
    await inPreview(".engine-line").first().click();
    await inPreview(".move").first().click();
    await expectShown("#caption", /^After 1\. /);
    await expectShown(".engine-line >> nth=0", /1\.\.\. /);
    assert.match(await editor.text(), /^\[Event [^]*\n1\. \w+ \w+ 2\. [^()]*\*/);

    await workbench.run("View: Join All Editor Groups");
    await showTab("game.pgn");
    await expectProcesses(0);
    await showTab("Board Preview");
    await expectProcesses(1);
    await workbench.closeAll();
    await expectProcesses(0);
  });

  it("analyses, fixes, annotates, annotates again after a correction, and removes", async () => {
    const editor = await openWithPreview(game(SLIPS));
    const expectText = (test) => eventually(async () => assert.match(await editor.text(), test));
    await editor.click("e4");
    await workbench.run("PGN: Analyse Game");
    await workbench.expectNotice(/ blunders.* may be misrecorded\. Accuracy: White \d+%/);
    await inPreview(".nag-4").first().waitFor();
    await inPreview("#graph").waitFor();
    await expectProcesses(0);
    await editor.quickFix("Qb5", /Change 3\.\.\. Qb5 to 3\.\.\. Qa5/);
    const fixed = SLIPS.replace("Qb5", "Qa5");
    await editor.expectText(game(fixed));

    await editor.click("Nc3");
    await workbench.run("PGN: Annotate Game");
    await workbench.expectNotice(/The game is annotated\..* 1 blunder/);
    await expectText(/Bh6\s\$4\s[^]*Accuracy/);
    await expectShown("#caption", /^After 3\. Nc3/);

    await editor.click("Bh6");
    await workbench.page.keyboard.press("Control+D");
    await workbench.page.keyboard.insertText("Bf4");
    await editor.click("gxh6");
    await workbench.page.keyboard.press("Control+D");
    await workbench.page.keyboard.insertText("Nf6");
    await inPreview(".move").filter({ hasText: "Qa5" }).first().click();
    await expectShown("#caption", /^After 3\.\.\. Qa5/);
    await workbench.run("PGN: Annotate Game");
    await workbench.expectNotice("The game is annotated.");
    await expectShown("#caption", /^After 3\.\.\. Qa5/);
    const annotated = await editor.text();
    assert.doesNotMatch(annotated, /\$4|Accuracy[^]*Accuracy/);

    await editor.quickFix("exd5", "Remove the engine's annotations");
    await editor.expectText(game(fixed.replace("Bh6 gxh6", "Bf4 Nf6")));
    await expectShown("#caption", /^After 2\. exd5/);
    await workbench.page.keyboard.press("Control+Z");
    await editor.expectText(annotated);
  });
});
