import assert from "node:assert/strict";
import { chmodSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { eventually } from "../editor/eventually";
import { folderWith } from "../support/command";
import { describeStockfish, processesOf, STOCKFISH } from "../support/engine";
import { game } from "../support/fixtures";
import { expectShown, inPreview, openWithPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

const SCHOLAR = game("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
const SLIP = "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qb5 4. d4 c6 5. Nf3 Nf6 *";

async function configure(settings) {
  workbench.configure(settings);
  await workbench.reload();
  await workbench.page.locator(".monaco-workbench .part.editor").waitFor();
}

describeStockfish("the engine", () => {
  /** Under a name of its own, so that its processes can be told from others. */
  const path = join(folderWith(), "own-engine");
  const expectProcesses = (count) => eventually(() => assert.equal(processesOf(path).length, count));

  before(async () => {
    symlinkSync(STOCKFISH, path);
    await configure({ "pgn.engine.path": path, "pgn.engine.nodes": 30_000 });
  });
  after(() => configure({}));

  it("follows the cursor in the preview, writes a line on a click, and ends when hidden", async () => {
    const editor = await openWithPreview(SCHOLAR);
    await editor.click("Nf6");
    await expectProcesses(0);
    await inPreview("#engine-toggle").click();
    await expectShown("#engine-lines > :first-child", /^#1\s*4\. Qxf7#$/);
    await expectShown("#engine-status", /^Depth \d+ · Stockfish/);
    assert.equal(await inPreview("#eval-bar").getAttribute("aria-label"), "Evaluation: #1");
    assert.equal(await inPreview(".best-move").count(), 1);

    await editor.click("Qh5");
    await expectShown("#engine-lines > :first-child", /3\.\.\. /);
    await inPreview("#engine-lines > :first-child").click();
    await eventually(async () =>
      assert.match(await editor.text(), /3\. Qh5 Nf6 \(3\.\.\. [^()]+\)\s4\.\sQxf7#\s1-0/),
    );

    await editor.focus();
    await workbench.run("View: Join All Editor Groups");
    await expectProcesses(0);
    await workbench.run("View: Open Next Editor");
    await expectProcesses(1);
    await workbench.closeAll();
    await expectProcesses(0);
  });

  it("overlaps nothing in a small preview, on or off", async () => {
    const { page } = workbench;
    const usual = page.viewportSize();
    const shuffles = Array.from({ length: 30 }, (_, at) => `${at + 3}. ${at % 2 ? "Bf1 Bf8" : "Be2 Be7"}`);
    const editor = await openWithPreview(game(`1. e4 e5 2. Nf3 Nc6 ${shuffles.join(" ")} *`) + SCHOLAR);
    await editor.click("e4");
    await inPreview("#last").click();
    await inPreview("#results").waitFor();
    const expectApart = () =>
      eventually(async () => {
        const boxes = await inPreview("header, #table > *, #sheet > *, footer").evaluateAll((parts) =>
          parts.map((part) => ({ name: part.id || part.tagName, ...part.getBoundingClientRect().toJSON() })),
        );
        for (const [at, a] of boxes.entries())
          for (const b of boxes.slice(at + 1)) {
            const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            assert.ok(width < 1 || height < 1, `${a.name} overlaps ${b.name}`);
          }
        assert.ok(boxes.find(({ name }) => name === "moves").height < 300, "The moves stretch the page.");
      });
    try {
      for (const [width, height] of [
        [1400, 420],
        [620, 700],
      ]) {
        await page.setViewportSize({ width, height });
        for (const [toggle, state, value, isEngineOn] of [
          ["#engine-toggle", "aria-checked", "true", true],
          ["#explorer-toggle", "aria-expanded", "true", true],
          ["#engine-toggle", "aria-checked", "false", false],
          ["#explorer-toggle", "aria-expanded", "false", false],
        ]) {
          await inPreview(toggle).click();
          // A switch moves only once the extension has answered.
          await inPreview(`${toggle}[${state}="${value}"]`).waitFor();
          if (isEngineOn) await inPreview("#engine-lines > :nth-child(3)").waitFor();
          await expectApart();
        }
      }
    } finally {
      if (usual) await page.setViewportSize(usual);
    }
  });

  it("shows hints, a graph and a misrecorded move, which its fix mends", async () => {
    const editor = await openWithPreview(game(SLIP));
    await editor.click("e4");
    await workbench.run("PGN: Analyse Game");
    await workbench.notice(/Accuracy: White \d+%/).waitFor();
    await editor.root
      .getByText(/^[+−]\d\.\d\d$/)
      .first()
      .waitFor();
    await inPreview("#graph").waitFor();
    await editor.expectText(game(SLIP));
    await expectProcesses(0);
    await editor.quickFix("Qb5", /Change 3\.\.\. Qb5 to 3\.\.\. Qa5/);
    await editor.expectText(game(SLIP.replace("Qb5", "Qa5")));
  });

  it("annotates as one undo step", async () => {
    const editor = await workbench.open("annotate.pgn", SCHOLAR);
    await editor.click("e4");
    await workbench.run("PGN: Annotate Game");
    await workbench.notice("The game is annotated.").waitFor();
    assert.match(await editor.text(), /Nf6 \$4\s\{\[%eval #1\]\}[^]*Accuracy/);
    await editor.focus();
    await workbench.page.keyboard.press("Control+Z");
    await editor.expectText(SCHOLAR);
  });

  it("can be cancelled, and is never the program that a workspace names", async () => {
    const editor = await workbench.open("a.pgn", SCHOLAR);
    const settings = join(dirname(editor.path), "..", ".vscode");
    const trap = join(dirname(editor.path), "trap");
    writeFileSync(trap, `#!/bin/sh\ntouch "$0.sprung"\n`);
    chmodSync(trap, 0o755);
    mkdirSync(settings, { recursive: true });
    writeFileSync(
      join(settings, "settings.json"),
      JSON.stringify({ "pgn.engine.path": trap, "pgn.engine": { path: trap } }),
    );
    try {
      await configure({ "pgn.engine.path": path, "pgn.engine.nodes": 10 ** 9 });
      await editor.click("e4");
      await workbench.run("PGN: Analyse Game");
      await expectProcesses(1);
      await workbench.notice("Analysing the game").getByRole("button", { name: "Cancel" }).click();
      await expectProcesses(0);
      assert.equal(existsSync(`${trap}.sprung`), false);
    } finally {
      rmSync(settings, { recursive: true });
    }
  });

  it("can be chosen with a button when it is missing", async () => {
    await configure({ "pgn.engine.path": "/no/such/engine", "pgn.engine.nodes": 1000 });
    const editor = await workbench.open("b.pgn", SCHOLAR);
    await editor.click("e4");
    await workbench.run("PGN: Analyse Game");
    await workbench.notice("is not a file").getByRole("button", { name: "Choose Engine…" }).click();
    const box = workbench.page.locator(".quick-input-widget input[type=text]");
    await eventually(async () => assert.match(await box.inputValue(), /\/$/));
    await workbench.typePath(path);
    await workbench.page.locator(".quick-input-list .monaco-list-row", { hasText: "own-engine" }).waitFor();
    await box.press("Enter");
    // VS Code shows no fourth notice within a second, so the summary may stay unseen. The blunder's mark does not.
    await editor.squiggles("warning").waitFor();
  });
});
