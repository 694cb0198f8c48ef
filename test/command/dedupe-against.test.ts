import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, folderWith } from "../support/command";
import { game } from "../support/fixtures";

const START = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O";
const PLAYERS = { White: "Müller, Jo", Black: "Holt, Eva" };
const played = (moves, tags = {}) => game(moves, { ...PLAYERS, ...tags });
const OLD = played(`${START} 1-0`);
const NEW = played("1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 h6 0-1", { Round: 2 });

const dedupe = (files, args = ["new.pgn", "--against", "master.pgn"], options = {}) =>
  arbiter(["dedupe", ...args], { cwd: folderWith(files), ...options });

describe("dedupe --against", () => {
  it("leaves out what the other file has, and writes and says nothing else of it", async () => {
    const master = game("1. e5 *") + OLD + OLD + game("1. c4 *");
    const respelt = played(`${START} 1-0`, { White: "Muller, Jo", ECO: "C90" });
    assert.deepEqual(await dedupe({ "master.pgn": master, "new.pgn": respelt + NEW + NEW }), {
      status: 0,
      stdout: NEW,
      stderr:
        "new.pgn:5: Dropped a copy of the game on line 15 of master.pgn.\n" +
        "new.pgn:26: Dropped a copy of the game on line 16.\nDropped 2 copies, and kept 1 game.\n",
    });
  });

  it("says what a dropped copy would add", async () => {
    const { stdout, stderr } = await dedupe({ "master.pgn": OLD, "new.pgn": played(`${START} {Mine} 1-0`) });
    assert.equal(stdout, "");
    assert.match(stderr, /That one lacks its notes\.[^]*join the files without --against/);
  });

  it("keeps a copy with more moves, once, and a game that only may be a copy", async () => {
    const longer = played(`${START} 9. h3 1-0`);
    const kept = await dedupe({ "master.pgn": played(`${START} *`), "new.pgn": longer + longer });
    assert.equal(kept.stdout, longer);
    assert.match(kept.stderr, /1 half-move longer than the game on line 5 of master\.pgn/);
    const doubtful = await dedupe({ "master.pgn": OLD, "new.pgn": played(`${START} 0-1`) });
    assert.equal(doubtful.stdout, played(`${START} 0-1`));
    assert.match(doubtful.stderr, /their results differ/);
  });

  it("leaves out a short or damaged game only if it has the very same text", async () => {
    const same = played("1-0") + played("1. e5 *");
    const other = played("1-0", { Round: 2 });
    const { stdout } = await dedupe({ "master.pgn": same.replaceAll("\n", "\r\n"), "new.pgn": same + other });
    assert.equal(stdout, other);
  });

  it("keeps the encoding of the new games, whatever the other file has", async () => {
    const latin1 = (text) => Buffer.from(text, "latin1");
    for (const [master, save] of [
      [latin1(OLD), Buffer.from],
      [Buffer.from(`\ufeff${OLD}`, "utf16le"), latin1],
    ]) {
      const { stdout } = await dedupe({ "master.pgn": master, "new.pgn": save(OLD + NEW) }, undefined, {
        encoding: "buffer",
      });
      assert.deepEqual(stdout, save(NEW));
    }
  });

  it("holds only the new games to the query", async () => {
    const files = { "master.pgn": OLD, "new.pgn": played(`${START} 1-0`, { Own: "x" }) + NEW };
    const { stdout } = await dedupe(files, ["new.pgn", "--against", "master.pgn", "--where", "own:x"]);
    assert.equal(stdout, "");
  });

  it("takes a file in one folder with the others for what it is named as", async () => {
    const files = { "master.pgn": OLD, "new.pgn": OLD + NEW };
    for (const args of [
      ". --against master.pgn",
      "new.pgn --against .",
      "master.pgn new.pgn --against master.pgn",
    ])
      assert.equal((await dedupe(files, args.split(" "))).stdout, NEW, args);
  });

  it("leaves out positions", async () => {
    const [one, two] = ["4k3/8/8/8/8/8/8/4K3 w - -", "3k4/8/8/8/8/8/8/4K3 w - -"];
    const files = { "old.fen": `${one} 0 1\n`, "new.epd": `${one} id "a";\n${two} id "b";\n` };
    const { stdout, stderr } = await dedupe(files, ["new.epd", "--against", "old.fen"]);
    assert.equal(stdout, `${two} id "b";\n`);
    assert.match(stderr, /lacks its operations/);
  });

  it("writes nothing if the other file cannot be read, or is the output", async () => {
    const missing = await dedupe({ "new.pgn": NEW });
    assert.deepEqual([missing.status, missing.stdout], [2, ""]);
    const cwd = folderWith({ "master.pgn": OLD, "new.pgn": NEW });
    const { status } = await arbiter(
      ["dedupe", "new.pgn", "--against", "master.pgn", "--output", "master.pgn"],
      { cwd },
    );
    assert.deepEqual([status, readFileSync(join(cwd, "master.pgn"), "utf8")], [2, OLD]);
  });
});
