import assert from "node:assert/strict";
import { scoped } from "./tokenizer";

describe("the FEN grammar", () => {
  const fen = "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 23";
  const fields = {
    "entity.name.function.piece.white": ["P", "K", "R"],
    "variable.other.piece.black": ["r", "k", "p"],
    "keyword.control.side-to-move": ["w"],
    "entity.name.type.castling": ["Kq"],
    "constant.language.en-passant": ["d6"],
    "constant.numeric.halfmove-clock": ["0"],
    "constant.numeric.fullmove-number": ["23"],
  };

  for (const [scope, expected] of Object.entries(fields)) {
    it(`gives ${scope}, alone and in a FEN tag`, async () => {
      assert.deepEqual(await scoped(fen, scope, "source.fen"), expected);
      assert.deepEqual(await scoped(`[FEN "${fen}"]`, scope), expected);
    });
  }

  it("colours a FEN that lacks its counters", async () => {
    assert.deepEqual(await scoped('[FEN "k7/8/K7 b - -"]', "constant.language.en-passant"), ["-"]);
  });

  it("takes a two-digit run of empty squares whole", async () => {
    assert.deepEqual(await scoped('[FEN "k10/11 w - f10 0 1"]', "constant.numeric.empty"), ["10", "11"]);
  });

  it("leaves other tags' values as strings", async () => {
    assert.deepEqual(await scoped(`[FENCE "${fen}"]`, "keyword"), []);
  });

  it("takes a line that starts with # as a comment", async () => {
    assert.deepEqual(await scoped(`# ${fen}\n${fen}`, "comment", "source.fen"), [fen]);
  });
});
