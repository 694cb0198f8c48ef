import assert from "node:assert/strict";
import { join } from "node:path";
import { URI } from "vscode-uri";
import { folderWith } from "../support/command";
import { game } from "../support/fixtures";
import { TestClient } from "../support/lsp-client";

const UNTIDY = game("1. e2e4 *");
const SILENT = '{"rules":{"nonstandard-move":"off"}}';

describe("finding pgn-arbiter.json", () => {
  let client;
  before(async () => {
    client = await TestClient.start({ initializationOptions: { readsFiles: true } });
    client.answers["pgn/readFile"] = ({ uri }) => (uri === "memfs://host/pgn-arbiter.json" ? SILENT : null);
  });
  after(() => client.stop());

  it("gives a revision from Git the rules of its working file", async () => {
    const path = join(folderWith({ "pgn-arbiter.json": SILENT }), "50% #1", "a.pgn");
    const revision = URI.file(path).with({ scheme: "git", query: JSON.stringify({ path, ref: "HEAD" }) });
    assert.deepEqual(await client.open(revision.toString(), UNTIDY, undefined, "pgn"), []);
  });

  it("asks the editor for it on a virtual file system", async () => {
    assert.deepEqual(await client.open("memfs://host/deep/a.pgn?at=1", UNTIDY, undefined, "pgn"), []);
  });

  it("checks a document whose URI leads nowhere", async () => {
    for (const uri of [
      "a.pgn",
      "file:////share/a.pgn",
      "file:///100%/a.pgn",
      "file://share/a%2Fb/a.pgn",
      "git:",
    ])
      assert.equal((await client.open(uri, UNTIDY, undefined, "pgn")).length, 1, uri);
  });

  it("tells the encoding that it names", async () => {
    const encodingIn = (text) =>
      client.request("pgn/encoding", {
        uri: URI.file(join(folderWith({ "pgn-arbiter.json": text }), "a.pgn")).toString(),
      });
    assert.equal(await encodingIn('\ufeff{ /* DOS */ "encoding": "cp866", }'), "cp866");
    assert.equal(await encodingIn(SILENT), null);
  });
});
