import assert from "node:assert/strict";
import { TextDocument } from "vscode-languageserver-textdocument";
import { TestClient } from "../support/lsp-client";

const uri = "file:///a.pgn";
const textDocument = { uri };

describe("the preview's requests", () => {
  let client;
  before(async () => (client = await TestClient.start()));
  after(() => client.stop());

  /** Opens a text with | for the cursor. */
  async function open(marked) {
    await client.open(uri, marked.replace("|", ""));
    return client.documents.get(uri).positionAt(marked.indexOf("|"));
  }
  const view = async (marked) =>
    client.request("pgn/preview", { textDocument, position: await open(marked) });

  /** The text after an action, with | for the cursor. */
  async function acted(marked, action) {
    const position = await open(marked);
    const result = await client.request("pgn/previewAction", { textDocument, position, action });
    if (!result) return null;
    const text = TextDocument.applyEdits(client.documents.get(uri), result.edits);
    const at = TextDocument.create(uri, "pgn", 1, text).offsetAt(result.cursor);
    return `${text.slice(0, at)}|${text.slice(at)}`;
  }

  for (const [what, before, san, after] of [
    ["starts an empty file", "|", "e4", "1. e4| *"],
    ["starts a game of tags alone", '[Result "1-0"]|\r\n', "e4", '[Result "1-0"]\r\n\r\n1. e4| 1-0\r\n'],
    ["goes before the result", "1. e4| *", "e5", "1. e4 e5| *"],
    ["leaves a move its comment", "1. e4| $1 {Best} *", "e5", "1. e4 $1 {Best} 1... e5| *"],
    ["stays out of a line comment", "1. e4| ; best\n*", "e5", "1. e4 ; best\n1... e5|\n*"],
    ["passes the last move's variations", "1. e4| (1. d4) *", "e5", "1. e4 (1. d4) 1... e5| *"],
    ["uses a number typed ahead", "1. e4 e5 2.|", "Nf3", "1. e4 e5 2. Nf3|"],
    ["extends a variation", "1. e4 (1. d4|) *", "d5", "1. e4 (1. d4 d5|) *"],
    ["follows the text", "1. e4| e5 (1... c5 (1... e6)) *", "e6", "1. e4 e5 (1... c5 (1... e6|)) *"],
    ["renumbers Black's reply", "1. e4 e5| 2. Nf3 Nc6 *", "f4", "1. e4 e5 2. Nf3 (2. f4|) 2... Nc6 *"],
    ["adds a last variation", "1. e4| e5 {a} (1... c5) *", "e6", "1. e4 e5 {a} (1... c5) (1... e6|) *"],
    ["keeps to the game's language", "1. Sf3 Sf6 2. Sc3 Sc6| *", "Rb1", "1. Sf3 Sf6 2. Sc3 Sc6 3. Tb1| *"],
    ["is refused if illegal", "1. e4| *", "e4", null],
    ["is refused in broken text", "1. e4| {open", "e5", null],
  ])
    it(`a played move ${what}`, async () => assert.equal(await acted(before, { type: "play", san }), after));

  for (const [what, before, after] of [
    ["gets a comment", "1. e4|! e5 *", "1. e4|! {[%cal Gg1f3]} 1... e5 *"],
    ["joins a comment", "1. e4| {Best} *", "1. e4| {Best [%cal Gg1f3]} *"],
    ["joins other arrows", "1. e4| {[%cal Ra1a2]} *", "1. e4| {[%cal Ra1a2,Gg1f3]} *"],
    ["is recoloured", "1. e4| {[%cal Rg1f3]} *", "1. e4| {[%cal Gg1f3]} *"],
    ["is erased with its comment", "1. e4| {[%cal Gg1f3]} *", "1. e4| *"],
    ["can precede the first move", "|1. e4 *", "|{[%cal Gg1f3]} 1. e4 *"],
  ])
    it(`an arrow ${what}`, async () =>
      assert.equal(await acted(before, { type: "draw", from: "g1", to: "f3", ink: "G" }), after));

  it("reads each kind of score from White's side, and keeps it out of the comments", async () => {
    const { game, clocks } = await view(
      "1. e4 {+0.30/20 5s} e5 {-0.40/18 1.2s, forced} 2. f4 {[%eval #-3]} d5| {ev=0.25, d=20, tl=00:01:05, } *",
    );
    const of = (kind, field) => game.tree.filter((item) => item.kind === kind).map((item) => item[field]);
    assert.deepEqual(of("move", "evaluation"), ["+0.30", "+0.40", "#−3", "+0.25"]);
    assert.deepEqual(of("comment", "text"), ["forced"]);
    assert.deepEqual(clocks, [null, 65]);
  });

  it("sends a game's tree once", async () => {
    const { gameKey, game } = await view("1. e4 e5| *");
    const position = { line: 0, character: 5 };
    const again = await client.request("pgn/preview", { textDocument, position, knownGame: gameKey });
    assert.equal(game.tree.length, 2);
    assert.deepEqual([again.game, again.current], [undefined, 0]);
  });

  it("lists deeply nested variations", async () => {
    const { game } = await view(`1. e4| ${"(1. d4 ".repeat(499)}${")".repeat(499)} *`);
    assert.equal(game.tree.filter(({ san }) => san === "d4").length, 499);
  });

  it("draws %cal for the hover's board too", async () => {
    const position = await open("1. e4| {[%cal Gg1f3,Rz9a1]} *");
    const { svg } = await client.request("pgn/board", { textDocument, position });
    assert.equal(svg.match(/class="arrow"/g).length, 1);
  });

  it("searches and pages the games", async () => {
    const games = Array.from(
      { length: 300 },
      (_, index) => `[White "${index % 2 ? "Réti" : "Tal"}"]\n\n*\n\n`,
    );
    await client.open(uri, games.join(""));
    const { matches, rows } = await client.request("pgn/games", { textDocument, query: "reti", skip: 100 });
    assert.deepEqual([matches, rows.length, rows[0].index, rows[0].white], [150, 50, 201, "Réti"]);
  });
});
