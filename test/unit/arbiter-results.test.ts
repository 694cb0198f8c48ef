import assert from "node:assert/strict";
import { format, readGames, writeGame } from "../../server/src/index";
import { expectChoice, expectFinding, fixAll, from, game, rulesIn, split } from "../support/fixtures";
import { readByChessops } from "../support/other-reader";

const TWICE = ["nonstandard-result", "nonstandard-result"];
const ending = (moves, Result) => game(`${moves} ${Result}`.trim(), { Result });

describe("an arbiter's result", () => {
  for (const [result, spellings] of Object.entries({
    "1/2-0": ["½-0", "0.5-0", "0,5:0", "1/2 - 0", "½–0"],
    "0-1/2": ["0-½", "0-0.5", "0:0,5", "0 - 1/2"],
    "0-0": [],
  })) {
    for (const moves of ["", "1. e4", "1. e4 e5", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {a phone rang}"]) {
      const text = ending(moves, result);
      it(`is read, kept and written again in "${moves} ${result}"`, () => {
        assert.deepEqual(rulesIn(text), TWICE);
        assert.equal(fixAll(text), text);
        assert.equal(format(text), text);
        const [read] = readGames(text);
        assert.equal(read.error ?? read.result, result);
        assert.equal(writeGame(JSON.parse(JSON.stringify(read))), text);
        assert.deepEqual(split(text + text), [text, text]);
      });
      for (const written of spellings)
        it(`respells "${moves} ${written}"`, () => assert.equal(fixAll(ending(moves, written)), text));
    }
    it(`${result} must agree with the marker, unless that is *`, () => {
      assert.deepEqual(rulesIn(game("1. e4 *", { Result: result })), ["nonstandard-result"]);
      assert.ok(rulesIn(game("1. e4 1-0", { Result: result })).includes("result-mismatch"));
    });
  }

  it("leaves the moves as another reader finds them", () => {
    const [read] = readGames(ending("1. e4 e5", "½-0"));
    assert.deepEqual(readByChessops(writeGame(read)).moves, ["e4", "e5"]);
  });

  it("is offered, and never added unasked, where the marker is missing", () =>
    expectChoice(game("1. e4", { Result: "0-0" }), /with \*/, game("1. e4 *", { Result: "0-0" }), {
      rules: { "nonstandard-result": "off" },
    }));
});

describe("0-0", () => {
  const readingOf = (text) => readGames(text).map((read) => read.error ?? [read.moves.length, read.result]);

  for (const movetext of ["0-0", "0-0 0-0", "0-0 *", "{no show} 0-0", "1. 0-0", "0:0", "0-0\n\nRound two"])
    it(`is a double forfeit in ${JSON.stringify(movetext)}`, () =>
      assert.deepEqual(readingOf(game(movetext, { Result: "0-0" }) + game("1. e4 *")), [
        [0, "0-0"],
        [1, "*"],
      ]));

  it("is the result of a game without moves, whatever the tag says", () => {
    assert.deepEqual(readingOf(game("0-0", { Result: null })), [[0, "0-0"]]);
    assert.ok(rulesIn(game("0-0", { Result: "1-0" })).includes("result-mismatch"));
  });

  it("is castling after its number, before a result, or from a FEN", () => {
    const opening = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0";
    assert.deepEqual(readingOf(game(opening, { Result: "0-0" })), [[7, "0-0"]]);
    assert.deepEqual(readingOf(game(`${opening} 0-0 0-0`, { Result: "0-0" })), [[8, "0-0"]]);
    assert.deepEqual(readingOf(game(`${opening} 0-0 1/2-1/2`)), [[8, "1/2-1/2"]]);
    expectFinding(from("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "«0-0» *"), "nonstandard-move");
    assert.ok(!rulesIn(`${opening} 0-0,5. d3 *`).includes("nonstandard-result"));
  });
});
