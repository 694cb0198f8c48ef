import assert from "node:assert/strict";
import { REFACTORINGS } from "../../server/src/edit/refactorings";
import { analyzeGame } from "../../server/src/game/game";
import { applyEdits } from "../../server/src/text/span";
import { runs, SEED } from "../support/arbitraries";
import { corpusEntries, describeCorpus } from "../support/corpus";
import { rulesIn } from "../support/fixtures";
import { seeded } from "../support/games";
import { notesInPlace } from "../support/notes-in-place";

/** `marked` has | for the cursor. */
function refactored(name, marked) {
  const { takesSelection, edit } = REFACTORINGS[name];
  const [text, cursor] = [marked.replace("|", ""), marked.indexOf("|")];
  const at = takesSelection ? { start: 0, end: text.length } : { start: cursor, end: cursor };
  return applyEdits(text, edit(analyzeGame(text, {}), [at]));
}

describe("every refactoring", () => {
  for (const [name, { example }] of Object.entries(REFACTORINGS)) {
    it(`does as its example shows: ${name}`, () => {
      const parts = example[1]
        .split("…")
        .map((part) => part.replace(/[^\w ]/g, "\\$&").replaceAll(" ", "\\s+"));
      assert.match(refactored(name, example[0]), new RegExp(`^${parts.join("[^]*")}$`));
    });
  }
});

