import assert from "node:assert/strict";
import { parsePgn } from "chessops/pgn";
import { legalMoves } from "../../server/src/chess/movegen";
import { writeSan } from "../../server/src/chess/notation/san";
import { annotateGame } from "../../server/src/engine/annotate";
import { mainLineOf, targetsOf } from "../../server/src/engine/review";
import { analyzeGame } from "../../server/src/game/game";
import { gameTreeOf } from "../../server/src/tree/tree";
import { corpusEntries, corpusFiles, describeCorpus } from "../support/corpus";
import { game } from "../support/fixtures";
import { act } from "../support/marked-file";
import { lost, readByChessops } from "../support/other-reader";

/** `scoreAt` takes the count of moves played. The engine's move is `best` where that is legal. */
function annotated(text, scoreAt, best = "", settings = {}) {
  const analysed = analyzeGame(text, settings);
  const plies = mainLineOf(analysed);
  const outcomes = new Map(
    targetsOf(plies).map(({ key, position }, index) => {
      const moves = legalMoves(position);
      const move = moves.find((legal) => writeSan(position, legal) === best) ?? moves[0];
      const score = { centipawns: scoreAt((index + 1) >> 1) };
      return [key, { best: move, lines: [{ score, depth: 1, moves: [move] }] }];
    }),
  );
  return annotateGame(analysed, plies, outcomes, settings, "\n");
}

const firstIsBlunder = (text, best = "Nf3") =>
  annotated(text, (ply) => (ply === 0 ? 0 : -300), best)
    .replace(/\s+/g, " ")
    .replace(/ \{Accuracy.*?\}/, "");

describe("annotating", () => {
  const E = "{[%eval -3.00]}";
  const CASES = {
    "1. e4 e5 *": `1. e4 $4 ${E} (1. Nf3) 1... e5 ${E} *`,
    "1.e4! {mine} (1.d4) e5*": `1.e4! {mine} ${E} (1.d4) (1. Nf3) 1... e5 ${E} *`,
    "1. e4 $14 (1. Nf3 d5) 1... e5 *": `1. e4 $4 $14 ${E} (1. Nf3 d5) 1... e5 ${E} *`,
    "1. e4 {[%clk 0:03:00]} *": "1. e4 $4 {[%clk 0:03:00] [%eval -3.00]} (1. Nf3) *",
    "1. e4 {[%eval 0.2]} e5 *": `1. e4 $4 {[%eval 0.2]} (1. Nf3) 1... e5 ${E} *`,
    "1. e4 ; why\ne5 *": `1. e4 $4 ${E} ; why (1. Nf3) 1... e5 ${E} *`,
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
      /Qh4#\s\{Accuracy: White \d+%, Black 100%\} 0-1$/,
    ));

  it("adds nothing the second time, whatever the engine then says, but takes up new moves", () => {
    const once = annotated(game("1. e4 e5 *"), () => 0);
    assert.equal(
      annotated(once, (ply) => (ply % 2 ? -500 : 500)),
      once,
    );
    const longer = annotated(once.replace(/\*\s*$/, "2. Ke2 *"), (ply) => (ply === 3 ? -500 : 0));
    assert.match(longer, /Ke2 \$4\s\{\[%eval -5.00\]\}/);
    assert.deepEqual(longer.match(/White\s100%|Accuracy/g), ["Accuracy"]);
  });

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

  it("judges the move after a gap, once the gap is filled", () => {
    const gapped = "1. e4 e5 {[%eval 5.00]} {Accuracy: White 100%} *";
    assert.match(
      annotated(gapped, (ply) => (ply === 2 ? 500 : 0)),
      /e5 \$4/,
    );
  });

  it("keeps lines short, and their ends", () => {
    const text = annotated(
      game("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *").replaceAll("\n", "\r\n"),
      () => 0,
    );
    assert.deepEqual(
      text.split("\r\n").filter((line) => line.length > 79 || /[\r\n]/.test(line)),
      [],
    );
  });
});

describeCorpus("annotating public games", () => {
  for (const name of [...corpusFiles("clean"), ...corpusFiles("messy")].filter((name) =>
    /\.pgn$/i.test(name),
  ))
    it(`loses nothing that chessops reads, and leaves a sound game: ${name}`, () => {
      for (const text of corpusEntries(name).slice(0, 8)) {
        if ("reason" in gameTreeOf(analyzeGame(text, {}))) continue;
        const after = annotated(text, (ply) => (ply % 5 < 2 ? 200 : -200));
        const [old, now] = [text, after].map(readByChessops);
        for (const part of ["moves", "words", "glyphs"]) assert.deepEqual(lost(old[part], now[part]), []);
        assert.deepEqual(parsePgn(after)[0]?.headers, parsePgn(text)[0]?.headers);
        assert.equal(gameTreeOf(analyzeGame(after, {})).reason, undefined, after);
        assert.equal(
          annotated(after, () => 0),
          after,
        );
      }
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
