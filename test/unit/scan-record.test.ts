import fc from "fast-check";
import assert from "node:assert/strict";
import { writeFen } from "../../server/src/chess/fen/fen";
import { writeSan } from "../../server/src/chess/notation/san";
import { analyze } from "../../server/src/document/file-type";
import { Linter } from "../../server/src/lint/linter";
import { RULES } from "../../server/src/lint/registry";
import { runs, SEED } from "../support/arbitraries";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { comparable, split } from "../support/fixtures";
import { randomGame } from "../support/games";

const LINTERS = [new Linter({ preset: "strict" }), new Linter({ skipsHints: true })];
const COMPARING = LINTERS[0].comparingRules("epd");

/** Gives whether it was scanned as a line of EPD. */
function expectSame(text) {
  for (const type of ["fen", "epd"])
    for (const linter of LINTERS) {
      const { analysis, subject, findings } = linter.lintText(type, text);
      if (analysis) continue;
      const full = analyze(type, text, {});
      assert.deepEqual(comparable(findings), comparable(linter.lint(full)), text);
      assert.deepEqual(
        linter.claimsOf(COMPARING, subject, { line: 0, character: 0 }),
        linter.claimsOf(COMPARING, full, { line: 0, character: 0 }),
        text,
      );
    }
  return LINTERS[0].lintText("epd", text).analysis === undefined;
}

const PLAYED = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
  [...randomGame(seed, undefined, 200)].flatMap(({ position, move }) =>
    move
      ? [writeFen(position), `${writeFen(position, { omitsCounters: true })} bm ${writeSan(position, move)};`]
      : [],
  ),
);
const PLAIN = [
  "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3\r\n",
  '\nrnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w Kq f6 bm exf6 Qh5+; id "a; b"; ce -12; hmvc 0;\n',
  "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq g3 pv Nc6 e3 Qh4+ Ke2; sm Qh4#; dm 1",
  "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 ;D1 26 ;D2 568",
  "8/8/8/8/k2Pp2Q/8/8/3K4 b - d3 am e3;",
  "# Two queens\n\n4k3/8/8/8/8/8/PPPPPP2/BQBQK3 w - -",
];

describe("scanning a position", () => {
  it("is enough for a flawless one, and gives its key", () => {
    for (const text of PLAIN) assert.ok(expectSame(text), text);
    // The rest are double checks.
    assert.ok(PLAYED.filter(expectSame).length > 0.99 * PLAYED.length);
  });

  const TRAPS = {
    "a check by three": "4k3/8/3N4/7B/8/8/4R3/4K3 b - -",
    "a check by two knights": "4k3/8/3N1N2/8/8/8/8/4K3 b - -",
    "kings that touch": "8/8/8/3kK3/8/8/8/8 w - -",
    "a second bishop of one shade": "4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w - -",
    "a clock that en passant rules out": "4k3/8/8/2pP4/8/8/8/4K3 w - c6 4 9",
    "a move that is best and to be avoided": "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; am e4;",
    "a predicted move that starts no variation": "4k3/8/8/8/8/8/4P3/4K3 w - - pm e3; pv e4;",
    "a counter given twice": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 fmvn 2;",
    "a marker": "# arbiter-ignore duplicate-position\n4k3/8/8/8/8/8/4P3/4K3 w - -",
  };
  for (const [name, text] of Object.entries(TRAPS))
    it(`gives up at ${name}`, () => assert.equal(expectSame(text), false));

  it("gives up at the example of every rule for positions", () => {
    for (const { name, example } of RULES.filter(({ name }) => /^fen-|-oper/.test(name)))
      assert.ok(LINTERS[0].lintText(name.startsWith("fen-") ? "fen" : "epd", example).analysis, name);
  });

  it("finds what the full analysis finds, whatever the slips", () => {
    const slip = fc.tuple(
      fc.nat(),
      fc.nat(1),
      fc.constantFrom("", ...'pnbrqkPNBRQK0123689/acefhwx-+#;" \t\ufffd'),
    );
    const record = fc.oneof(fc.constantFrom(...PLAIN), fc.constantFrom(...PLAYED));
    const property = fc.property(record, fc.array(slip, { minLength: 1, maxLength: 2 }), (text, slips) => {
      for (const [place, length, insert] of slips) {
        const at = place % text.length;
        text = text.slice(0, at) + insert + text.slice(at + length);
      }
      expectSame(text);
    });
    fc.assert(property, { seed: SEED, numRuns: runs(5000) });
  });
});

describeCorpus("scanning the test suites", () => {
  for (const name of corpusFiles("epd"))
    it(`finds the same, and scans most: ${name}`, () => {
      const records = split(corpusText(name), "epd");
      assert.ok(records.filter(expectSame).length > records.length / 2);
    });
});
