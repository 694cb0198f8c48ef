import assert from "node:assert/strict";
import { appendFileSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { eventually } from "../editor/eventually";
import { folderWith } from "../support/command";
import { game } from "../support/fixtures";
import { TestClient } from "../support/lsp-client";

const by = (White, moves = "1. e4 e5 2. Nf3 *") => game(moves, { White });
const TWO = by("Tal") + by("Réti", "1. d4 d5 1-0");

describe("the Games view's requests", () => {
  let root, client;
  const uriOf = (name) => pathToFileURL(join(root, name)).href;

  async function start(files, params = {}, answers = {}) {
    root = folderWith(files);
    await restart(params, answers);
  }
  async function restart(params = {}, answers = {}) {
    await client?.stop();
    const env = { XDG_CACHE_HOME: join(root, "cache") };
    client = await TestClient.start({ rootUri: uriOf("work"), ...params }, [], answers, env);
  }
  afterEach(async () => {
    await client.stop();
    client = undefined;
  });

  /** Once it is complete. */
  async function listOf(names, more = {}) {
    const params = {
      scope: names.map((name) => (name.includes(":") ? name : uriOf(name))),
      query: "",
      sort: [],
      ...more,
    };
    let list;
    await eventually(async () => assert.ok((list = await client.request("pgn/gameList", params)).isComplete));
    const rows = await client.request("pgn/gameRows", { list: list.id, start: 0, end: list.count });
    return { ...list, rows, names: rows.map(({ file, white }) => `${file} ${white}`) };
  }
  const boardOf = (list, row, more = {}) => client.request("pgn/gameBoard", { list: list.id, row, ...more });
  const placeOf = (list, row, more = {}) =>
    client.request("pgn/gameLocation", { list: list.id, row, ...more });

  it("list a file, a folder or the workspace, with open files as they are in the editor", async () => {
    await start({
      "work/a.pgn": TWO,
      "work/sub/b.pgn": by("Euwe"),
      "work/sub/c.fen": "8/8/8/8/8/8/8/K6k w - - 0 1\n",
    });
    await client.open(uriOf("work/sub/b.pgn"), by("Unsaved"));
    await client.open("untitled:new", by("New"), undefined, "pgn");
    assert.deepEqual((await listOf([])).names, ["a.pgn Tal", "a.pgn Réti", "b.pgn Unsaved"]);
    assert.deepEqual((await listOf(["work/sub", "work/sub/b.pgn"])).names, ["b.pgn Unsaved"]);
    assert.deepEqual((await listOf(["untitled:new"])).names, ["new New"]);
    assert.equal((await listOf(["work/gone.pgn"])).fileCount, 0);
    const find = { textDocument: { uri: uriOf("work/sub/b.pgn") }, position: { line: 3, character: 0 } };
    assert.equal((await listOf([], { find })).found, 2);
  });

  it("list and follow a file outside the workspace, which counts nowhere else", async () => {
    await start({
      "work/a.pgn": by("Euwe"),
      "out/b.pgn": Buffer.from(TWO.replaceAll("\n", "\r\n"), "latin1"),
    });
    const list = await listOf(["out/b.pgn"]);
    assert.deepEqual(list.names, ["b.pgn Tal", "b.pgn Réti"]);
    assert.equal((await client.request("workspace/symbol", { query: "" })).length, 1);
    assert.deepEqual((await listOf([])).names, ["a.pgn Euwe"]);
    const told = client.next("pgn/indexChanged");
    writeFileSync(join(root, "out/b.pgn"), by("Fine") + TWO);
    await told;
    await eventually(async () => {
      const later = await listOf(["out/b.pgn"], {
        follow: [{ list: list.id, rows: [{ start: 1, end: 2 }] }],
      });
      assert.deepEqual([later.count, later.followed], [3, [[{ start: 2, end: 3 }]]]);
    });
    assert.equal(await boardOf(list, 0), null);
  });

  it("say when an open file is edited, and never show another game for a row", async () => {
    await start({ "work/a.pgn": TWO });
    const uri = uriOf("work/a.pgn");
    const closed = await listOf([uri]);
    await client.open(uri, TWO);
    assert.match((await boardOf(closed, 1)).title, /Réti/);
    const open = await listOf([uri]);
    const told = client.next("pgn/indexChanged");
    await client.apply(uri, [{ range: client.rangeOf(uri, ""), newText: by("Fine") }]);
    await told;
    assert.equal(await boardOf(closed, 1), null);
    assert.match((await boardOf(open, 1)).title, /Réti/);
    assert.deepEqual(await placeOf(open, 1), { uri, position: { line: 20, character: 0 } });
    assert.equal((await listOf([uri])).count, 3);
    await client.notify("pgn/gameListReleased", { list: open.id });
    assert.equal(await client.request("pgn/gameRows", { list: open.id, start: 0, end: 1 }), null);
  });

  it("show a closed game's board, step through it, and lead into a file that is too large", async () => {
    await start({ "work/a.pgn": "", "out/b.pgn": TWO }, { initializationOptions: { largestShown: 10 } });
    const list = await listOf(["out"], { sort: [{ column: "white", isDescending: false }] });
    const end = await boardOf(list, 1);
    const before = await boardOf(list, 1, { position: end.steps.previous, knownGame: end.gameKey });
    const found = await boardOf(list, 1, { fen: before.fen });
    const first = await boardOf(list, 1, { move: 0 });
    assert.deepEqual(
      [end, before, found, first].map(({ caption }) => caption),
      ["After 2. Nf3", "After 1... e5", "After 1... e5", "After 1. e4"],
    );
    assert.deepEqual([before.game, end.isEditable, await boardOf(list, 2)], [undefined, false, null]);
    const { uri, position } = await placeOf(list, 0, { move: 0 });
    assert.equal(await client.request("pgn/loneGame", { uri }), by("Réti", "1. d4 d5 1-0"));
    assert.deepEqual(position, { line: 8, character: 5 });
  });

  it("give the same rows from the cache, and count findings anew under other rules", async () => {
    const games = Array.from({ length: 300 }, (_, at) =>
      game(`1. e4 ${at % 3 ? "e5" : "Ke3"} *`, { Id: at, Site: null }),
    );
    await start({ "work/a.pgn": games.join("") });
    utimesSync(join(root, "work/a.pgn"), 1e9, 1e9);
    const ask = async () =>
      (await listOf([], { query: "id>=3 material:KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPPP" })).rows;
    const fresh = await ask();
    assert.deepEqual([fresh.length, fresh[0].findings, fresh[1].findings], [297, 2, 1]);
    assert.equal(readdirSync(join(root, "cache/pgn-arbiter")).length, 1);
    await restart();
    assert.deepEqual(await ask(), fresh);
    writeFileSync(join(root, "work/pgn-arbiter.json"), '{ "rules": { "missing-roster-tag": "off" } }');
    await restart();
    assert.deepEqual(
      await ask(),
      fresh.map((row) => ({ ...row, findings: row.findings - 1 })),
    );
    appendFileSync(join(root, "work/a.pgn"), games[4]);
    await eventually(async () => assert.equal((await ask()).length, 298));
  });

  it("read what is not on a disk through the editor", async () => {
    const uri = "memory:/a.pgn";
    await start(
      {},
      { rootUri: null, initializationOptions: { readsFiles: true, listsFiles: true } },
      {
        "pgn/listFiles": () => [{ uri, size: TWO.length, modified: 1 }],
        "pgn/readFile": (asked) => (asked.uri === uri ? TWO : null),
      },
    );
    const list = await listOf([uri], { query: "reti" });
    assert.equal((await boardOf(list, 0)).caption, "After 1... d5");
    const { items } = await client.request("pgn/queryCompletion", {
      scope: [uri],
      query: "white:t",
      offset: 7,
    });
    assert.deepEqual(items, [{ label: "Tal", text: "Tal", detail: "1 game" }]);
  });
});
