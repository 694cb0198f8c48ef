import assert from "node:assert/strict";
import { InsertTextFormat } from "vscode-languageserver";
import { from, game } from "../support/fixtures";
import { CAPABILITIES, TestClient } from "../support/lsp-client";

const uri = "file:///a.pgn";
const textDocument = { uri };

describe("editing help", () => {
  let client;
  before(async () => {
    const capabilities = {
      textDocument: {
        ...CAPABILITIES,
        completion: { completionItem: { snippetSupport: true } },
        documentSymbol: { hierarchicalDocumentSymbolSupport: true },
      },
    };
    client = await TestClient.start({ capabilities });
  });
  after(() => client.stop());

  /** Opens a text with | for the cursor. */
  async function open(marked) {
    await client.open(uri, marked.replace("|", ""));
    const lines = marked.slice(0, marked.indexOf("|")).split("\n");
    return { line: lines.length - 1, character: lines.at(-1).length };
  }

  it("completes with snippets where there are tab stops, and not with moves after a trigger", async () => {
    const complete = async (marked, context) =>
      client.request("textDocument/completion", { textDocument, position: await open(marked), context });
    const [glyph] = (await complete("1. e4 $|")).items;
    assert.deepEqual([glyph.textEdit.newText, glyph.insertTextFormat], ["$1", InsertTextFormat.PlainText]);
    assert.equal(await complete("1. e4 |", { triggerKind: 2, triggerCharacter: '"' }), null);
    const tag = (await complete('[Event "a"]\n[Wh|]')).items.find(({ label }) => label === "White");
    await client.apply(uri, [tag.textEdit]);
    assert.deepEqual(
      [client.text(uri), tag.insertTextFormat],
      ['[Event "a"]\n[White "$1"]', InsertTextFormat.Snippet],
    );
  });

  it("outlines the games, with names that are never blank", async () => {
    await client.open(uri, `${game("1. e4 1-0")}1. d4 *`);
    const symbols = await client.request("textDocument/documentSymbol", { textDocument });
    assert.deepEqual(
      symbols.map(({ name, detail }) => [name, detail]),
      [
        ["1. A – B", "1-0, Club night, 2024.03.09, King's Pawn Game"],
        ["2. Untitled game", "Queen's Pawn Game"],
      ],
    );
  });

  it("folds games, tags, variations and comments", async () => {
    await client.open(uri, game("1. e4 (1. d4\nd5)\n{a\nb} *"));
    const folds = await client.request("textDocument/foldingRange", { textDocument });
    assert.deepEqual(
      folds.map(({ startLine, endLine }) => [startLine, endLine]),
      [
        [0, 11],
        [1, 6],
        [8, 9],
        [10, 11],
      ],
    );
  });

  it("expands a selection from a move to its game", async () => {
    const text = "1. e4 (1. d|4! {solid} d5) *";
    const found = [];
    for (
      let [at] = await client.request("textDocument/selectionRange", {
        textDocument,
        positions: [await open(text)],
      });
      at;
      at = at.parent
    ) {
      found.push(client.text(uri).slice(at.range.start.character, at.range.end.character));
    }
    assert.deepEqual(found, [
      "d4",
      "1. d4",
      "1. d4! {solid}",
      "1. d4! {solid} d5",
      "(1. d4! {solid} d5)",
      client.text(uri),
    ]);
  });

  it("offers a refactoring by its kind", async () => {
    await client.open(uri, "1. e4 (1. d4 (1. c4) d5) 1... e5 *");
    const [{ edit }] = await client.actions(uri, "d4", { only: ["refactor.rewrite.pgn.deleteVariation"] });
    await client.apply(uri, edit.changes[uri]);
    assert.equal(client.text(uri), "1. e4 e5 *");
  });

  it("finds the next game, or answers null", async () => {
    await client.open(uri, "1. e4 *\n\n1. d4 *");
    const neighbour = (step) => client.at("pgn/neighbour", uri, "e4", { step });
    assert.deepEqual([await neighbour(1), await neighbour(-1)], [{ line: 2, character: 0 }, null]);
  });

  it("gives the line up to a move, with the position that it starts from", async () => {
    await client.open(uri, from("4k3/4p3/8/8/8/8/8/4K3 b - - 0 40", "40... e5 41. Ke2 (41. Kd2 {x} e4) *"));
    assert.match(
      await client.at("pgn/line", uri, "e4)"),
      /^\[SetUp "1"\]\n\[FEN .*\]\n\n40\.\.\. e5 41\. Kd2 e4$/,
    );
  });
});
