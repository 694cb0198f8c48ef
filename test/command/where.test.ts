import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MOST_GAMES } from "../../server/src/export/html/book";
import { arbiter, findingsOf, folderWith } from "../support/command";
import { game } from "../support/fixtures";

const TAL = game("1. e4 e5 2. Nf3 1-0", { White: "Tal", Black: "Keres" });
const SO = game("1. d4 d5 0-1", { White: "So", Black: "Atalik", Round: "2", Annotator: "Me" });
const BROKEN = game("1. c4 e5 2. Ke3 Nc6 1-0", { White: "Réti", Black: "Euwe", Round: "3" });
const LONG = "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be2 e5 7. Nb3 Be7 8. O-O O-O 1-0";

const run = (args, query, input, options) => arbiter([...args, "-", "--where", query], { input, ...options });
const whitesIn = (text) => parsePgn(text).map(({ headers }) => headers.get("White"));

describe("--where", () => {
  for (const args of [["search"], ["dedupe"], ["merge"], ["convert", "--to", "pgn"]])
    it(`leaves the other games out of ${args[0]}`, async () => {
      const { status, stdout } = await run(args, "player:tal", SO + TAL + BROKEN + SO);
      assert.deepEqual([status, whitesIn(stdout)], [0, ["Tal"]]);
    });

  it("may be given twice, and beside the flags of search", async () => {
    const count = async (...args) =>
      (await run(["search", "--count", ...args], "-réti", SO + TAL + BROKEN)).stdout;
    assert.deepEqual(
      [await count(), await count("--where", "1-0"), await count("--player", "tal")],
      ["2\n", "1\n", "1\n"],
    );
  });

  it("says how words are matched if they find nothing", async () => {
    const told = async (query) => (await run(["search"], query, SO + TAL)).stderr;
    assert.match(await told("Tal, Mikhail"), /No game matches\. Each word must be there whole/);
    assert.deepEqual([await told("tal"), await told("date<1500")], ["", ""]);
    assert.doesNotMatch(await told("plyer:tal"), /Each word/);
  });

  it("keeps the file's numbers and lines, and points at the position", async () => {
    const { stdout } = await run(["search", "--format", "json"], 'tal moves:"e4 e5"', SO + TAL);
    assert.deepEqual(JSON.parse(stdout), [{ file: "-", game: 2, line: 20, column: 7, ply: 2 }]);
  });

  it("counts only the chosen games in a table, a summary and a page's limit", async () => {
    const { stdout } = await run(["standings", "--format", "json"], "round:2..3", TAL + SO);
    assert.deepEqual(
      JSON.parse(stdout)[0].players.map(({ name }) => name),
      ["Atalik", "So"],
    );
    assert.match(
      (await run(["dedupe"], "so", (game(LONG, { White: "So" }) + TAL).repeat(2))).stderr,
      /Dropped 1 copy, and kept 1 game\./,
    );
    assert.match((await run(["check"], "so", SO + BROKEN)).stdout, /^No problems in 1 game /);
    const page = await run(["convert", "--to", "html"], "tal", SO.repeat(MOST_GAMES) + TAL);
    assert.deepEqual([page.status, /Keres/.test(page.stdout), /Atalik/.test(page.stdout)], [0, true, false]);
  });

  it("chooses among games in JSON", async () => {
    const json = (await arbiter(["convert", "-", "--to", "json"], { input: SO + BROKEN + TAL })).stdout;
    const { status, stdout } = await run(["convert", "--to", "pgn"], "player:tal", json);
    assert.deepEqual([status, whitesIn(stdout)], [0, ["Tal"]]);
  });

  it("chooses the game that board draws", async () => {
    const board = (query) => run(["board", "--format", "fen", "--ply", "1"], query, SO + TAL);
    assert.match((await board("tal")).stdout, /^rnbqkbnr\/pppppppp\/8\/8\/4P3\//);
    const { status, stderr } = await board("fischer");
    assert.deepEqual([status, stderr], [2, "pgn-arbiter: -: the query matches 0 games.\n"]);
  });

  describe("in a command that mends", () => {
    const sloppy = (White) => game("1.e4   e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 Nf5 5.d3 d6 1-0", { White });
    const crlf = (text) => text.replaceAll("\n", "\r\n");
    const [before, after] = [`Notes\n\n${sloppy("Réti")}`, sloppy("Müller").trimEnd()].map(crlf);
    for (const [name, encode] of [
      ["Windows-1252", (text) => Buffer.from(text, "latin1")],
      ["UTF-16", (text) => Buffer.from(text, "utf16le")],
    ])
      for (const args of [["format"], ["check", "--fix"], ["repair"]])
        it(`keeps the bytes of the other games: ${args.join(" ")} in ${name}`, async () => {
          const start = encode((name === "UTF-16" ? "\ufeff" : "") + before);
          const [own, end] = [crlf(sloppy("Tal")), after].map(encode);
          const cwd = folderWith({ "a.pgn": Buffer.concat([start, own, end]) });
          const { stdout } = await arbiter([...args, "a.pgn", "--where", "tal"], { cwd, encoding: "buffer" });
          const bytes = args[0] === "repair" ? stdout : readFileSync(join(cwd, "a.pgn"));
          assert.deepEqual([bytes.subarray(0, start.length), bytes.subarray(-end.length)], [start, end]);
          assert.notDeepEqual(bytes.subarray(start.length, -end.length), own);
        });

    it("copies the games that annotate is not to touch", async () =>
      assert.equal(
        (await run(["annotate", "--remove"], "tal", SO + TAL + BROKEN)).stdout,
        SO + TAL + BROKEN,
      ));
  });

  describe("in check", () => {
    const found = async (input, ...args) =>
      (await findingsOf(["-", ...args], { input })).map(({ game, line, rule }) => `${game}:${line} ${rule}`);

    it("gives the findings that the chosen games have among all", async () => {
      const input = game(LONG) + BROKEN + game(LONG, { Annotator: "Me" });
      const all = await found(input);
      assert.deepEqual(
        all.map((text) => text.split(" ")[1]),
        ["illegal-move", "duplicate-game"],
      );
      assert.deepEqual(await found(input, "--where", "annotator:me"), [all[1]]);
      assert.deepEqual(await found(input, "--where", "reti"), [all[0]]);
    });

    it("chooses among the games of a note", async () => {
      const cwd = folderWith({
        "a.md": [BROKEN, SO, BROKEN].map((text) => `\`\`\`pgn\n${text}\`\`\`\n`).join(""),
      });
      const games = async (query) =>
        (await findingsOf(["a.md", "--where", query], { cwd })).map(({ game }) => game);
      assert.deepEqual([await games("reti"), await games("so")], [[1, 3], []]);
      assert.equal((await arbiter(["check", "a.md", "--where", "annotator:you"], { cwd })).stderr, "");
    });
  });

  describe("on a damaged game", () => {
    for (const [query, isSelected, isNamed] of [
      ["reti", true, true],
      ["is:faulty", true, true],
      ["tal", false, false],
      ["tal is:mate", false, false],
      ["reti is:mate", false, true],
      ["plies>2", false, true],
      ["is:mate -is:faulty", false, false],
    ])
      it(`${query} ${isSelected ? "takes" : "leaves"} it, and ${isNamed ? "names it" : "is silent"}`, async () => {
        const { status, stdout, stderr } = await run(["search"], query, BROKEN);
        assert.deepEqual(
          [stdout, status, /^-:9:13: Game 1 cannot be read\..*\n$/.test(stderr)],
          [isSelected ? BROKEN : "", Number(isNamed), isNamed],
        );
      });

    it("names one whose tags cannot be trusted", async () => {
      const { status, stderr } = await run(
        ["search"],
        "player:tal",
        TAL.replace('[White "Tal"]', '[White "Ta'),
      );
      assert.deepEqual([status, /Game 1 cannot be read/.test(stderr)], [1, true]);
    });
  });

  it("shows a mistake at its place, and writes nothing", async () => {
    const cwd = folderWith({ "a.pgn": TAL, "out.pgn": SO });
    const args = ["search", "a.pgn", "--output", "out.pgn", "--where", "丁\u001b plies>many"];
    const { status, stderr } = await arbiter(args, { cwd });
    assert.equal(
      stderr,
      'pgn-arbiter: --where: "many" is not a number.\n  丁\ufffd plies>many\n            ^^^^\n',
    );
    assert.deepEqual([status, readFileSync(join(cwd, "out.pgn"), "utf8")], [2, SO]);
  });

  it("names a field that no game has, even one that was never asked for", async () => {
    const { status, stderr } = await run(["search"], "tal (annotator:me OR anotator:me)", TAL + SO);
    const message = 'pgn-arbiter: No game has a tag named "anotator". Did you mean "Annotator"?\n';
    assert.deepEqual([status, stderr], [0, message]);
  });
});
