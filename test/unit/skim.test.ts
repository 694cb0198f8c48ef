import assert from "node:assert/strict";
import fc from "fast-check";
import { analyzeGame } from "../../server/src/analysis/game";
import { skimGame } from "../../server/src/analysis/skim";
import { writeSan } from "../../server/src/chess/san";
import { formatGame } from "../../server/src/format/format-game";
import { Linter } from "../../server/src/lint/linter";
import { pgnSoup, SEED } from "../support/arbitraries";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { game, split } from "../support/fixtures";
import { randomGame } from "../support/games";

const linter = new Linter({ preset: "strict" });
const comparable = (findings) =>
  findings.map(({ rule, at, message, fixes }) => [rule, at.start, at.end, message, fixes?.()]);

function expectSameFindings(text) {
  for (const entry of split(text)) {
    assert.deepEqual(
      comparable(linter.lintText("pgn", entry).findings),
      comparable(linter.lint(analyzeGame(entry, {}))),
      entry,
    );
  }
}

const RANDOM = [1, 2, 3].map((seed) =>
  [...randomGame(seed, undefined, 90)]
    .flatMap(({ position, move }) => (move ? writeSan(position, move) : []))
    .join(" "),
);
const FLAWLESS = [
  ...RANDOM.map((moves) => formatGame(game(`${moves} *`), {}, "\n")),
  game("1. f3 {[%clk 0:01:00]} 1... e5 2. g4 Qh4# 0-1", { PlyCount: "4" }),
];

describe("skimming a game", () => {
  it("is enough for a flawless one", () => assert.ok(FLAWLESS.every((text) => skimGame(text, {}))));

  it("notices a result before the moves", () => expectSameFindings('[Event "x"]\n\n*\n1.. e4 e5 \n'));

  it("finds what the full analysis finds, whatever the slip", () => {
    const slip = fc.oneof(pgnSoup(1), fc.constantFrom(..."abcdefgh12345678NBRQKx+#"), fc.constant(""));
    const property = fc.property(
      fc.constantFrom(...FLAWLESS),
      fc.nat(),
      fc.nat(2),
      slip,
      (text, place, length, insert) => {
        const at = text.length - (place % text.length);
        expectSameFindings(text.slice(0, at) + insert + text.slice(at + length));
      },
    );
    fc.assert(property, { seed: SEED, numRuns: 5000 });
  });
});

describeCorpus("skimming the corpus", () => {
  for (const name of ["clean", "messy"].flatMap(corpusFiles))
    it(`finds the same: ${name}`, () => expectSameFindings(corpusText(name).slice(0, 400_000)));
});
