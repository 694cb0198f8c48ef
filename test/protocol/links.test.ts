import assert from "node:assert/strict";
import { mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { eventually } from "../editor/eventually";
import { folderWith } from "../support/command";
import { game } from "../support/fixtures";
import { TestClient } from "../support/lsp-client";

const TEXT = game("1. e4 e6 *", { White: "Smith, J" });

describe("a file with several names", () => {
  let root, client;
  const uriOf = (name) => pathToFileURL(join(root, name)).href;
  const nameOf = (uri) => (uri.startsWith("file:") ? relative(root, fileURLToPath(uri)) : uri);
  const link = (name, target) => symlinkSync(join(root, target), join(root, name));

  beforeEach(() => {
    root = realpathSync(folderWith());
    mkdirSync(join(root, "club/games"), { recursive: true });
    writeFileSync(join(root, "club/games/a.pgn"), TEXT);
    writeFileSync(join(root, "club/b.pgn"), TEXT);
  });
  afterEach(() => client.stop());

  async function start(folders, ...open) {
    const workspaceFolders = folders.map((name) => ({ name, uri: uriOf(name) }));
    client = await TestClient.start({ workspaceFolders });
    for (const uri of open) await client.open(uri, TEXT, undefined, "pgn");
  }

  async function referencesFrom(uri, needle) {
    const context = { includeDeclaration: true };
    const places = await client.at("textDocument/references", uri, needle, { context });
    return places.map((place) => nameOf(place.uri)).sort();
  }

  async function expectCounted(uri, names) {
    assert.deepEqual(await referencesFrom(uri, "Smith"), names);
    assert.deepEqual(await referencesFrom(uri, "e6"), names);
    const { moves } = await client.at("pgn/explorer", uri, "e4");
    assert.deepEqual(
      moves.map(({ san, games }) => [san, games]),
      [["e6", names.length]],
    );
    assert.equal((await client.request("workspace/symbol", { query: "Smith" })).length, names.length);
  }

  async function expectFiles(uri, names) {
    const { changes } = await client.at("textDocument/rename", uri, "Smith", { newName: "Smith, John" });
    assert.deepEqual(Object.keys(changes).map(nameOf).sort(), names);
    await expectCounted(uri, names);
  }

  it("counts once when it is open through a link", async () => {
    link("club/link.pgn", "club/games/a.pgn");
    await start(["club"], uriOf("club/link.pgn"));
    await expectFiles(uriOf("club/link.pgn"), ["club/b.pgn", "club/link.pgn"]);
  });

  it("counts once when it is open through a linked folder", async () => {
    link("club/linked", "club/games");
    await start(["club"], uriOf("club/linked/a.pgn"));
    await expectFiles(uriOf("club/linked/a.pgn"), ["club/b.pgn", "club/linked/a.pgn"]);
  });

  it("counts once in a workspace that is opened through a link", async () => {
    link("shortcut", "club");
    await start(["shortcut"], uriOf("club/b.pgn"));
    await expectFiles(uriOf("club/b.pgn"), ["club/b.pgn", "shortcut/games/a.pgn"]);
  });

  it("counts once when two of the workspace's folders lead to it", async () => {
    link("shortcut", "club/games");
    await start(["shortcut", "club"], uriOf("club/b.pgn"));
    await expectFiles(uriOf("club/b.pgn"), ["club/b.pgn", "club/games/a.pgn"]);
  });

  it("goes by the name that asks when it is open under two, or else by the one edited last", async () => {
    link("club/link.pgn", "club/games/a.pgn");
    const names = ["club/link.pgn", "club/games/a.pgn"];
    await start(["club"], ...names.map(uriOf), uriOf("club/b.pgn"));
    for (const name of names) await expectFiles(uriOf(name), ["club/b.pgn", name]);
    for (const name of names) {
      await client.change(uriOf(name), [{ text: `${TEXT}\n` }]);
      await expectFiles(uriOf("club/b.pgn"), ["club/b.pgn", name]);
    }
  });

  it("counts once when the link is opened after the index was built, and again when it is closed", async () => {
    link("club/link.pgn", "club/games/a.pgn");
    const [own, linked] = [uriOf("club/b.pgn"), uriOf("club/link.pgn")];
    await start(["club"], own);
    await expectFiles(own, ["club/b.pgn", "club/games/a.pgn"]);
    await client.open(linked, TEXT);
    await expectFiles(own, ["club/b.pgn", "club/link.pgn"]);
    await client.notify("textDocument/didClose", { textDocument: { uri: linked } });
    await expectFiles(own, ["club/b.pgn", "club/games/a.pgn"]);
  });

  it("counts once when an open file has been replaced by a link", async () => {
    const own = uriOf("club/b.pgn");
    await start(["club"], own);
    rmSync(join(root, "club/b.pgn"));
    link("club/b.pgn", "club/games/a.pgn");
    await eventually(() => expectFiles(own, ["club/b.pgn"]));
  });

  it("is neither renamed nor counted in its old revisions, which can still ask", async () => {
    const own = uriOf("club/b.pgn");
    const revisions = ["git", "vscode-local-history", "gitlens"].map((scheme) => own.replace("file", scheme));
    await start(["club"], own, ...revisions);
    const names = ["club/b.pgn", "club/games/a.pgn"];
    await expectFiles(own, names);
    for (const uri of revisions) {
      await expectCounted(uri, names);
      await assert.rejects(expectFiles(uri, names), /Open the file itself/);
    }
  });

  it("is renamed along with a new text, and with files in a scheme of the workspace", async () => {
    const workspaceFolders = [uriOf("club"), "memfs:/team"].map((uri) => ({ name: uri, uri }));
    client = await TestClient.start({ workspaceFolders });
    for (const uri of ["untitled:Untitled-1", "memfs:/team/c.pgn"])
      await client.open(uri, TEXT, undefined, "pgn");
    await expectFiles("untitled:Untitled-1", [
      "club/b.pgn",
      "club/games/a.pgn",
      "memfs:/team/c.pgn",
      "untitled:Untitled-1",
    ]);
  });
});
