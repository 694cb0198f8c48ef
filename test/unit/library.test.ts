import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as library from "../../server/src";
import { writeSan } from "../../server/src/chess/notation/san";
import { VARIANTS } from "../../server/src/chess/variants/registry";
import { arbiter, findingsOf } from "../support/command";
import { randomGame } from "../support/games";
import { played } from "../support/tournament";

const { check, checkFen, fix, format, readGames, renderBoard, walk, writeGame } = library;
const MISTAKES = readFileSync("examples/mistakes.pgn", "utf8");

describe("the library", () => {
  it("exports the promised functions, and no more", () => {
    assert.deepEqual(
      Object.keys(library).sort(),
      "check checkFen fix format readGames renderBoard walk writeGame".split(" "),
    );
  });

  it("finds what the command finds", async () => {
    const twice = played(
      "Berg",
      "Holt",
      {},
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 1-0",
    ).repeat(2);
    for (const input of [`\ufeff${MISTAKES}`, twice, readFileSync("examples/positions.fen", "utf8")]) {
      const findings = check(input, { hints: true, suggest: true });
      assert.notEqual(findings.length, 0);
      assert.deepEqual(findings, await findingsOf(["--hints", "--suggest", "-"], { input }));
    }
  });

  it("fixes and formats as the command does, with the mark and the line ends of the text", async () => {
    const input = `\ufeff${MISTAKES.replaceAll("\n", "\r\n")}`;
    assert.equal(fix(input), (await arbiter(["check", "--fix", "-"], { input })).stdout);
    assert.equal(
      format(input, { formatStyle: "indented" }),
      (await arbiter(["format", "--style", "indented", "-"], { input })).stdout,
    );
  });

  it("names a wrong option or argument", () => {
    assert.throws(() => check("", { variant: "Atomik" }), /"variant" must be/);
    assert.throws(() => check("", { rule: {} }), /Did you mean "rules"/);
    assert.throws(() => check("", { type: "cbh" }), /"type" must be/);
    assert.throws(() => format("", { format: "text" }), /"format" is no option here/);
    assert.throws(() => check("", { hints: "no" }), /"hints" must be true or false/);
    assert.throws(() => check("", { encoding: "utf8" }), TypeError);
    assert.throws(() => readGames("", { type: "markdown" }), TypeError);
    assert.throws(() => fix(Buffer.from("1. e4")), /must be a string/);
    assert.throws(() => writeGame({ moves: [{ san: "Ke2" }] }), /1\. Ke2 is illegal/);
    assert.throws(() => renderBoard("hello"), /cannot be drawn/);
    assert.throws(() => renderBoard("8/8/8/8/8/8/8/8", { size: '"><script>' }), /"size" must be/);
  });

  it("carries a game that cannot be read through unchanged", async () => {
    const text = '[Event "A"]\n\n1. e4 e5 2. Ke3 {?} *\n\n[Event "B"]\n\n1. d4 *\n\n';
    const games = readGames(text);
    assert.deepEqual(
      games.map(({ tags, error }) => [tags.Event, error?.slice(0, 17)]),
      [
        ["A", "2. Ke3 is illegal"],
        ["B", undefined],
      ],
    );
    assert.equal(games.map(writeGame).join(""), text);
    assert.deepEqual(Object.keys(games[0]), ["tags", "error", "text"]);
    assert.throws(() => [...walk(games[0])], /Ke3 is illegal/);
    const { stdout, stderr, status } = await arbiter(["convert", "--to", "pgn", "-"], {
      input: JSON.stringify(games),
    });
    assert.deepEqual([stdout, status], [text, 1]);
    assert.match(stderr, /Game 1 cannot be read. 2. Ke3 is illegal/);
  });

  it("keeps an unreadable game without a result apart from the next", () => {
    const games = ['[Event "A"]\n\n1. e4 e5 2. Ke3\n', "{Intro} 1. d4 *"].flatMap((text) => readGames(text));
    assert.equal(readGames(games.map(writeGame).join("")).length, 2);
    const again = (text) => readGames(text).map(writeGame).join("");
    const closed = again('[Result "1-0"]\n\n1. e4 e5 2. Ke3 {open\n');
    assert.equal(closed, '[Result "1-0"]\n\n1. e4 e5 2. Ke3 {open}\n1-0\n\n');
    assert.equal(again(closed), closed);
  });

  it("writes back odd notes of a game without tags", () => {
    const [back] = readGames(writeGame(readGames("{a} $14 1. e4 $300 e5 *")[0]));
    assert.deepEqual([back.nags, back.comments], [[14], ["a"]]);
    assert.deepEqual([back.moves[0].nags, back.moves[0].comments], [[], ["$300"]]);
  });

  it("takes no player's score for an engine's", async () => {
    const [{ moves }] = readGames("1. e4 {2.5/3 so far} e5 {0.25/12} 2. d4 {0.5/12 3s} *");
    assert.deepEqual(
      moves.map(({ score }) => score !== undefined),
      [false, true, true],
    );
    assert.match(
      (await arbiter(["convert", "--to", "html", "-"], { input: "1. e4 {2.5/3 so far} *" })).stdout,
      /2\.5\/3 so far/,
    );
  });

  it("walks in the order of the text", () => {
    const [game] = readGames("1. e4 (1. d4 d5 (1... f5)) (1. c4) 1... e5 *");
    const steps = [...walk(game)];
    assert.deepEqual(
      steps.map(
        ({ move, ply, depth, startsVariation }) => `${move.san} ${ply} ${depth}${startsVariation ? "(" : ""}`,
      ),
      ["e4 1 0", "d4 1 1(", "d5 2 1", "f5 2 2(", "c4 1 1(", "e5 2 0"],
    );
    assert.deepEqual([steps[3].before, steps[4].before], [steps[1].move.fen, game.fen]);
  });

  for (const variant of VARIANTS)
    it(`writes back a random game of ${variant.name}, from SAN or from UCI`, () => {
      const steps = [...randomGame(3, variant, 80)].flatMap(({ position, move }) =>
        move ? writeSan(position, move) : [],
      );
      const [game] = readGames(`1. ${steps.join(" ")} *`, { variant: variant.name });
      assert.deepEqual([game.error, game.moves.length], [undefined, steps.length]);
      for (const moves of [game.moves, game.moves.map(({ uci }) => ({ uci }))])
        assert.deepEqual(readGames(writeGame({ ...game, moves }))[0].moves, game.moves);
      assert.equal(checkFen(game.moves.at(-1).fen, { variant: variant.name }).verdict, "Legal position");
    });
});
