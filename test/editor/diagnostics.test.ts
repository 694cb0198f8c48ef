import assert from "node:assert/strict";
import { DiagnosticSeverity, languages, workspace, WorkspaceEdit } from "vscode";
import { expectRules, openPgn, rangeOf } from "./documents";
import { ROSTER } from "./roster";

const PINNED = `${ROSTER}\n1. d4 e6 2. Nc3 Bb4 3. Ne4 *\n`;

describe("diagnostics", () => {
  it("mark an illegal move and say why", async () => {
    const document = await openPgn(PINNED);
    const [diagnostic] = await expectRules(document, ["illegal-move"]);
    assert.equal(document.getText(diagnostic.range), "Ne4");
    assert.equal(diagnostic.severity, DiagnosticSeverity.Error);
    assert.match(diagnostic.message, /pinned by the bishop on b4/);
  });

  it("follow an edit", async () => {
    const document = await openPgn(PINNED);
    await expectRules(document, ["illegal-move"]);
    const edit = new WorkspaceEdit();
    edit.replace(document.uri, rangeOf(document, "Ne4"), "e4");
    await workspace.applyEdit(edit);
    await expectRules(document, []);
  });

  it("go when the document is no longer PGN", async () => {
    const document = await openPgn(PINNED);
    await expectRules(document, ["illegal-move"]);
    await languages.setTextDocumentLanguage(document, "plaintext");
    await expectRules(document, []);
  });
});
