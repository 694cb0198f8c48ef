import assert from "node:assert/strict";
import { formatGame } from "../../server/src/format/format-game";
import { annotated, oneLine } from "../support/annotating";
import { game } from "../support/fixtures";
import { act } from "../support/marked-file";

/** Without the marks and the accuracy. */
const firstIsBlunder = (text, best = "Nf3") =>
  oneLine(annotated(text, (ply) => (ply === 0 ? 0 : -300), { best })).replace(
    / \{Accuracy.*?\}| \{\[%engine[^}]*\}| \[%engine[^\]]*\]/g,
    "",
  );

describe("annotating", () => {
  const E = "{[%eval -3.00]}";
  const CASES = {
    "1. e4 e5 *": `1. e4 $4 ${E} (1. Nf3) 1... e5 ${E} *`,
    "1.e4! {mine} (1.d4) e5*": `1.e4! {mine} ${E} (1.d4) (1. Nf3) e5 ${E}*`,
    "1. e4 $14 (1. Nf3 d5) 1... e5 *": `1. e4 $4 $14 ${E} (1. Nf3 d5) 1... e5 ${E} *`,
    "1. e4 {[%clk 0:03:00]} *": "1. e4 $4 {[%clk 0:03:00] [%eval -3.00]} (1. Nf3) *",
    "1. e4 {[%eval 0.2]} 1... e5 *": `1. e4 $4 {[%eval 0.2]} (1. Nf3) 1... e5 ${E} *`,
    "1. e4 ; why\ne5 *": `1. e4 $4 ${E} ; why (1. Nf3) e5 ${E} *`,
    "1. -- e5 *": `1. -- ${E} 1... e5 ${E} *`,
    "1. e4 Sf6 *": `1. e4 $4 ${E} (1. Sf3) 1... Sf6 ${E} *`,
  };
  for (const [before, after] of Object.entries(CASES))
    it(`writes ${JSON.stringify(before)}`, () => assert.equal(firstIsBlunder(before), after));

  it("does not blame the engine's own move", () =>
    assert.equal(firstIsBlunder("1. e4 *", "e4"), `1. e4 ${E} *`));

  it("gives a mate no score, and each player's accuracy", () =>
    assert.match(
      annotated("1. f3 e5 2. g4 Qh4# 0-1", () => 0),
      /Qh4#\s\{\[%engine accuracy[^}]*\}\s\{Accuracy: White \d+%, Black 100%\} 0-1$/,
    ));

  it("neither rewrites an accuracy that the user noted, nor takes it for its own", () => {
    for (const noted of ["{Accuracy: White 85%, Black 70%}", "{The site says Accuracy: White 85%}"]) {
      const once = annotated(`1. e4 e5 ${noted} *`, () => 0);
      const longer = annotated(once.replace("*", "2. Ke2 *"), (ply) => (ply === 3 ? -500 : 0));
      for (const text of [once, longer]) {
        assert.ok(text.replace(/\s+/g, " ").includes(noted), text);
        assert.equal(text.match(/Accuracy/g).length, 2, text);
      }
    }
  });

  it("leaves a formatted game formatted, and a game on one line there", () => {
    const moves = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 *";
    for (const settings of [{}, { preset: "strict" }, { formatStyle: "indented" }]) {
      const text = annotated(formatGame(game(moves), settings, "\n"), (ply) => -200 * (ply % 3), {
        settings,
      });
      assert.equal(formatGame(text, settings, "\n"), text);
    }
    assert.doesNotMatch(
      annotated(moves, () => 0),
      /\n/,
    );
  });

  it("keeps lines short, and their ends", () => {
    const text = annotated(
      game(
        `1.e4 {[%clk 0:03:00]} e5 2.Nf3 Nc6 3.Bb5 a6\n4.Ba4 (4.Bxc6 {${"long ".repeat(11)}})\n4...Nf6 *`,
      ).replaceAll("\n", "\r\n"),
      () => 0,
    );
    assert.deepEqual(
      text.split("\r\n").filter((line) => line.length > 79 || /[\r\n]/.test(line)),
      [],
    );
  });
});

describe("an engine's line, when it is clicked", () => {
  const added = (marked, line) => act(marked, { type: "line", sans: line.split(" ") });
  const CASES = [
    ["1. e4| e5 2. Nf3 *", "c5 Nf3", "1. e4| e5 (1... c5 2. Nf3) 2. Nf3 *"],
    ["1. e4| e5 2. Nf3 Nc6 *", "e5 f4 exf4", "1. e4| e5 2. Nf3 (2. f4 exf4) 2... Nc6 *"],
    ["1. e4| e5 (1... c5) *", "c5 Nf3 d6", "1. e4| e5 (1... c5 2. Nf3 d6) *"],
    ["1. f3 e5 2. g4| 0-1", "Qh4#", "1. f3 e5 2. g4| (2. g4 Qh4#) 0-1"],
    ["1. e4| (1. e4 e5) *", "c5", "1. e4| (1. e4 e5 (1... c5)) *"],
    ["1. Nf4| {[%illegal g1]} *", "e5", "1. Nf4| {[%illegal g1]} (1. Nf4 {[%illegal g1]} 1... e5) *"],
    ["1. e4| e5 *", "e5", "That line is here already."],
    ["1. e4| e5 *", "c5 Ke3", "That move is not legal here."],
  ];
  for (const [marked, line, expected] of CASES)
    it(`never changes what was played: ${line} in ${marked}`, () =>
      assert.equal(added(marked, line), expected));
});
