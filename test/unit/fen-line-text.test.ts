import assert from "node:assert/strict";
import { writtenFen } from "../../client/src/fen-panel/line-text";

describe("the FEN that the panel takes from a line", () => {
  const lines = [
    ["a FEN file's line, with its mistakes", "fen", " 8/8/9 x ", 2, "8/8/9 x"],
    ["nothing in a comment", "fen", "# 8/8/8", 3, undefined],
    ["an EPD position, with counters", "epd", "k7/8/K7 w - - bm e4;", 18, "k7/8/K7 w - - 0 1"],
    ["the tag at the cursor", "pgn", '[FEN "k7/9 w"] [FEN "8 b"]', 20, "8 b"],
    ["nothing among moves", "pgn", "1. Nf3 d5 *", 4, undefined],
  ];
  for (const [name, language, line, character, expected] of lines)
    it(`is ${name}`, () => assert.equal(writtenFen(language, line, character), expected));
});
