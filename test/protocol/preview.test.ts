import assert from "node:assert/strict";
import { TestClient } from "../support/lsp-client";

const uri = "file:///a.pgn";
const textDocument = { uri };

describe("the preview's requests", () => {
  let client;
  before(async () => (client = await TestClient.start()));
  after(() => client.stop());

  it("send a game's tree once", async () => {
    await client.open(uri, "1. e4 e5 *");
    const { gameKey, game } = await client.at("pgn/preview", uri, " *");
    const again = await client.at("pgn/preview", uri, " e5", { knownGame: gameKey });
    assert.equal(game.tree.length, 2);
    assert.deepEqual([again.game, again.current], [undefined, 0]);
  });

  it("turn a move into edits, or say why not", async () => {
    await client.open(uri, "1. e4 *");
    const play = (san) => client.at("pgn/previewAction", uri, " *", { action: { type: "play", san } });
    assert.equal((await play("e4")).refusal, "That move is not legal here.");
    const { edits, cursor } = await play("e5");
    await client.apply(uri, edits);
    assert.deepEqual([client.text(uri), cursor], ["1. e4 e5 *", { line: 0, character: 8 }]);
  });

  it("take typed text a unit at a time", async () => {
    await client.open(uri, "1. e4 *");
    const action = { type: "enter", text: "({Or} 1. d4 d5" };
    const { edits, taken } = await client.at("pgn/previewAction", uri, " *", { action });
    await client.apply(uri, edits);
    assert.deepEqual([client.text(uri), action.text.slice(taken)], ["1. e4 ({Or} 1. d4) *", "d5"]);
  });

  it("search and page the games", async () => {
    await client.open(uri, ["Tal", "Euwe", "Tal"].map((name) => `[White "${name}"]\n\n*\n\n`).join(""));
    const { matches, skip, rows } = await client.request("pgn/games", {
      textDocument,
      query: "tal",
      skip: 1,
    });
    assert.deepEqual([matches, skip, rows.map(({ index }) => index)], [2, 1, [2]]);
  });
});
