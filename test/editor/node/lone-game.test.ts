import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import {
  commands,
  ConfigurationTarget,
  type Location,
  type SymbolInformation,
  Uri,
  window,
  workspace,
} from "vscode";
import { openPgn, rangeOf } from "../documents";
import { eventually } from "../eventually";
import { ROSTER } from "../roster";
import { watchNotices } from "./notices";

const gameBy = (white, moves) => `${ROSTER.replace('"White"', `"${white}"`)}\n${moves} *\n\n`;
/** Just over 1 MiB. */
const OTHERS = gameBy("Other", `1. Na3 Na6 {${"A long note. ".repeat(200)}}`).repeat(400);

const symbolsFor = (query) =>
  commands.executeCommand<SymbolInformation[]>("vscode.executeWorkspaceSymbolProvider", query);
const askAbove = (mebibytes?: number) =>
  workspace
    .getConfiguration("workbench")
    .update("editorLargeFileConfirmation", mebibytes, ConfigurationTarget.Global);

describe("a file that VS Code would ask about before it opens it", () => {
  const expectNotice = watchNotices();
  const base = Uri.joinPath(workspace.workspaceFolders[0].uri, "base.pgn").fsPath;
  const write = (moves) => writeFileSync(base, OTHERS + gameBy("Żółć", moves));
  before(() => askAbove(1));
  after(async () => {
    rmSync(base, { force: true });
    await askAbove();
    await window.tabGroups.close(window.tabGroups.all.slice(1));
  });

  it("gives its games one by one, and they follow the disk", async () => {
    const own = await openPgn(gameBy("Own", "1. Nh3 Nh6 2. Na3"));
    write("1. Nh3 Nh6 2. Na3 f6 3. f3");
    await eventually(async () =>
      assert.ok((await symbolsFor("other")).some(({ name }) => name.includes("only the first 300 games"))),
    );
    // The same word comes twice when the user types a second after it.
    await symbolsFor("zolc");
    await eventually(async () => assert.ok((await symbolsFor("zolc")).length > 0));
    await expectNotice(/join them with commas/);
    const { uri } = await eventually(async () => {
      const [{ location }] = await symbolsFor("black,zolc");
      assert.match(location.uri.path, /Żółć – Black · game 401 of base\.pgn/);
      return location;
    });
    const { document } = await window.showTextDocument(uri, { preview: false });

    // The second has the length of the first.
    for (const moves of [
      "1. Nh3 {A first note} Nh6 2. Na3 f6 3. f3",
      "1. Nh3 Nh6 2. Na3 f6 3. f3 {Another note}",
    ]) {
      write(moves);
      await eventually(async () => {
        assert.ok(document.getText().includes(moves));
        const found = await commands.executeCommand<Location[]>(
          "vscode.executeReferenceProvider",
          own.uri,
          rangeOf(own, "Na3").start,
        );
        const there = found.filter((place) => place.uri.toString() === uri.toString());
        assert.deepEqual(
          there.map(({ range }) => document.getText(range)),
          ["Na3"],
        );
      });
    }
    rmSync(base);
    await expectNotice(/This tab is out of date.*game 401 of base\.pgn/);
  });
});
