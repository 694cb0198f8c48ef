import assert from "node:assert/strict";
import { variantNamed } from "../../server/src/chess/variants/registry";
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
  for (const { id, fen, counts } of cases) {
    const variant = variantNamed(/^xfen|^hside/.test(id) ? "Chess960" : "Standard");
    it(id, () => {
      for (const [depth, nodes] of counts)
        if (nodes < 5_000_000) assert.equal(perft(positionOf(fen, variant), depth), nodes);
    });
  }
});

describeCorpus("perft in the square variants", () => {
  for (const name of ["chess960", "crazyhouse", "atomic", "antichess", "horde", "3check", "racingkings"]) {
    it(name, () => {
      const cap = name === "chess960" ? 30_000 : 1_000_000;
      for (const { id, fen, counts } of perftCases(corpusText(`perft/${name}.perft`))) {
        const variant = id.startsWith("atomic960")
          ? { ...variantNamed(name), castlesFromAnywhere: true }
          : variantNamed(name);
        for (const [depth, nodes] of counts)
          if (nodes < cap)
            assert.equal(perft(positionOf(fen, variant), depth), nodes, `${id} at depth ${depth}`);
      }
    });
  }
});
