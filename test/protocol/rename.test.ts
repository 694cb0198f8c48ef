import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith } from "../support/command";
import { SLIPS } from "../support/damage";
import { game } from "../support/fixtures";
import { seeded } from "../support/games";
import { TestClient } from "../support/lsp-client";
import { textAfter } from "../support/marked-file";
import { readByChessops } from "../support/other-reader";

const OWN = game("1. e4 {Berg, Ann thinks} *", { White: "Berg, Ann", Black: "Berg, Anna", Site: "Oslo" });
const random = seeded(1);
const DAMAGED = Object.values(SLIPS).map((damage) =>
  damage(game("1. e4 {a} (1. d4) *", { Black: "Berg, Ann" }), random),
);
const FILES = {
  "own.pgn": OWN,
  "other.pgn": game("1. d4 *", { Black: "Berg, Ann", Event: "Berg, Ann", Annotator: "Berg, Ann" }).replaceAll(
    "\n",
    "\r\n",
  ),
  "none.pgn": game("1. d4 *"),
  "binary.pgn": Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 1]),
};

describe("a player, an event or a site", () => {
  let client, uri;
  async function start(files, rootOf = (folder) => ({ rootUri: pathToFileURL(folder).href })) {
    const folder = folderWith(files);
    uri = pathToFileURL(join(folder, "own.pgn")).href;
    client = await TestClient.start(rootOf(folder));
    await client.open(uri, OWN);
  }
  afterEach(() => client.stop());

  async function renamed(files, needle, newName) {
    const { changes } = await client.at("textDocument/rename", uri, needle, { newName });
    return Object.fromEntries(
      Object.entries(changes).map(([file, edits]) => [
        basename(file),
        textAfter(files[basename(file)], edits),
      ]),
    );
  }

  it("is renamed in open and closed files, under either colour, and nowhere else", async () => {
    await start(FILES);
    const texts = await renamed(FILES, "Berg, Ann", ' O"Berg,\nAnn ');
    assert.deepEqual(texts, {
      "own.pgn": OWN.replace('"Berg, Ann"', '"O\\"Berg, Ann"'),
      "other.pgn": FILES["other.pgn"].replace('Black "Berg, Ann"', 'Black "O\\"Berg, Ann"'),
    });
    assert.equal(parsePgn(texts["other.pgn"])[0].headers.get("Black"), 'O"Berg, Ann');
    assert.deepEqual(Object.keys(await renamed(FILES, "Club night", "Open")), ["own.pgn", "none.pgn"]);
  });

  const warnings = () =>
    client.notifications.flatMap(({ method, params }) =>
      method === "window/showMessage" ? params.message : [],
    );

  it("is renamed in closed files if the editor names its folder as Helix does", async () => {
    const files = { "own.pgn": OWN, "other.pgn": FILES["other.pgn"] };
    await start(files, (rootPath) => ({ rootPath, workspaceFolders: [] }));
    assert.deepEqual(Object.keys(await renamed(files, "Berg, Ann", "Holt")), ["own.pgn", "other.pgn"]);
    assert.deepEqual(warnings(), []);
  });

  for (const [where, rootOf] of Object.entries({
    "with no folder": () => ({}),
    "outside the editor's folder": () => ({ rootUri: pathToFileURL(folderWith({})).href }),
  }))
    it(`is renamed ${where} in the open file, and the user is told so`, async () => {
      await start(FILES, rootOf);
      assert.deepEqual(Object.keys(await renamed(FILES, "Berg, Ann", "Holt")), ["own.pgn"]);
      assert.match(warnings().join(), /^The rename leaves out any closed files beside own\.pgn\./);
    });

  it("is renamed with a warning that names each file that cannot be read", async () => {
    // The second turns into UTF-16 only after many games that can be read.
    const joined = Buffer.concat([Buffer.from(`${OWN}\n`.repeat(3000)), Buffer.from(OWN, "utf16le")]);
    const files = { ...FILES, "joined.pgn": joined };
    await start(files);
    const warning = client.next("window/showMessage", ({ message }) => message.includes("rename"));
    assert.deepEqual(Object.keys(await renamed(files, "Berg, Ann", "Holt")), ["own.pgn", "other.pgn"]);
    assert.equal(
      (await warning).message,
      "The rename leaves out binary.pgn and joined.pgn, which cannot be read.",
    );
  });

  it("is renamed in a damaged file without touching anything else", async () => {
    const files = { "own.pgn": OWN, "damaged.pgn": DAMAGED.join("") };
    await start(files);
    const { "damaged.pgn": text } = await renamed(files, "Berg, Ann", "Holt");
    assert.ok(text.split('"Holt"').length > 5);
    assert.deepEqual(
      readByChessops(text.replaceAll('"Holt"', '"Berg, Ann"')),
      readByChessops(files["damaged.pgn"]),
    );
  });

  it("has its games listed as references", async () => {
    await start(FILES);
    const found = await client.at("textDocument/references", uri, "Berg, Ann", {
      context: { includeDeclaration: true },
    });
    assert.deepEqual(
      found.map((place) => [basename(place.uri), place.range.start.line]),
      [
        ["own.pgn", 4],
        ["other.pgn", 5],
      ],
    );
  });

  it("is all that can be renamed, and not to nothing", async () => {
    await start(FILES);
    assert.equal((await client.at("textDocument/prepareRename", uri, "Oslo")).placeholder, "Oslo");
    for (const needle of ["e4", "2024"])
      await assert.rejects(client.at("textDocument/prepareRename", uri, needle), /Only a player/);
    await assert.rejects(client.at("textDocument/rename", uri, "Oslo", { newName: " " }), /empty/);
  });
});
