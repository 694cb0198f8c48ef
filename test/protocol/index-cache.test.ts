import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { eventually } from "../editor/eventually";
import { game } from "../support/fixtures";
import { TestClient } from "../support/lsp-client";

const OWN = game("1. e4 e6 2. d4 *");
const OTHER = game(`1. d4 e6 2. e4 {${"A note that makes the game longer. ".repeat(100)}} d5 *`);
/** Several blocks. */
const COUNT = 800;

describe("the index's cache and threads, over the protocol", () => {
  let root, clients;
  const pathOf = (name) => join(root, "workspace", name);
  const uriOf = (name) => pathToFileURL(pathOf(name)).href;
  const cachePath = (...names) => join(root, "cache", "pgn-arbiter", ...names);
  const references = (client, needle = "d4") =>
    client.at("textDocument/references", uriOf("own.pgn"), needle, { context: { includeDeclaration: true } });

  /** `preload` runs first on each of the server's threads. */
  async function start(preload = "", env = {}) {
    const script = join(root, `preload-${clients.length}.cjs`);
    const names =
      'const fs = require("fs"), { isMainThread, MessagePort, workerData } = require("worker_threads");';
    fs.writeFileSync(script, names + preload);
    const starting = TestClient.start(
      { rootUri: uriOf("") },
      ["--require", script],
      {},
      { XDG_CACHE_HOME: join(root, "cache"), ...env },
    );
    clients.push(starting);
    const client = await starting;
    await client.open(uriOf("own.pgn"), OWN);
    return client;
  }

  async function expectAll(client, count = COUNT) {
    const lines = (await references(client)).slice(1).map(({ range }) => range.start.line);
    assert.deepEqual(
      lines,
      Array.from({ length: count }, (_, at) => 10 * at + 8),
    );
    assert.deepEqual(
      client.notifications.filter(({ method }) => method.startsWith("window/")),
      [],
    );
  }

  beforeEach(() => {
    root = fs.mkdtempSync(join(tmpdir(), "index-cache-"));
    clients = [];
    fs.mkdirSync(pathOf(""));
    fs.writeFileSync(pathOf("base.pgn"), OTHER.repeat(COUNT));
  });
  afterEach(async () => {
    for (const client of clients) await (await client).stop();
    fs.rmSync(root, { recursive: true });
  });

  it("serves a second window, which does not open the file", async () => {
    await expectAll(await start());
    const refusing = `const { openSync } = fs;
      fs.openSync = (path, ...rest) => openSync(String(path).endsWith("base.pgn") ? "" : path, ...rest);`;
    await expectAll(await start(refusing));
  });

  it("is built by two windows at once, and both follow a file that grows", async () => {
    const windows = await Promise.all([start(), start()]);
    await Promise.all(windows.map((client) => expectAll(client)));
    fs.appendFileSync(pathOf("base.pgn"), OTHER.repeat(300));
    for (const client of windows)
      await client.notify("workspace/didChangeWatchedFiles", {
        changes: [{ uri: uriOf("base.pgn"), type: 2 }],
      });
    await Promise.all([...windows, await start()].map((client) => expectAll(client, COUNT + 300)));
    assert.equal(fs.readdirSync(cachePath()).length, 1);
  });

  it("answers the same with a file in the folder's place, or no home", async () => {
    fs.mkdirSync(cachePath(".."));
    fs.writeFileSync(cachePath(), "mine");
    await expectAll(await start());
    assert.equal(fs.readFileSync(cachePath(), "utf8"), "mine");
    await expectAll(
      await start('require("os").homedir = () => "";', { XDG_CACHE_HOME: "", LOCALAPPDATA: "" }),
    );
  });

  // Permissions would not stop root, and no test can fill a disk.
  it("answers the same if the disk is read-only or fills up, and leaves nothing on it", async () => {
    const readOnly = `const { openSync } = fs;
      fs.openSync = (path, ...rest) => openSync(String(path).endsWith(".index") ? "" : path, ...rest);`;
    const filling = `const { writevSync } = fs;
      fs.writevSync = (file, parts, at) => { if (at > 0) throw new Error("ENOSPC"); return writevSync(file, parts, at); };`;
    for (const preload of [readOnly, filling]) {
      await expectAll(await start(preload));
      assert.deepEqual(fs.readdirSync(cachePath()), []);
    }
  });

  it("renames by the disk as it is at the end, though a file changed while another was read", async () => {
    fs.writeFileSync(pathOf("a.pgn"), OWN);
    const changing = `const { readSync } = fs;
      fs.readSync = (...all) => {
        if (all[4] > 2e6) fs.writeFileSync(${JSON.stringify(pathOf("a.pgn"))}, ${JSON.stringify(`\n${OWN}`)});
        return readSync(...all);
      };`;
    const client = await start(changing);
    const { changes } = await client.at("textDocument/rename", uriOf("own.pgn"), "Club", { newName: "Open" });
    assert.deepEqual(
      [changes[uriOf("a.pgn")][0].range.start.line, changes[uriOf("base.pgn")].length],
      [1, COUNT],
    );
  });

  it("follows small files and open ones while a large one is being built, and exits meanwhile", async () => {
    fs.writeFileSync(pathOf("base.pgn"), OTHER.repeat(3000));
    const endless = `const { readSync } = fs;
      fs.readSync = (file, bytes, at, length, position) =>
        readSync(file, bytes, at, length, position > 0 ? position % ${3000 * OTHER.length} : position);`;
    const client = await start(endless);
    const expectMoves = (...sans) =>
      eventually(async () => {
        const { moves, isComplete } = await client.at("pgn/explorer", uriOf("own.pgn"), "d4");
        assert.deepEqual([moves.map(({ san }) => san), isComplete], [sans, false]);
      });
    const noteChange = () => client.notify("workspace/didChangeWatchedFiles", { changes: [] });
    await expectMoves("d5");
    await eventually(async () =>
      assert.ok((await client.at("pgn/explorer", uriOf("own.pgn"), "d4")).percent > 0),
    );
    await client.open("untitled:new", game("1. e4 e6 2. d4 c5 *"));
    await expectMoves("d5", "c5");
    fs.writeFileSync(pathOf("small.pgn"), game("1. e4 e6 2. d4 b6 *"));
    await noteChange();
    await expectMoves("d5", "b6", "c5");
    fs.rmSync(pathOf("small.pgn"));
    await noteChange();
    await expectMoves("d5", "c5");
    const exited = once(client.process, "exit");
    await (await clients.pop()).stop();
    assert.deepEqual(await exited, [0, null]);
  });

  it("tries again to read a file that was locked", async () => {
    fs.writeFileSync(join(root, "lock"), "");
    const locking = `const { openSync } = fs;
      fs.openSync = (path, ...rest) => {
        if (String(path).endsWith("base.pgn") && fs.existsSync(${JSON.stringify(join(root, "lock"))}))
          throw Object.assign(new Error("EBUSY: resource busy or locked"), { syscall: "open" });
        return openSync(path, ...rest);
      };`;
    const client = await start(locking);
    assert.equal((await references(client)).length, 1);
    fs.rmSync(join(root, "lock"));
    await client.notify("workspace/didChangeWatchedFiles", { changes: [] });
    assert.equal((await references(client)).length, COUNT + 1);
  });

  const dyingAt = (count, condition) => `let count = 0;
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (!isMainThread && ${condition} && ++count === ${count}) process.exit(1);
      postMessage.call(this, message, ...rest);
    };`;

  it("loses no answer when its threads keep dying, or cannot start", async () => {
    for (const preload of [
      dyingAt(2, "message[0]?.[1].step?.mark"),
      'if (!isMainThread) throw new Error("No thread.");',
    ]) {
      const client = await start(preload);
      await expectAll(client);
      assert.equal((await references(client, "Club night")).length, COUNT + 1);
    }
  });

  it("loses no answer when a thread that helps with a large file dies, or cannot start", async () => {
    fs.writeFileSync(pathOf("base.pgn"), OTHER.repeat(4000));
    await expectAll(
      await start(dyingAt(2, 'workerData.role === "builder" && message instanceof Uint8Array')),
      4000,
    );
    fs.rmSync(cachePath(), { recursive: true });
    const failing =
      'if (!isMainThread) require("worker_threads").Worker = function () { throw new Error(); };';
    await expectAll(await start(failing), 4000);
  });
});
