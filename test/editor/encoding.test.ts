import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import {
  type CodeAction,
  commands,
  type CompletionList,
  languages,
  Position,
  Range,
  type SymbolInformation,
  type TextDocument,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} from "vscode";
import { rangeOf, rulesAt } from "./documents";
import { eventually } from "./eventually";
import { folderWith } from "./folders";
import { ROSTER } from "./roster";

const gameOf = (comment: string, move = "e2e4"): string => `${ROSTER}\n1.${move} {${comment}} *\n\n`;

async function open(name: string, bytes: Uint8Array): Promise<TextDocument> {
  const document = await workspace.openTextDocument(Uri.joinPath(folderWith({ [name]: bytes }), name));
  await window.showTextDocument(document);
  return document;
}

/** How many quick fixes, fixes of all, formatting edits and completions are on offer. */
async function offers(document: TextDocument): Promise<number[]> {
  await eventually(() => assert.ok(rulesAt(document.uri).includes("nonstandard-move")));
  const { uri } = document;
  const range = rangeOf(document, "e2e4");
  const actions = (kind: string) =>
    commands.executeCommand<CodeAction[]>("vscode.executeCodeActionProvider", uri, range, kind);
  const edits = await commands.executeCommand<unknown[]>("vscode.executeFormatDocumentProvider", uri, {
    tabSize: 2,
    insertSpaces: true,
  });
  const { items } = await commands.executeCommand<CompletionList>(
    "vscode.executeCompletionItemProvider",
    uri,
    range.start,
  );
  const fixes = (await actions("quickfix")).filter(({ edit }) => edit);
  return [fixes, await actions("source.fixAll.pgn"), edits ?? [], items].map(({ length }) => length);
}

describe("a file's encoding", () => {
  const joined = (first: string) => (move?: string) =>
    Buffer.concat([Buffer.from(gameOf(first, move)), encode(gameOf("Weiß", move), "latin1")]);
  const files: [string, (move?: string) => Buffer][] = [
    ["Белые стоят лучше", (move) => encode(gameOf("Белые стоят лучше", move), "windows1251")],
    ["Dvořák, Jiří", (move) => encode(gameOf("Dvořák, Jiří", move), "windows1250")],
    ["良い手です。表", (move) => encode(gameOf("良い手です。表", move), "shiftjis")],
    ["½", (move) => encode(gameOf("plain ".repeat(20_000), move) + gameOf("½", move), "latin1")],
    ["Weiß", joined("Álvarez")],
    ["Weiß", joined("\ufeff\ufffd")],
  ];
  files.forEach(([letters, bytesWith], index) => {
    it(`is found for ${letters}, and kept by a fix (${index + 1})`, async () => {
      const document = await open("a.pgn", bytesWith());
      await eventually(() => assert.ok(document.getText().includes(letters)));
      await eventually(async () => {
        await commands.executeCommand("pgn.fixAll");
        assert.ok(!document.getText().includes("e2e4"));
      });
      await document.save();
      assert.equal(
        readFileSync(document.uri.fsPath, "latin1").replaceAll("1. e4", "1.e4"),
        bytesWith("e4").toString("latin1"),
      );
    });
  });

  for (const encoding of ["utf8", "utf16le"]) {
    it(`is left as ${encoding} where the file truly holds U+FFFD`, async () => {
      const document = await open("a.pgn", encode(`\ufeff${gameOf("M\ufffdller")}`, encoding));
      assert.ok((await offers(document)).every((count) => count > 0));
      assert.equal(document.getText(), gameOf("M\ufffdller"));
    });
  }

  it("is found for the index, in a closed file that was joined to UTF-8", async () => {
    const closed = Uri.joinPath(workspace.workspaceFolders[0].uri, "closed-joined.pgn");
    const by = (name: string): string => gameOf("good").replace('"White"', `"${name}"`);
    await workspace.fs.writeFile(
      closed,
      Buffer.concat([Buffer.from(by("Dvořák")), encode(by("Карпов, Анатолий"), "windows1251")]),
    );
    await open("a.pgn", Buffer.from(gameOf("good")));
    for (const name of ["Dvořák", "Карпов"])
      await eventually(async () => {
        const symbols = await commands.executeCommand<SymbolInformation[]>(
          "vscode.executeWorkspaceSymbolProvider",
          name,
        );
        assert.ok(
          symbols.some(({ containerName }) => containerName === "closed-joined.pgn"),
          name,
        );
      });
    await workspace.fs.delete(closed);
  });

  it("is found when the file changes on disk", async () => {
    const document = await open("a.pgn", Buffer.from(gameOf("Karpov")));
    writeFileSync(document.uri.fsPath, encode(gameOf("Карпов, Анатолий"), "windows1251"));
    await commands.executeCommand("workbench.action.files.revert");
    await eventually(() => assert.equal(document.getText(), gameOf("Карпов, Анатолий")));
  });

  it("is the one that pgn-arbiter.json names, in a file of positions too", async () => {
    const record = '4k3/8/8/8/8/8/4P3/4K3 w - - id "Карпов";\n';
    const folder = folderWith({
      "dos.epd": encode(record, "cp866"),
      "pgn-arbiter.json": '// Ours\n{ "encoding": "cp866", }\n',
    });
    const document = await workspace.openTextDocument(Uri.joinPath(folder, "dos.epd"));
    await eventually(() => assert.deepEqual([document.encoding, document.getText()], ["cp866", record]));
    const settings = await workspace.openTextDocument(Uri.joinPath(folder, "pgn-arbiter.json"));
    assert.equal(settings.languageId, "jsonc");
  });

  it("changes without moving the cursors, whoever changes it", async () => {
    const uri = Uri.joinPath(folderWith({ "a.pgn": encode(gameOf("Weiß").repeat(40), "latin1") }), "a.pgn");
    const editor = await window.showTextDocument(uri, { selection: new Range(48, 2, 48, 6) });
    async function expectPlace(letters: string) {
      await eventually(() => assert.ok(editor.document.getText().includes(letters)));
      // The extension's copy of the selection runs ahead of the editor's, so the editor is made to move its own.
      await eventually(async () => {
        await commands.executeCommand("cursorRightSelect");
        await commands.executeCommand("cursorLeftSelect");
        assert.equal(editor.document.getText(editor.selection), "e2e4");
        assert.equal(editor.selection.start.line, 48);
      });
    }
    await expectPlace("Weiß");
    await workspace.openTextDocument(uri, { encoding: "windows1251" });
    await expectPlace("WeiЯ");
  });

  it("gives unsaved text its letters back, and the file its encoding after a save", async () => {
    const plain = await open("a.txt", encode(gameOf("Weiß"), "latin1"));
    const edit = new WorkspaceEdit();
    edit.insert(plain.uri, new Position(0, 0), "\n");
    await workspace.applyEdit(edit);
    const document = await languages.setTextDocumentLanguage(plain, "pgn");
    await document.save();
    await eventually(() => assert.equal(readFileSync(document.uri.fsPath, "latin1"), `\n${gameOf("Weiß")}`));
  });
});
