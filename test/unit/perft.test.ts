import assert from "node:assert/strict";
import { corpusText, describeCorpus, hasCorpus } from "../support/corpus";
import { START } from "../support/fixtures";
import { perft, perftCases, positionOf } from "../support/games";

describe("perft", () => {
  it("counts the moves from the start", () => {
    assert.deepEqual(
      [1, 2, 3, 4].map((depth) => perft(positionOf(START), depth)),
      [20, 400, 8902, 197281],
    );
  });
});

describeCorpus("perft on tricky positions", () => {
  const cases = hasCorpus ? perftCases(corpusText("perft/tricky.perft")) : [];
  for (const { id, fen, counts } of cases.filter(({ id }) => !/^xfen|^hside/.test(id))) {
    it(id, () => {
      for (const [depth, nodes] of counts)
        if (nodes < 5_000_000) assert.equal(perft(positionOf(fen), depth), nodes);
    });
  }
});
