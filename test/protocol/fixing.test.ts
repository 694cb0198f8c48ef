import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CancellationTokenSource, LSPErrorCodes } from "vscode-languageserver";
import { folderWith } from "../support/command";
import { game } from "../support/fixtures";
import { CAPABILITIES, TestClient } from "../support/lsp-client";

const uri = "untitled:games";
const codes = (diagnostics) => diagnostics.map((diagnostic) => diagnostic.code);
const UNTIDY = game("1. e2e4 *", { Round: null }) + game("1. d2d4 *");

describe("fixing a whole file", () => {
  let client;
  before(async () => {
    client = await TestClient.start({
      capabilities: {
        workspace: { configuration: true },
        textDocument: {
          ...CAPABILITIES,
          codeAction: {
            ...CAPABILITIES.codeAction,
            dataSupport: true,
            resolveSupport: { properties: ["edit"] },
          },
        },
      },
    });
  });
  after(() => client.stop());

  it("fixes all", async () => {
    const [{ codeDescription }] = await client.open(uri, UNTIDY);
    assert.match(codeDescription.href, /docs\/rules\.md#missing-roster-tag$/);
    const [action] = await client.actions(uri, "e2e4", { only: ["source.fixAll"] });
    assert.equal(action.kind, "source.fixAll.pgn");
    assert.deepEqual(await client.apply(uri, action.edit.changes[uri]), []);
  });

  it("fixes all of one rule", async () => {
    await client.open(uri, UNTIDY);
    const offer = (await client.actions(uri, "e2e4")).find(({ title }) =>
      title.startsWith("Fix every nonstandard-move"),
    );
    const { edit } = await client.request("codeAction/resolve", offer);
    assert.deepEqual(codes(await client.apply(uri, edit.changes[uri])), ["missing-roster-tag"]);
  });

  it("silences a rule in one game", async () => {
    await client.open(uri, UNTIDY);
    const { edit } = (await client.actions(uri, "d2d4", { only: ["quickfix"] })).at(-1);
    assert.equal((await client.apply(uri, edit.changes[uri])).length, 2);
    assert.match(client.text(uri), /\{arbiter-ignore nonstandard-move\} 1\. d2d4/);
  });

  it("offers repairs as ordinary edits, and never applies one unasked", async () => {
    await client.open(uri, game("1. e4 e5 2. Nh3 Nc6 3. Nxe5 *"));
    assert.deepEqual(await client.actions(uri, "Nxe5", { only: ["source.fixAll"] }), []);
    const [{ title, edit }] = await client.actions(uri, "Nxe5");
    assert.equal(title, "Change 2. Nh3 to 2. Nf3 (the rest of the game becomes legal)");
    assert.deepEqual(await client.apply(uri, edit.changes[uri]), []);
  });

  it("gives up a search that is cancelled", async () => {
    await client.open(uri, game(`${"Nf3 Nf6 Ng1 Ng8 ".repeat(100)}Qh5 *`));
    const source = new CancellationTokenSource();
    const answer = client.request(
      "textDocument/codeAction",
      { textDocument: { uri }, range: client.rangeOf(uri, "Qh5"), context: { diagnostics: [] } },
      source.token,
    );
    source.cancel();
    await assert.rejects(answer, { code: LSPErrorCodes.RequestCancelled });
  });

  it("formats the games of a selection, or all", async () => {
    await client.open(uri, game("1.e4 *") + game("1.d4 *"));
    await client.apply(
      uri,
      await client.request("textDocument/rangeFormatting", {
        textDocument: { uri },
        range: client.rangeOf(uri, "d4"),
        options: {},
      }),
    );
    assert.equal(client.text(uri), game("1.e4 *") + game("1. d4 *"));
    await client.apply(
      uri,
      await client.request("textDocument/formatting", { textDocument: { uri }, options: {} }),
    );
    assert.equal(client.text(uri), game("1. e4 *") + game("1. d4 *"));
  });

  it("follows the editor's settings at once, and fixes on save if asked", async () => {
    await client.open(uri, UNTIDY);
    const save = (reason) =>
      client.request("textDocument/willSaveWaitUntil", { textDocument: { uri }, reason });
    assert.deepEqual(await save(1), []);
    client.settings = { fixOnSave: true, rules: { "nonstandard-move": "off" } };
    client.notify("workspace/didChangeConfiguration", { settings: null });
    assert.deepEqual(codes(await client.nextDiagnostics(uri)), ["missing-roster-tag"]);
    assert.deepEqual([(await save(1)).length, (await save(2)).length], [1, 0]);
  });

  it("lets pgn-arbiter.json override them, notices changes, and names a bad key", async () => {
    client.settings = { rules: { "missing-roster-tag": "off" } };
    const folder = folderWith({ "pgn-arbiter.json": '{"rules":{"missing-roster-tag":"error"}}' });
    const file = pathToFileURL(join(folder, "deep", "a.pgn")).href;
    assert.equal((await client.open(file, UNTIDY))[0].severity, 1);
    const complaint = client.next("window/showMessage");
    writeFileSync(join(folder, "pgn-arbiter.json"), '{"preset":"severe"}');
    assert.deepEqual(codes(await client.nextDiagnostics(file)), ["nonstandard-move", "nonstandard-move"]);
    assert.match((await complaint).message, /"preset" must be default or strict/);
  });
});
