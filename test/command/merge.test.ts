import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { arbiter, folderWith } from "../support/command";
import { game } from "../support/fixtures";

const run = (input, ...args) => arbiter([...args, "-"], { input });
const movesIn = (pgn) =>
  pgn
    .replace(/^\[.*\n/gm, "")
    .replace(/\s+/g, " ")
    .trim();

describe("merge", () => {
  it("says where glyphs disagree, and which tags and lines it leaves out", async () => {
    const input =
      game("1. d4! d5\n% checked\n*", { WhiteElo: "2100" }) + game("1. d4? Nf6 *", { Round: "2" });
    const { stderr, status } = await run(input, "merge");
    assert.deepEqual(
      [status, ...stderr.trimEnd().split("\n")],
      [
        0,
        '-:14: 1. d4 has "good move ($1)" and also "mistake ($2)". The first is kept, and the other is in a comment.',
        "Left out the Round and WhiteElo tags, in which the games differ.",
        "Left out 1 line that starts with %.",
      ],
    );
  });

  it("refuses a game that could not be read again, before the end of its input", async () => {
    const words = `${"long".repeat(15)} `.repeat(15_600);
    const games = Array.from({ length: 12 }, (_, n) => game(`1. e4 e5 {${n} ${words}} *`));
    const cwd = folderWith({ "a.pgn": games.join("") + game("1. e5 *") });
    const { stderr, status } = await arbiter(["merge", "a.pgn", "--output", "b.pgn"], { cwd });
    assert.deepEqual([status, existsSync(join(cwd, "b.pgn"))], [2, false]);
    assert.match(stderr, /^pgn-arbiter: .*too long to be read again\. Give --plies/);
    assert.match((await arbiter(["merge", "--plies", "1", "a.pgn"], { cwd })).stdout, /^1\. e4 \*$/m);
  });
});

describe("a fault after the cut of --plies or --ply", () => {
  for (const [fault, movetext, cut] of [
    ["an illegal move", "1. e4 e5 {Open} 2. Ke3 Nc6 1-0", "1. e4 e5 {Open}"],
    ["an illegal move in a variation", "1. e4 (1. d4 d5 2. Ke3) e5 2. Nf3 1-0", "1. e4 (1. d4 d5) 1... e5"],
    ["words among the moves", "1. e4 (1. d4 d5 2. c4 is good) e5 2. Nf3 wow 1-0", "1. e4 (1. d4 d5) 1... e5"],
    ["an open comment", "1. e4 e5 2. Nf3 {Open Nc6 1-0", "1. e4 e5"],
    ["an open variation", "1. e4 e5 2. Nf3 (2. f4 Nc6 1-0", "1. e4 e5"],
  ])
    it(`does not matter: ${fault}`, async () => {
      const merged = await run(game(movetext), "merge", "--plies", "2");
      assert.deepEqual([movesIn(merged.stdout), merged.status], [`${cut} {1-0} *`, 0]);
      const converted = await run(game(movetext), "convert", "--to", "pgn", "--ply", "2");
      assert.deepEqual([movesIn(converted.stdout), converted.status], [`${cut} *`, 0]);
      assert.match(converted.stdout, /\[Result "\*"\]/);
      assert.equal((await run(game(movetext), "convert", "--to", "uci", "--ply", "2")).stdout, "e2e4 e7e5\n");
    });

  for (const [fault, movetext] of [
    ["an illegal move before it", "1. e4 Ke7 2. Nf3 *"],
    ["a variation before it that is not closed", "1. e4 (1. d4 d5 2. c4 e5 2. Nf3 *"],
    ["a comment whose start is lost", "1. e4 e5 is not possible here} 1... c5 *"],
    ["a second game", "1. e4 e5 2. Nf3 Nc6\n1. d4 d5 2. c4 Nf6 *"],
  ])
    it(`is not ${fault}`, async () => {
      const { stdout, status } = await run(game(movetext), "merge", "--plies", "2");
      assert.deepEqual([stdout, status], [game(movetext), 1]);
    });
});

describe("a comment after a variation", () => {
  const MOVETEXT = "1. e4 {AAA} ({BBB} 1. d4 (1. c4) {CCC} 1... d5) {DDD} 1... e5 *";

  it("comes back from JSON in its place", async () => {
    const json = (await run(game(MOVETEXT), "convert", "--to", "json")).stdout;
    const [{ comments, variations }] = JSON.parse(json)[0].moves;
    assert.deepEqual([comments, variations[0][0].commentsAfterVariation], [["AAA"], ["DDD"]]);
    assert.equal(movesIn((await run(json, "convert", "--to", "pgn")).stdout), MOVETEXT);
  });

  it("is printed in its place", async () =>
    assert.match(
      (await run(game(MOVETEXT), "convert", "--to", "html")).stdout,
      /AAA[^]*BBB.*d4.*c4.*CCC.*d5[^]*DDD[^]*e5/,
    ));
});

describe("convert", () => {
  it("carries a game that cannot be read through JSON, as its text", async () => {
    const input = game("1. e4 {Kept} e5 2. Ke3 *") + game("1. d4 *");
    const { stdout, status } = await run(input, "convert", "--to", "json");
    const [{ moves, error, tags }] = JSON.parse(stdout);
    assert.deepEqual([moves, tags.Round, status], [[], "1", 1]);
    assert.match(error, /^2\. Ke3 is illegal/);
    assert.equal((await run(stdout, "convert", "--to", "json")).stdout, stdout);
    assert.equal((await run(stdout, "convert", "--to", "pgn")).stdout, input);
  });

  it("says which lines and tags it leaves out", async () => {
    const input = game("1. e4\n% checked\ne5 1-0", { Termination: "normal" });
    assert.equal(
      (await run(input, "convert", "--to", "json")).stderr,
      "Left out 1 line that starts with %.\n",
    );
    assert.match(
      (await run(input, "convert", "--to", "pgn", "--ply", "1")).stderr,
      /Left out the Termination tag/,
    );
    assert.equal((await run(input, "convert", "--to", "pgn")).stderr, "");
  });
});
