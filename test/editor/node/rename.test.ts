import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { commands, ConfigurationTarget, Position, Uri, window, workspace, type WorkspaceEdit } from "vscode";
import { rangeOf } from "../documents";
import { eventually } from "../eventually";
import { ROSTER } from "../roster";

const gameBy = (name) => `${ROSTER.replace('"White"', `"${name}"`)}\n1. e4 *\n`;

describe("renaming a player in a file that is open through a link", () => {
  let folder;
  const open = (name) => window.showTextDocument(Uri.file(join(folder, name)), { preview: false });
  async function renameInLink(name) {
    const { document } = await open("link.pgn");
    const { start } = rangeOf(document, name);
    return commands.executeCommand<WorkspaceEdit>(
      "vscode.executeDocumentRenameProvider",
      document.uri,
      start,
      `${name}ohn`,
    );
  }
  function writeFiles(name) {
    folder = mkdtempSync(join(workspace.workspaceFolders[0].uri.fsPath, "linked-"));
    for (const file of ["real.pgn", "other.pgn"]) writeFileSync(join(folder, file), gameBy(name));
    symlinkSync(join(folder, "real.pgn"), join(folder, "link.pgn"));
  }
  // In a browser, VS Code saves by itself after a second.
  const setAutoSave = (value?: string) =>
    workspace.getConfiguration("files").update("autoSave", value, ConfigurationTarget.Global);
  before(() => setAutoSave("off"));
  after(() => setAutoSave());
  afterEach(async () => {
    await workspace.saveAll(false);
    rmSync(folder, { recursive: true });
  });

  for (const [name, isOpenTwice] of [
    ["Smith, J", false],
    ["Jones, J", true],
  ])
    it(`edits it once${isOpenTwice ? ", though it is open by its own name too" : ""}`, async () => {
      writeFiles(name);
      if (isOpenTwice) await open("real.pgn");
      const edit = await renameInLink(name);
      const counts = edit.entries().map(([uri, edits]) => `${basename(uri.path)}: ${edits.length}`);
      assert.deepEqual(counts.sort(), ["link.pgn: 1", "other.pgn: 1"]);
      await workspace.applyEdit(edit);
      for (const [uri] of edit.entries()) await (await workspace.openTextDocument(uri)).save();
      for (const file of ["real.pgn", "other.pgn"])
        assert.equal(readFileSync(join(folder, file), "utf8"), gameBy(`${name}ohn`));
    });

  it("refuses while it has unsaved changes under its other name", async () => {
    writeFiles("Brown, J");
    await (await open("real.pgn")).edit((text) => text.insert(new Position(0, 0), " "));
    await eventually(() =>
      assert.ok(workspace.textDocuments.some(({ uri, isDirty }) => isDirty && uri.fsPath.startsWith(folder))),
    );
    await assert.rejects(renameInLink("Brown, J"), /Nothing was renamed.*real\.pgn has unsaved changes/);
  });
});
