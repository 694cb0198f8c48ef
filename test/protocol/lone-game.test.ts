import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import { game } from "../support/fixtures";
import { TestClient } from "../support/lsp-client";
import { WHOLE } from "../support/workspace";

const by = (white, moves) => game(moves).replace('"A"', `"${white}"`);
const OWN = by("Tal", "1. e4 e6 2. d4 *");
const [FIRST, SECOND, THIRD] = [
  by("Euwe", "1. c4 *"),
  by("Réti", "1. d4 e6 2. e4 d5 *"),
  by("Tal", "1. e4 e6 2. d4 c5 *"),
];
/** The files of these tests count as large from this size on. */
const LARGEST = OWN.length + 20;

describe("a result in a file that is too large for the editor", () => {
  let root, client, own;
  const pathOf = (name) => join(root, "workspace", name);
  const uriOf = (name) => pathToFileURL(pathOf(name)).href;
  const read = (uri) => client.request("pgn/loneGame", { uri });
  const references = (uri = own, needle = "d4") =>
    client.at("textDocument/references", uri, needle, { context: { includeDeclaration: true } });
  const noteChange = () =>
    client.notify("workspace/didChangeWatchedFiles", { changes: [{ uri: uriOf("base.pgn"), type: 2 }] });

  /** The name of the tab, and the text in the range. */
  async function shown({ uri, range }) {
    const text = TextDocument.create(uri, "", 0, await read(uri)).getText(range);
    return `${URI.parse(uri).path} ${text}`;
  }

  async function start(initializationOptions: object = { largestShown: LARGEST, largestEdited: LARGEST }) {
    client = await TestClient.start({ rootUri: uriOf(""), initializationOptions });
    await client.open(own, OWN);
  }

  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), "lone-"));
    mkdirSync(pathOf(""));
    own = uriOf("own.pgn");
    writeFileSync(pathOf("own.pgn"), OWN);
    writeFileSync(pathOf("base.pgn"), FIRST + SECOND + THIRD);
  });
  afterEach(async () => {
    await client.stop();
    rmSync(root, { recursive: true });
  });

  it("leads to its game alone, from every kind of search", async () => {
    await start();
    const [reti, tal] = ["/Réti – B · game 2 of base.pgn", "/Tal – B · game 3 of base.pgn"];
    const [first, ...others] = await references();
    assert.equal(first.uri, own);
    assert.deepEqual(await Promise.all(others.map(shown)), [`${reti} e4`, `${tal} d4`]);
    assert.equal((await read(others[0].uri)).trim(), SECOND.trim());
    assert.deepEqual(await client.at("textDocument/definition", own, "d4"), others);
    const [hint] = await client.request("textDocument/inlayHint", {
      textDocument: { uri: own },
      range: WHOLE,
    });
    assert.deepEqual(hint.label[0].location, others[0]);
    const [symbol] = await client.request("workspace/symbol", { query: "reti" });
    assert.equal(symbol.location.uri, others[0].uri);
    const { games } = await client.at("pgn/explorer", own, "d4");
    assert.deepEqual(
      games.map(({ uri, position }) => [uri, position]),
      others.map(({ uri, range }) => [uri, range.end]),
    );
    assert.equal(await shown((await references(own, "Tal"))[1]), `${tal} Tal`);
  });

  it("is read from the text that the editor gives, where there is no disk", async () => {
    const text = FIRST.repeat(2000) + SECOND + FIRST;
    client = await TestClient.start(
      {
        rootUri: "memory:/club",
        initializationOptions: { largestShown: LARGEST, readsFiles: true, listsFiles: true },
      },
      [],
      {
        "pgn/listFiles": () => [{ uri: "memory:/club/far.pgn", size: text.length, modified: 1 }],
        "pgn/readFile": ({ uri }) => (uri.endsWith(".pgn") ? text : null),
      },
    );
    await client.open(own, OWN);
    assert.equal(await shown((await references())[1]), "/Réti – B · game 2,001 of far.pgn e4");
  });

  it("is left out of a rename, with a warning", async () => {
    await start();
    const warning = client.next("window/showMessage");
    const { changes } = await client.at("textDocument/rename", own, "Tal", { newName: "Tal, Mikhail" });
    assert.deepEqual(Object.keys(changes), [own]);
    assert.match((await warning).message, /leaves out base\.pgn: too large/);
  });

  it("is renamed if the editor only asks before showing the file, and follows a change of that size", async () => {
    await start({ largestShown: LARGEST, largestEdited: 100 * LARGEST });
    const { changes } = await client.at("textDocument/rename", own, "Tal", { newName: "Tal, Mikhail" });
    assert.deepEqual(Object.keys(changes), [own, uriOf("base.pgn")]);
    assert.match((await references())[1].uri, /^pgn-game:/);
    await client.notify("pgn/largestShownChanged", { largestShown: 100 * LARGEST });
    assert.equal((await references())[1].uri, uriOf("base.pgn"));
  });

  it("is announced when its file changes, even to the same length, or is deleted", async () => {
    await start();
    const { uri } = (await references())[1];
    await read(uri);
    async function textAfter(change) {
      const changed = client.next("pgn/largeFilesChanged");
      change();
      await noteChange();
      assert.deepEqual(await changed, { uris: [uriOf("base.pgn")] });
      return read(uri);
    }
    for (const moves of ["{New} e6 2. e4", "e6 2. e4 {Now}"]) {
      const text = SECOND.replace("e6 2. e4", moves);
      const found = await textAfter(() => writeFileSync(pathOf("base.pgn"), FIRST + text + THIRD));
      assert.equal(found.trim(), text.trim());
      assert.match(await shown((await references())[1]), / e4$/);
    }
    assert.equal(await textAfter(() => rmSync(pathOf("base.pgn"))), null);
  });

  it("is read from its file's text once that is open", async () => {
    await start();
    const { uri } = (await references())[1];
    await client.stop();
    await start();
    await client.open(uriOf("base.pgn"), FIRST + SECOND.replace("e6", "e6 {New}") + THIRD);
    assert.match(await read(uri), /Réti.*\{New\}/s);
  });

  it("is a plain location in a smaller file, in an open one, and for other editors", async () => {
    const files = async () => new Set((await references()).map(({ uri }) => uri));
    writeFileSync(pathOf("small.pgn"), THIRD);
    const all = new Set([own, uriOf("base.pgn"), uriOf("small.pgn")]);
    await start();
    await client.open(uriOf("base.pgn"), FIRST + SECOND + THIRD);
    assert.deepEqual(await files(), all);
    await client.stop();
    await start({});
    assert.deepEqual(await files(), all);
  });

  it("finds a game that starts in the middle of a line, and a position", async () => {
    const fen = "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2";
    writeFileSync(pathOf("base.pgn"), `${FIRST.repeat(2).trimEnd()} [Event "Blitz"] 1. d4 e6 2. e4 *\r\n`);
    writeFileSync(pathOf("suite.fen"), `${"4k3/8/8/8/8/8/8/4K3 w - - 0 1\n".repeat(9)}${fen}\n`);
    await start();
    assert.deepEqual(await Promise.all((await references()).slice(1).map(shown)), [
      "/Blitz · game 3 of base.pgn e4",
      `/Position 10 of suite.fen ${fen}`,
    ]);
  });

  it("is counted once while it is open, and does not find itself", async () => {
    const repeating = by("Réti", "1. d4 e6 2. e4 Nf6 3. Nf3 Ng8 4. Ng1 *");
    writeFileSync(pathOf("base.pgn"), FIRST + repeating);
    await start();
    const before = await references();
    const { uri } = before[1];
    await client.open(uri, await read(uri));
    assert.deepEqual(await references(), before);
    assert.deepEqual(
      (await references(uri, "e4")).map(JSON.stringify).sort(),
      before.map(JSON.stringify).sort(),
    );
    const { moves, games } = await client.at("pgn/explorer", uri, "e4");
    assert.deepEqual(
      [moves.map(({ san, games }) => [san, games]), games.map(({ uri }) => uri)],
      [[["Nf6", 1]], [own]],
    );
    assert.deepEqual(await client.at("textDocument/definition", uri, "Ng1"), []);
  });

  it("is read with its file's encoding and settings", async () => {
    mkdirSync(pathOf("old"));
    rmSync(pathOf("base.pgn"));
    writeFileSync(pathOf("old/pgn-arbiter.json"), '{ "encoding": "windows-1251", "variant": "Three-check" }');
    const russian = by("\xd2\xe0\xeb\xfc", "1. d4 e6 2. e4 Bb4+ *");
    writeFileSync(pathOf("old/base.pgn"), Buffer.from(FIRST + russian, "latin1"));
    await start();
    const [
      {
        location: { uri },
      },
    ] = await client.request("workspace/symbol", { query: "Таль" });
    const text = await read(uri);
    assert.match(text, /\[White "Таль"\]/);
    await client.open(uri, text);
    assert.match((await client.at("pgn/board", uri, "Bb4")).fen, / \+0\+1$/);
  });

  it("outlasts a restart and a file that grows, but never turns into another game", async () => {
    await start();
    const { uri } = (await references())[1];
    const text = await read(uri);
    await client.stop();
    appendFileSync(pathOf("base.pgn"), FIRST);
    await start();
    assert.equal(await read(uri), text);
    for (const other of [SECOND.replace("d5", "d6"), SECOND.replace('"B"', '"C"'), ""]) {
      writeFileSync(pathOf("base.pgn"), FIRST + other + THIRD);
      assert.equal(await read(uri), null);
      await noteChange();
      assert.equal(await read(uri), null);
    }
    rmSync(pathOf("base.pgn"));
    assert.equal(await read(uri), null);
  });

  it("keeps tags out of the folders of its address, and reads only the workspace's chess files", async () => {
    const text = FIRST + by("../../a?b#c%41", "1. d4 e6 2. e4 *");
    for (const name of ["base.pgn", "base.txt", "../base.pgn"]) writeFileSync(pathOf(name), text);
    await start();
    const address = URI.parse((await references())[1].uri);
    assert.equal(address.path, "/..-..-a?b#c%41 – B · game 2 of base.pgn");
    assert.ok(await read(address.toString()));
    const changed = (fields) => JSON.stringify({ ...JSON.parse(address.query), ...fields });
    for (const change of [
      { query: changed({ file: uriOf("../base.pgn") }) },
      { query: changed({ file: `${uriOf("")}/../base.pgn` }) },
      { query: changed({ file: uriOf("base.txt") }), path: address.path.replace(".pgn", ".txt") },
      { query: changed({ line: -1 }) },
      { query: changed({ line: 1e9 }) },
      { query: changed({ file: 1 }) },
      { query: "null" },
      { query: "{" },
      { path: "/Another name.pgn" },
    ])
      assert.equal(await read(address.with(change).toString()), null, JSON.stringify(change));
  });
});
