import fc from "fast-check";
import assert from "node:assert/strict";
import { formatAnalysed } from "../../server/src/format/format-game";
import { layOutPlainGame } from "../../server/src/format/plain-game";
import { analyzeGame } from "../../server/src/game/game";
import { readHead } from "../../server/src/game/positions";
import { runs, SEED } from "../support/arbitraries";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { game, split } from "../support/fixtures";

/** Gives whether the shortcut took it. */
function expectSame(text) {
  const short = layOutPlainGame(readHead(text, {}), "\r\n");
  for (const formatStyle of short === undefined ? [] : ["export", "indented"])
    assert.equal(short, formatAnalysed(analyzeGame(text, {}), { formatStyle }, "\r\n"), JSON.stringify(text));
  return short !== undefined;
}

const PLAIN = [
  game(`1.e4 e5 2.Nf3 2...Nc6 ${"Ng1 Nb8 Nf3 Nc6 ".repeat(12)}Bb5 a6 O-O 1-0`),
  game("30... Kd7 31. a8=Q c5 32. dxc6+ 1/2-1/2", {
    SetUp: "1",
    FEN: "4k3/P1p5/8/3P4/8/8/8/4K2R b K - 0 30",
  }),
  '\n[event "A"] [Round "1"]\n\n0-1',
];

describe("the formatter's shortcut for bare moves", () => {
  it("takes them however they are spaced and numbered", () => {
    for (const text of PLAIN) assert.ok(expectSame(text), text);
  });

  it("lays out what the formatter does, whatever the slips", () => {
    const word = fc.constantFrom(
      "",
      "1.",
      "2...",
      "31.",
      "$1",
      "\r\n",
      "\n%x\n",
      ..." \t\n\f.;*!\x1a\ufeff\u00a0",
    );
    const slips = fc.array(fc.tuple(fc.nat(), fc.nat(2), word), { minLength: 1, maxLength: 2 });
    const property = fc.property(fc.constantFrom(...PLAIN), slips, (text, edits) => {
      for (const [place, length, insert] of edits) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + insert + text.slice(at + length);
      }
      split(text).forEach(expectSame);
    });
    fc.assert(property, { seed: SEED, numRuns: runs(5000) });
  });
});

describeCorpus("the formatter's shortcut on the corpus", () => {
  it("lays out what the formatter does", () => {
    const games = ["clean", "messy"]
      .flatMap(corpusFiles)
      .flatMap((name) => split(corpusText(name).slice(0, 200_000)));
    assert.ok(games.filter(expectSame).length > 300);
  });
});
