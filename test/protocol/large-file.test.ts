import assert from "node:assert/strict";
import { game } from "../support/fixtures";
import { TestClient } from "../support/lsp-client";

const uri = "untitled:games.pgn";
const WARNED = game("1. e4 *", { Round: null });
const LINES_PER_GAME = 9;

let client;

describe("typing in a file", () => {
  beforeEach(async () => (client = await TestClient.start()));
  afterEach(() => client.stop());

  /** Sends the keys together, so that no slow machine can make a pause of the time between them. */
  function typeIn(gameIndices) {
    const changes = gameIndices.map((index) => {
      const start = { line: index * LINES_PER_GAME + 7, character: 5 };
      return client.change(uri, [{ range: { start, end: start }, text: " " }]);
    });
    return changes.at(-1);
  }
  const linesOf = (diagnostics) => diagnostics.map(({ range }) => range.start.line).sort((a, b) => a - b);
  const open = (count) => client.open(uri, WARNED.repeat(count), (all) => all.length === count);

  it("holds back the far findings of a long list until a pause, and keeps all the near ones", async () => {
    const all = linesOf(await open(400));
    const whileTyping = linesOf(await typeIn([200, 200]));
    const typedLine = 200 * LINES_PER_GAME + 7;
    assert.deepEqual(
      whileTyping,
      all.filter((line) => Math.abs(line - typedLine) <= 150),
    );
    assert.deepEqual(linesOf(await client.nextDiagnostics(uri)), all);
  });

  it("keeps the findings near each of several cursors", async () => {
    await open(400);
    const lines = linesOf(await typeIn([300, 300, 100]));
    assert.ok([100, 300].every((index) => lines.includes(index * LINES_PER_GAME)));
    assert.ok(!lines.includes(0));
  });

  it("sends all after one edit alone", async () => {
    await open(400);
    assert.equal((await typeIn([200])).length, 400);
  });

  it("sends all of a short list", async () => {
    await open(90);
    assert.equal((await typeIn([1, 1])).length, 90);
  });
});

describe("a game's branches", () => {
  afterEach(() => client.stop());

  async function symbolsFor(hierarchicalDocumentSymbolSupport) {
    const textDocument = { documentSymbol: { hierarchicalDocumentSymbolSupport } };
    client = await TestClient.start({ capabilities: { textDocument } });
    await client.open(uri, game("1. e4 (1. d4 d5 (1... f5)) *"));
    return client.request("textDocument/documentSymbol", { textDocument: { uri } });
  }

  it("are nested for a client that nests", async () => {
    const [{ children }] = await symbolsFor(true);
    assert.deepEqual([children[0].name, children[0].children[0].name], ["1. d4 d5", "1... f5"]);
  });

  it("name their containers for any other", async () => {
    assert.deepEqual(
      (await symbolsFor(false)).map(({ name, containerName }) => [name, containerName]),
      [
        ["1. A – B", undefined],
        ["1. d4 d5", "1. A – B"],
        ["1... f5", "1. d4 d5"],
      ],
    );
  });
});
