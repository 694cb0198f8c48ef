import assert from "node:assert/strict";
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
  const complete = async (marked) =>
    (await client.request("textDocument/completion", { textDocument, position: await open(marked) }))
      ?.items ?? [];
  const labels = async (marked) => (await complete(marked)).map(({ label }) => label);

  describe("completion", () => {
    const acceptances = [
      ["1. e4 e5 N| *", "Nf3", "1. e4 e5 2. Nf3 *"],
      ["1. e4 e5 2.N|", "Nf3", "1. e4 e5 2.Nf3"],
      ["1. e4 |", "e5", "1. e4 e5"],
      ["1. e4 {good} | *", "e5", "1. e4 {good} 1... e5 *"],
      ["1. e4 e5 (|) *", "c5", "1. e4 e5 (1... c5) *"],
      ["1. e4 (1. d4 d5) e|6 *", "e5", "1. e4 (1. d4 d5) 1... e5 *"],
      ["1. e4 1/|", "1/2-1/2", "1. e4 1/2-1/2"],
      ["1. e4 $bl|", "$4 Blunder", "1. e4 $4"],
      ['[Event "a"]\n[Wh|]', "White", '[Event "a"]\n[White "$1"]'],
      [
        '[Black "Morphy, Paul"]\n*\n[White "mor|"]',
        "Morphy, Paul",
        '[Black "Morphy, Paul"]\n*\n[White "Morphy, Paul"]',
      ],
    ];
    for (const [marked, label, expected] of acceptances) {
      it(`turns ${JSON.stringify(marked)} into ${label}`, async () => {
        await client.apply(uri, [(await complete(marked)).find((item) => item.label === label).textEdit]);
        assert.equal(client.text(uri), expected);
      });
    }
    it("offers exactly the legal moves", async () =>
      assert.deepEqual(await labels(game("1. e4 f5 2. Qh5+ | *")), ["g6"]));
    it("offers every tag for the next game", async () =>
      assert.equal((await labels('[Event "a"]\n\n1. e4 *\n\n[Ev|]'))[0], "Event"));
    it("leaves numbers and glyphs alone", async () =>
      assert.deepEqual([await labels("1. e4 e5 |2. Nf3 *"), await labels("1. e4!|")], [[], []]));
    it("offers the result after mate", async () =>
      assert.deepEqual(await labels("1. f3 e5 2. g4 Qh4# |"), ["0-1"]));
    it("offers nothing in a comment or past an illegal move", async () =>
      assert.deepEqual([await labels("1. e4 {N|} *"), await labels("1. e5 | *")], [[], []]));
    it("never makes a tab stop of a NAG", async () =>
      assert.equal((await complete("1. e4 $|"))[0].insertTextFormat, 1));
    it("starts a game with today's date", async () => {
      const [{ textEdit }] = await complete("1. e4 *\n\nnew|");
      assert.match(
        textEdit.newText,
        new RegExp(`\\[Date "\\$\\{3:${new Date().getFullYear()}\\.\\d\\d\\.\\d\\d\\}"\\]`),
      );
    });
  });

  it("outlines the games, with names that are never blank", async () => {
    await client.open(uri, `${game("1. e4 1-0")}1. d4 *`);
    const symbols = await client.request("textDocument/documentSymbol", { textDocument });
    assert.deepEqual(
      symbols.map(({ name, detail }) => [name, detail]),
      [
        ["1. A – B", "1-0, Club night, 2024.03.09"],
        ["2. Untitled game", ""],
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

  it("caps the outline and the folds of a large file", async () => {
    await client.open(uri, game("1. e4 {a\nb} *").repeat(6000));
    const counts = await Promise.all(
      ["documentSymbol", "foldingRange"].map(
        async (method) => (await client.request(`textDocument/${method}`, { textDocument })).length,
      ),
    );
    assert.deepEqual(counts, [2000, 5000]);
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

  const refactorings = [
    [
      "promoteVariation",
      "1. e4 e5 {a} (1... e6) (1... c|5 {b} 2. Nf3) {c} 2. Bc4 {d} 1-0",
      "1. e4 c5 {b} (1... e5 {a} {c} 2. Bc4 {d}) (1... e6) 2. Nf3 1-0",
    ],
    [
      "promoteVariation",
      "1. e4 (1. d4 d5 (1... f5 2. g3 (2. c|4 ; x\nNf6))) *",
      "1. e4 (1. d4 d5 (1... f5 2. c4 ; x\n(2. g3) 2... Nf6)) *",
    ],
    ["deleteVariation", "1. e4 (1. d|4 (1. c4) d5) 1... e5 *", "1. e4 e5 *"],
    [
      "stripComments",
      "1. e|4 {a} {b} 1... e5 ; c\n2. Nf3 {arbiter-ignore null-move} *",
      "1. e4 e5\n2. Nf3 {arbiter-ignore null-move} *",
    ],
    ["stripClocks", "1. e|4 { [%clk 0:01:00] } 1... e5 {[%clk 0:01:00] good} *", "1. e4 e5 {good} *"],
    ["stripVariations", "1. e|4 (1. d4 (1. c4)) (1. b3) {kept} 1... e5 *", "1. e4 {kept} 1... e5 *"],
  ];
  async function refactor(name, range) {
    const [{ edit }] = await client.request("textDocument/codeAction", {
      textDocument,
      range,
      context: { diagnostics: [], only: [`refactor.rewrite.pgn.${name}`] },
    });
    return client.apply(uri, edit.changes[uri]);
  }
  for (const [name, marked, expected] of refactorings) {
    it(`${name}: ${JSON.stringify(marked)}`, async () => {
      const start = await open(marked);
      await refactor(name, { start, end: start });
      assert.equal(client.text(uri), expected);
    });
  }

  it("strips only within a selection, across games", async () => {
    await client.open(uri, "1. e4 {a} e5 {b} *\n\n1. d4 {c} d5 {d} *");
    await refactor("stripComments", client.rangeOf(uri, "e5 {b} *\n\n1. d4 {c}"));
    assert.equal(client.text(uri), "1. e4 {a} e5 *\n\n1. d4 d5 {d} *");
  });

  it("starts a sound game from a position", async () => {
    await client.open(uri, game("1. e4 e5 *") + game("1. d4 *"));
    assert.deepEqual(await refactor("newGameFromPosition", client.rangeOf(uri, "e4")), []);
    assert.match(
      client.text(uri),
      /e5 \*\n\n\[Event "\?"\][^]*4P3.* b KQkq e3 0 1"\]\n\n\*\n\n\[Event "Club/,
    );
  });

  it("gives the line up to a move, with the position that it starts from", async () => {
    await client.open(uri, from("4k3/4p3/8/8/8/8/8/4K3 b - - 0 40", "40... e5 41. Ke2 (41. Kd2 {x} e4) *"));
    assert.match(
      await client.at("pgn/line", uri, "e4)"),
      /^\[SetUp "1"\]\n\[FEN .*\]\n\n40\.\.\. e5 41\. Kd2 e4$/,
    );
  });
});
