import assert from "node:assert/strict";
import { commands, extensions, languages, Uri, window, workspace } from "vscode";
import { name, publisher } from "../../../package.json";
import { expectRules, openPgn } from "../documents";
import { eventually } from "../eventually";
import { folderWith } from "../folders";
import { ROSTER } from "../roster";

const TWO_MISTAKES = `${ROSTER}\n1. e2e4 e5 2. Ke3 *\n`;

describe("the web build", () => {
  it("answers from outside the Node extension host, where this suite runs", async () => {
    await expectRules(await openPgn(`${ROSTER}\n1. e5 *\n`), ["illegal-move"]);
    assert.equal(extensions.getExtension(`${publisher}.${name}`), undefined);
  });

  it("reads pgn-arbiter.json through the editor", async () => {
    const folder = folderWith({
      "a.pgn": TWO_MISTAKES,
      "pgn-arbiter.json": '{ "rules": { "nonstandard-move": "off" } }',
    });
    const document = await workspace.openTextDocument(Uri.joinPath(folder, "a.pgn"));
    await window.showTextDocument(document);
    await expectRules(document, ["illegal-move"]);
  });

  it("names openings", async () => {
    const document = await openPgn(`${ROSTER}\n1. e4 c5 *\n`);
    const at = document.positionAt(document.getText().indexOf("c5"));
    await eventually(async () => {
      const hovers = await commands.executeCommand("vscode.executeHoverProvider", document.uri, at);
      assert.match(hovers[0].contents[0].value, /Sicilian/);
    });
  });

  it("declines to check on disk, without failing", async () => {
    const file = Uri.joinPath(folderWith({ "a.pgn": TWO_MISTAKES }), "a.pgn");
    await commands.executeCommand("pgn.checkOnDisk", file);
    assert.deepEqual(languages.getDiagnostics(file), []);
  });
});
