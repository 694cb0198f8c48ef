import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commands, ConfigurationTarget, env, Selection, Uri, window, workspace } from "vscode";
import { expectRules, openPgn, rangeOf, rulesAt } from "./documents";
import { eventually } from "./eventually";
import { folderWith } from "./folders";
import { ROSTER } from "./roster";

async function openAt(text: string, word: string) {
  const document = await openPgn(text);
  const { start } = rangeOf(document, word);
  window.activeTextEditor.selection = new Selection(start, start);
  return document;
}

describe("commands", () => {
  it("promote a variation", async () => {
    const document = await openAt(`${ROSTER}\n1. e4 (1. d4) *\n`, "d4");
    await eventually(async () => {
      await commands.executeCommand("pgn.promoteVariation");
      assert.match(document.getText(), /1\. d4 \(1\. e4\) \*/);
    });
  });

  it("copy the FEN and the line", async () => {
    await openAt(`${ROSTER}\n1. e4 {x} e5 2. Nf3 *\n`, "e5");
    const copied: string[] = [];
    for (const command of ["pgn.copyFen", "pgn.copyLine"]) {
      await commands.executeCommand(command);
      copied.push(await env.clipboard.readText());
    }
    assert.deepEqual(copied, ["rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e6 0 2", "1. e4 e5"]);
  });

  it("save a diagram", async () => {
    await openAt(`${ROSTER}\n1. e4 *\n`, "e4");
    const folder = mkdtempSync(join(tmpdir(), "diagram-"));
    await commands.executeCommand("pgn.saveDiagram", Uri.file(join(folder, "a.svg")));
    assert.match(readFileSync(join(folder, "a.svg"), "utf8"), /^<svg.*data-square="e4" data-piece="P"/);
    rmSync(folder, { recursive: true });
  });

  it("open the walkthrough's sample, which has a mistake to find", async () => {
    await commands.executeCommand("pgn.openSample");
    await eventually(() => assert.ok(rulesAt(window.activeTextEditor.document.uri).includes("illegal-move")));
  });

  it("show a folder's games, in a view whose page names it", async () => {
    const folder = folderWith({ "a.pgn": `${ROSTER}\n1. e4 *\n` });
    await commands.executeCommand("pgn.showGames", folder, [folder]);
    const label = () => window.tabGroups.activeTabGroup.activeTab?.label;
    await eventually(() => assert.equal(label(), `Games: ${folder.path.split("/").at(-1)}`));
    await commands.executeCommand("workbench.action.closeActiveEditor");
  });

  it("go to the next game", async () => {
    await openAt(`${ROSTER}\n1. e4 *\n\n${ROSTER}\n*\n`, "e4");
    await commands.executeCommand("pgn.nextGame");
    assert.equal(window.activeTextEditor.selection.active.line, 10);
  });

  it("apply all safe fixes, and format", async () => {
    const document = await openAt(`${ROSTER}\n1.e2e4   e7e5 *\n`, "e2e4");
    await expectRules(document, ["nonstandard-move", "nonstandard-move"]);
    await commands.executeCommand("pgn.fixAll");
    await expectRules(document, []);
    await commands.executeCommand("editor.action.formatDocument");
    assert.equal(document.getText(), `${ROSTER}\n1. e4 e5 *\n\n`);
  });

  it("keep the cursor in its game when a database is formatted", async () => {
    const games = Array.from({ length: 1200 }, (_, index) => `[Event "${index}"]\n\n1.e4\ne5 *\n\n`);
    const document = await openPgn(games.join(""));
    const editor = window.activeTextEditor!;
    editor.selection = new Selection(3000, 0, 3000, 0);
    await commands.executeCommand("editor.action.formatDocument");
    assert.equal(document.lineCount, 4801);
    await eventually(() => assert.equal(document.lineAt(editor.selection.active.line).text, '[Event "600"]'));
  });
});

describe("settings", () => {
  it("apply without a restart", async () => {
    const document = await openPgn(`${ROSTER}\n1. e2e4 *\n`);
    await expectRules(document, ["nonstandard-move"]);
    const setRules = (rules?: object) =>
      workspace.getConfiguration("pgn").update("rules", rules, ConfigurationTarget.Global);
    await setRules({ "nonstandard-move": "off" });
    await expectRules(document, []).finally(() => setRules());
  });
});
