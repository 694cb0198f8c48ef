import { parsePgn } from "chessops/pgn";
import fc from "fast-check";
import assert from "node:assert/strict";
import { formatGame } from "../../server/src/format/format-game";
import { Linter } from "../../server/src/lint/linter";
import { pgnSoup, runs, SEED } from "../support/arbitraries";
import { corpusEntries, corpusFiles, describeCorpus } from "../support/corpus";
import { expectChoice, expectClean, expectSafeFix, fixAll, from, game, split } from "../support/fixtures";

const STRICT = { preset: "strict" };
const format = (text, settings = STRICT) =>
  split(text)
    .map((entry) => formatGame(entry, settings, "\n"))
    .join("");

/** The fixes alone and the formatter alone both give this. */
function expectExport(before, after) {
  expectSafeFix(before, after, STRICT);
  assert.equal(format(before), after);
  assert.equal(format(after), after);
}

/** What chessops reads, without check signs or the number that it takes for a part of 1e4. */
function readByChessops(text) {
  const words = (comments = []) => comments.join(" ").split(/\s+/).filter(Boolean);
  const movesOf = ({ children }, depth) =>
    children.flatMap((child) => {
      const { san, nags, comments, startingComments } = child.data;
      const move = [depth, san.replace(/^\d|[+#]$/g, ""), nags, words(startingComments), words(comments)];
      return [move, ...movesOf(child, depth + 1)];
    });
  return parsePgn(text).map(({ headers, comments, moves }) => ({
    tags: Object.fromEntries(headers),
    comments: words(comments),
    moves: movesOf(moves, 0),
  }));
}

describe("the export format", () => {
  for (const [before, after] of [
    ["1. e4! e5?! 2. Nf3!!Nc6 *", "1. e4 $1 1... e5 $6 2. Nf3 $3 2... Nc6 *"],
    ["1.e4 $1 e5 Nf3 2...Nc6 *", "1. e4 $1 1... e5 2. Nf3 Nc6 *"],
    [
      "1 e4 (1 . d4 d5?) e5 2. {a} Nf3 {b} 2. ... Nc6 *",
      "1. e4 (1. d4 d5 $2) 1... e5 {a} 2. Nf3 {b} 2... Nc6 *",
    ],
    ["1. e4\te5  {a\tb} *", "1. e4 e5 {a b} *"],
  ])
    it(`writes ${after}`, () => expectExport(game(before), game(after)));

  it("numbers a first move of Black", () => {
    const [FEN, SetUp] = ["4k3/8/8/8/8/8/4P3/4K3 b - - 0 9", "1"];
    expectExport(from(FEN, "Kd7 e4 *"), game("9... Kd7 10. e4 *", { FEN, SetUp }));
  });

  it("puts the other tags in ASCII order", () =>
    expectExport(
      game("1. e4 *", { zone: "a", EventDate: "2024.03.01", ECO: "B00", Annotator: "C" }),
      game("1. e4 *", { Annotator: "C", ECO: "B00", EventDate: "2024.03.01", zone: "a" }),
    ));

  it("gives each tag a line, and ends both sections with an empty one", () => {
    const text = game("1. e4 *");
    expectExport(text.replaceAll("\n", " ").replace("[Site ", "[ Site\t") + "\n", text);
    expectExport(text.replace("\n\n", "\n").replace("\n[Date", "\n\n  [Date") + "\n", text);
  });

  it("keeps the line ends", () => {
    const [before, after] = ["1. e4!  *", "1. e4 $1 *"].map((moves) => game(moves).replaceAll("\n", "\r\n"));
    expectExport(before, after);
  });

  it("fills a line to its last token", () =>
    assert.match(format(game(`${"Nf3 Nf6 Ng1 Ng8 ".repeat(3)}e4 e5 d4 *`)), / e5 8\.\nd4 \*/));
  it("breaks no command", () =>
    assert.match(fixAll(game(`1. e4 {${"word ".repeat(13)}[%clk 0:01:00]} *`), STRICT), /\[%clk 0:01:00\]/));
  it("writes exact SAN, though hints are skipped", () =>
    expectSafeFix("1. e4 f6 2. Qh5 g6 3. Ngf3 *", "1. e4 f6 2. Qh5+ g6 3. Nf3 *", STRICT));
  it("asks before it moves a comment", () =>
    expectChoice("1. e4 * {left}", /Move/, "1. e4 {left} *", STRICT));

  it("keeps a tag with its remark", () => {
    const text = game("1. e4 *", { Source: "a", ECO: "B00" }).replace('"B00"]', '"B00"] ; by hand');
    assert.deepEqual([fixAll(text, STRICT), format(text)], [text, text]);
  });
  it("keeps numbers that show a slip", () => {
    for (const text of [game("1. e4 e5 3. Nf3 3... Nc6 *"), game("1. e4 e5 2... Nf3 *")])
      assert.equal(fixAll(text, STRICT), text);
  });
  it("takes no unknown move for a suffix", () => {
    const text = game("1. d4 ... ? *");
    assert.deepEqual([fixAll(text, STRICT), format(text)], [text, text]);
  });
  it("leaves a second suffix for the user", () => {
    const [before, after] = [game("1. d4! ? *"), game("1. d4 $1 ? *")];
    assert.deepEqual([fixAll(before, STRICT), format(before), format(after)], [after, after, after]);
  });
  it("leaves the work of a rule that is off", () => {
    const text = game("1. e4 e5! *", { Source: "a", ECO: "B00" });
    assert.equal(format(text, { ...STRICT, rules: { "tag-order": "off", "move-suffix": "off" } }), text);
  });
  it("allows the indented style", () =>
    expectClean(
      format(game("e4 e5 (c5 Nf3 (c3) d6) Nf3 *"), { ...STRICT, formatStyle: "indented" }),
      STRICT,
    ));
  it("is checked in games that could be scanned", () =>
    assert.deepEqual(
      new Linter(STRICT).lintText("pgn", game("1. e4! e5 *")).findings.map(({ rule }) => rule),
      ["move-suffix", "move-number-format"],
    ));

  const SOUND = game("1.e4!  {a\tb} e5 $1 (1... c5?! 2. Nf3 ; b\n(2. c3 d5)) Nf3!? 2...Nc6\t3. Bb5 a6 1-0", {
    Source: "s",
    ECO: "C60",
  });
  const damaged = fc
    .tuple(fc.nat(SOUND.length), fc.nat(3), pgnSoup(1))
    .map(([at, length, insert]) => SOUND.slice(0, at) + insert + SOUND.slice(at + length));

  it("is reached in one run, on damaged games too", () => {
    const property = fc.property(damaged, (text) => assert.equal(format(format(text)), format(text)));
    fc.assert(property, { seed: SEED, numRuns: runs(1000) });
  });

  it("changes nothing that chessops reads, whichever character of the moves is lost", () => {
    const OWN = ["tag-order", "move-suffix", "move-number-format", "export-layout", "line-length"];
    const linter = new Linter(STRICT);
    const others = (text) =>
      split(text)
        .flatMap((entry) => linter.lintText("pgn", entry).findings)
        .filter(({ rule }) => !OWN.includes(rule));
    for (let at = SOUND.indexOf("1.e4"); at < SOUND.length; at++) {
      const text = SOUND.slice(0, at) + SOUND.slice(at + 1);
      // chessops takes c3d5 for one move, and so gains one when the space comes back.
      if (text.includes("c3d5")) continue;
      const rules = Object.fromEntries(others(text).map(({ rule }) => [rule, "off"]));
      for (const written of [format(text), fixAll(text, { ...STRICT, rules })])
        assert.deepEqual(readByChessops(written), readByChessops(text), text);
    }
  });
});

describeCorpus("the export format of the corpus", () => {
  for (const name of corpusFiles("clean"))
    it(`reads the same to chessops: ${name}`, () => {
      const text = corpusEntries(name).slice(0, 15).join("");
      const formatted = format(text);
      assert.deepEqual(readByChessops(formatted), readByChessops(text));
      assert.equal(format(formatted), formatted);
    });
});
