import assert from "node:assert/strict";
import { openChessFile } from "../../server/src/ide";
import { finished } from "../../server/src/text/task";
import { expectChoice, expectClean, expectFinding, expectSafeFix, game, rulesIn } from "../support/fixtures";
import { textAfter } from "../support/marked-file";
import { readByChessops } from "../support/other-reader";

const formatted = (text) => textAfter(text, finished(openChessFile(text, { language: "pgn" }).text.format()));

describe("a move number that is written twice", () => {
  for (const [before, after] of [
    ["«1. 1.» e4 e5 *", "1. e4 e5 *"],
    ["«1.1.»e4 e5 *", "1.e4 e5 *"],
    ["«1 1.» e4 e5 *", "1. e4 e5 *"],
    ["«1. 1. 1.» e4 e5 *", "1. e4 e5 *"],
    ["1. e4 e5 «2. 2.» Nf3 *", "1. e4 e5 2. Nf3 *"],
    ["1. e4 {best} «1... 1...» e5 *", "1. e4 {best} 1... e5 *"],
    ["1. e4 {best} «1. 1...» e5 *", "1. e4 {best} 1... e5 *"],
    ["1. e4 {best} «1... 1.» e5 *", "1. e4 {best} 1... e5 *"],
    ["1. e4 {best} «1. ... 1. ...» e5 *", "1. e4 {best} 1. ... e5 *"],
    ["1. e4 («1. 1.» d4 d5) 1... e5 *", "1. e4 (1. d4 d5) 1... e5 *"],
    ["1. e4 e5 (1... c5 («1... 1...» e6)) *", "1. e4 e5 (1... c5 (1... e6)) *"],
    ["«1. 1.» {best} e4 *", "1. {best} e4 *"],
  ])
    it(`is found, fixed and formatted away in ${before}`, () => {
      expectFinding(before, "repeated-move-number");
      expectSafeFix(before, after);
      const plain = game(before.replace(/[«»]/g, ""));
      assert.equal(formatted(plain), formatted(game(after)));
      assert.deepEqual(readByChessops(formatted(plain)).moves, readByChessops(game(after)).moves);
    });

  it("is found across a line end", () => {
    for (const lineEnd of ["\n", "\r\n"])
      expectSafeFix(
        game("1. e4 e5 2.\n2. Nf3 *").replaceAll("\n", lineEnd),
        game("1. e4 e5 2. Nf3 *").replaceAll("\n", lineEnd),
      );
  });
  it("is found before its move is typed", () => expectSafeFix("1. e4 e5 2. 2. *", "1. e4 e5 2. *"));
  it("is found before an illegal move further on", () =>
    assert.deepEqual(rulesIn("1. 1. e4 e5 2. Ke3 *"), ["repeated-move-number", "illegal-move"]));
  it("stays where it shows that a move is lost", () =>
    assert.deepEqual(rulesIn("1. e4 e5 2. 2... Nc6 *"), ["illegal-move"]));
  it("is a choice if White's move may be lost, though Black's could be White's", () => {
    const moves = (numbers) => `1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 ${numbers} O-O *`;
    expectChoice(moves("4. 4..."), /Keep only/, moves("4."));
  });
  it("is a choice if the numbers differ", () =>
    expectChoice("1. e4 e5 1. 2. Nf3 *", /Keep only/, "1. e4 e5 2. Nf3 *"));
  it("is not a wrong number too", () =>
    assert.deepEqual(rulesIn("1. e4 e5 2. 3. Nf3 *"), ["wrong-move-number"]));
  it("is not what programs and books write", () => {
    for (const moves of [
      "1. e4 1. ... e5 *",
      "1. e4 1... e5 *",
      "1. e4 ... e5 *",
      "1. e4 {best} 1... e5 *",
      "1. e4 1. {thinks} 1... e5 *",
      "1. e4 (1. d4) 1... e5 (1... c5) *",
      "1. 1-0",
    ])
      expectClean(moves);
  });
});
