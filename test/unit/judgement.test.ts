import assert from "node:assert/strict";
import { accuracyOf, gameAccuracy, verdictOf } from "../../server/src/engine/judgement";
import { evaluationOf } from "../../server/src/engine/score";
import { evalCommand } from "../../server/src/pgn/annotations/commands";

const scoreOf = (value, sign = 1) =>
  typeof value === "number"
    ? { centipawns: sign * value }
    : { centipawns: sign * Math.sign(value.slice(1)) * Infinity, mate: Math.abs(value.slice(1)) };

describe("the verdict on a move", () => {
  // From 0, winning chances fall by 5, 10 and 15 points at 54.5, 110.1 and 168.1 centipawns.
  const CASES = [
    [0, -54, undefined],
    [0, -55, "inaccuracy"],
    [0, -110, "inaccuracy"],
    [0, -111, "mistake"],
    [0, -168, "mistake"],
    [0, -169, "blunder"],
    [1500, 900, undefined],
    [0, 500, undefined],
    [-700, "#-3", "blunder"],
    [-701, "#-3", "mistake"],
    [-999, "#-3", "mistake"],
    [-1000, "#-3", "inaccuracy"],
    ["#3", 700, "blunder"],
    ["#3", 701, "mistake"],
    ["#3", 1000, "inaccuracy"],
    ["#3", "#-1", "blunder"],
    ["#1", "#9", undefined],
    ["#-9", "#-1", undefined],
  ];
  for (const [before, after, verdict] of CASES)
    it(`is ${verdict ?? "none"} from ${before} to ${after}, for either side`, () => {
      assert.equal(verdictOf(scoreOf(before), scoreOf(after), 0), verdict);
      assert.equal(verdictOf(scoreOf(before, -1), scoreOf(after, -1), 1), verdict);
    });
});

describe("accuracy", () => {
  it("follows the fall in winning chances, with a mate as ten pawns", () => {
    const accuracy = (before, after) => accuracyOf(scoreOf(before), scoreOf(after), 0).toFixed(1);
    assert.deepEqual(
      [accuracy(0, 20), accuracy(0, -100), accuracy("#2", 1000), accuracy("#2", "#-2")],
      ["100.0", "67.2", "100.0", "0.0"],
    );
  });

  it("does not let easy moves hide a blunder", () => {
    const scores = [...Array(19).fill(0), -900, -900].map((value) => scoreOf(value));
    const moves = scores.slice(1).map((after, ply) => ({ before: scores[ply], after, mover: ply % 2 }));
    assert.equal(gameAccuracy(moves, 1), 100);
    assert.ok(gameAccuracy(moves, 0) < 50);
    assert.equal(gameAccuracy(moves.slice(0, 1), 1), undefined);
  });
});

describe("a score", () => {
  it("is written as lichess does", () =>
    assert.deepEqual(
      [0, -5, 125, "#-3"].map((value) => evalCommand(evaluationOf(scoreOf(value)))),
      ["[%eval 0.00]", "[%eval -0.05]", "[%eval 1.25]", "[%eval #-3]"],
    ));
});