const CASES = {
  promoteVariation: [
    ["1. e4 e5 (1... c|5) {after} (1... e6) *", "1. e4 c5 (1... e5 {after}) (1... e6) *"],
    ["1. e4 e5 (1... e6) {a} $2 (1... c|5) 2. Nf3 *", "1. e4 c5 (1... e5 {a} $2 2. Nf3) (1... e6) *"],
    ["1. e4 e5 2. f4 $2 ($142 2. N|f3 Nc6) 2... d5 *", "1. e4 e5 2. Nf3 $142 (2. f4 $2 d5) 2... Nc6 *"],
    ["1. e4 {a} 1... e5 ({or} 1... c|5! {b}) *", "1. e4 {a} {or} 1... c5! {b} (1... e5) *"],
    ["1. e4 e5 ({Worse is} 1... c|5) 2. Nf3 *", "1. e4 {Worse is} 1... c5 (1... e5 2. Nf3) *"],
    ["1. e4 ... e5 (1... {Worse is} c|5) *", "1. e4 {Worse is} 1... c5 (1... e5) *"],
    ["{Intro} 1. e4 ($142 {Better is} 1. d|4!) *", "{Intro} {Better is} 1. d4! $142 (1. e4) *"],
    [
      "1. e4 e5 (1... c|5 {a} (1... e6) {b} (1... c6) {c} 2. Nf3) *",
      "1. e4 c5 {a} (1... e6) {b} (1... c6) (1... e5) {c} 2. Nf3 *",
    ],
    ["1. e4 (1. d4 d5 (1... f5)| 2. c4) *", "1. e4 (1. d4 f5 (1... d5 2. c4)) *"],
    ['[PlyCount "2"] 1. e4 e5 (1... c|5 2. Nf3) 1-0', '[PlyCount "3"] 1. e4 c5 (1... e5) 2. Nf3 1-0'],
    ['[PlyCount "1"] 1. e4 (1. d4 (1. c|4 e5)) *', '[PlyCount "1"] 1. e4 (1. c4 (1. d4) 1... e5) *'],
    ["1. e4 ({a} 1. d4 ({b} 1. c|4)) *", "1. e4 ({b} 1. c4 ({a} 1. d4)) *"],
    ["1. e4 e5 2. {note} Nf3 (2. B|c4) *", "1. e4 e5 2. Bc4 ({note} 2. Nf3) *"],
    ["1. e4 e5 (;e6\n1... c|5) *", "1. e4 {e6} 1... c5 (1... e5) *"],
    ["1. e4 e5 2. Nf3 1972 (2. B|c4) *", "1. e4 e5 2. Nf3 1972 (2. Bc4) *"],
    ["1. e4 ± (1. d|4) 1... e5 *", "1. d4 (1. e4 ± e5) *"],
    ["1. e4 e5 (1... c|5) 1-0 {resigned}", "1. e4 c5 (1... e5) 1-0 {resigned}"],
    ["1. e4 e5 (1... c|5 ; x\n) *", "1. e4 c5 ; x\n(1... e5) *"],
    ["1. e4 e5 (1... c|5 2. Nf3 ; x\n) *", "1. e4 c5 (1... e5) 2. Nf3 ; x\n *"],
    ["1.e4 e5\n  (1...c|5 2.Nf3)\n2.f4 *", "1.e4 c5\n  (1... e5 2.f4) 2.Nf3 *"],
    [
      "1. e4 e5 {a} (1... e6) (1... c|5 {b} 2. Nf3) {c} 2. Bc4 {d} 1-0",
      "1. e4 c5 {b} (1... e5 {a} {c} 2. Bc4 {d}) (1... e6) 2. Nf3 1-0",
    ],
    [
      "1. e4 (1. d4 d5 (1... f5 2. g3 (2. c|4 ; x\nNf6))) *",
      "1. e4 (1. d4 d5 (1... f5 2. c4 ; x\n(2. g3) 2... Nf6)) *",
    ],
  ],
  deleteVariation: [
    ["1. e4 (1. d|4 (1. c4) d5) 1... e5 *", "1. e4 e5 *"],
    ["1. e4 (1. d4 (1. c4)| 1... d5) *", "1. e4 (1. d4 d5) *"],
    ["1. e4 (1. d4 (1. c4)|) *", "1. e4 (1. d4) *"],
    ["1. e4 (1. d4 (1. c4 (1. b3))|) *", "1. e4 (1. d4) *"],
    ["1. e4 (1. d4 |(1. c4)) *", "1. e4 (1. d4) *"],
    ["1. e4 (1. d4)|(1. c4) *", "1. e4 (1. c4) *"],
    ["1. e4 (1. d4)| 1... e5 *", "1. e4 e5 *"],
    ["1. e4|(1. d4) *", "1. e4(1. d4) *"],
  ],
  stripComments: [
    ["|1. e4 ({only words}) 1... e5 *", "1. e4 e5 *"],
    ["|1. e4 ({a} ({b})) (1. d4 {c}) 1... e5 *", "1. e4 (1. d4) 1... e5 *"],
    ["|1. e4 ± {a} 1... e5 ; c\n2. Nf3 *", "1. e4 ± e5\n2. Nf3 *"],
    ["|1. e4 {a} 1…e5 *", "1. e4 e5 *"],
    ["|1. e4 e5; 2. Nf3 Nc6\n*", "1. e4 e5; 2. Nf3 Nc6\n*"],
  ],
  stripClocks: [
    ["|1. e4 {x\n[%clk 1] %5 y} *", "1. e4 {x\n %5 y} *"],
    ["|1. e4 {Blunder[%clk 0:00:03] in time} *", "1. e4 {Blunder in time} *"],
    ["|1. e4 {a[%clk 0:00:03][%emt 1]b} e5 {c [%clk 1]} *", "1. e4 {a b} e5 {c} *"],
    ["|1. e4 { [%eval 0.1] [%clk 1] } e5 { [%clk 1] [%emt 1] } *", "1. e4 { [%eval 0.1] } e5 *"],
  ],
  stripVariations: [
    ["|1. e4 (1. d4 {a) e5 2. Nf3 ({b} 2. f4) *", "1. e4 (1. d4 {a) e5 2. Nf3 ({b} 2. f4) *"],
    ["|1. e4 (1. d4 (1. c4)) (1. b3) {kept} 1... e5 *", "1. e4 {kept} 1... e5 *"],
  ],
};

for (const [name, cases] of Object.entries(CASES)) {
  describe(name, () => {
    for (const [before, after] of cases)
      it(JSON.stringify(before), () => assert.equal(refactored(name, before), after));
  });
}

describeCorpus("promoting variations in the corpus", () => {
  for (const name of ["messy/informant", "clean/annotated-linares", "repertoires/london-white"]) {
    it(`leaves each note beside its move, on the same side, as chessops reads it: ${name}`, () => {
      const random = seeded(SEED);
      const games = corpusEntries(`${name}.pgn`).filter(
        (text) => analyzeGame(text, {}).syntax.variations.length > 0,
      );
      for (let run = 0; run < runs(60); run++) {
        const text = games[random(games.length)];
        const game = analyzeGame(text, {});
        const { open, moves } = game.syntax.variations[random(game.syntax.variations.length)];
        if (moves.length === 0) continue;
        const promoted = applyEdits(
          text,
          REFACTORINGS.promoteVariation.edit(game, [{ start: open.end, end: open.end }]),
        );
        assert.notEqual(promoted, text);
        assert.deepEqual(notesInPlace(promoted), notesInPlace(text));
        const moveRules = (some) => rulesIn(some).filter((rule) => rule === "illegal-move");
        assert.deepEqual(moveRules(promoted), moveRules(text));
      }
    });
  }
});
