import assert from "node:assert/strict";
import { writeFen } from "../../server/src/chess/fen/fen";
import { analyzeGame } from "../../server/src/game/game";
import { repairsFor } from "../../server/src/repair/repairs";
import { sceneAt } from "../../server/src/scene/scene-at";
import { applyEdits } from "../../server/src/text/span";
import { expectChoice, expectClean, expectFinding, findings, from, game, rulesIn } from "../support/fixtures";

const OPERA =
  "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 " +
  "11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";

function repairsOf(movetext) {
  const text = game(movetext);
  const finding = findings(text).find(({ rule }) => /^(illegal|ambiguous)-move$/.test(rule));
  return repairsFor(analyzeGame(text, {}), finding).map((fix) => ({
    ...fix,
    text: applyEdits(text, fix.edits),
  }));
}

describe("scoresheet repair", () => {
  const slips = [
    ["7. Qb3", "7. Qc3", /^Change 7\. Qc3 to 7\. Qb3 \(the rest of the game becomes legal\)$/],
    ["6. Bc4", "6. Nc4", /6\. Bc4/],
    ["c6 9.", "f3 9.", /8\.\.\. c6/],
    ["Nbd7", "Nfd7", /11\.\.\. Nbd7/],
    ["Nbd7", "Nd7", /11\.\.\. Nbd7/],
    ["O-O-O", "O-O", /12\. O-O-O/],
    ["9. Bg5", "9. Bg9", /9\. Bg5/],
    ["4. dxe5 Bxf3 5. Qxf3", "4. Qxf3 Bxf3 5. dxe5", /^Swap 4\. Qxf3 and 5\. dxe5/],
    ["8. Nc3 c6", "8. Nc3", /^Insert 8\.\.\. c6/],
    ["8. Nc3 c6 ", "", /^Insert 8\. Nc3 c6/],
    ["Qe7", "Qe7 Qe7", /^Remove/],
    ["8. Nc3 c6", "8. Nc3 c6 8. Nc3 c6", /^Remove/],
    ["Rd8# ", "Rd8# Ke5 18. Ke4 ", /kings were put in the centre/],
  ];
  for (const [truth, slip, title] of slips) {
    it(`mends "${slip}" for "${truth}"`, () => {
      const [best] = repairsOf(OPERA.replace(truth, slip));
      assert.match(best.title, title);
      assert.deepEqual([best.text, best.isSafe], [game(OPERA), false]);
    });
  }

  it("finds a piece put on the wrong square altogether", () => {
    assert.match(
      repairsOf("1. e4 e5 2. Nf3 Nc6 3. Bc4 a6 4. d3 d6 5. Bxc6+ bxc6 *")[0].title,
      /^Change 3\. Bc4 to 3\. Bb5/,
    );
  });

  it("finds the first slip past a second", () => {
    assert.match(
      repairsOf(OPERA.replace("e4 e5", "e4 e6").replace("Qb8+", "Qa8+"))[0].title,
      /1\.\.\. e6 to 1\.\.\. e5 \(\d+ more half-moves become legal\)/,
    );
  });
  const annotated = {
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ke4 {[%clk 0:01:00]} Ke5 $1 *": "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *",
    "1. e4 e5 2. Nf3 Nc6 3. Nf3 Nc6 4. Bb5 (4. Bc4 Bc5) 4... a6 5. Ba4 *":
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Bc4 Bc5) 3... a6 4. Ba4 *",
    "1. e4 e5 2. Nf3 Nc6 3. O-O!! Bc5 4. Bc4? Nf6 5. Bxf7+ *":
      "1. e4 e5 2. Nf3 Nc6 3. Bc4? Bc5 4. O-O!! Nf6 5. Bxf7+ *",
    "1. e4 e5 2. Nf3 3. {pin} Bb5 a6 4. Bxc6 dxc6 *": "1. e4 e5 2. Nf3 Nc6 3. {pin} Bb5 a6 4. Bxc6 dxc6 *",
  };
  for (const [before, after] of Object.entries(annotated))
    it(`minds the notes in ${before}`, () => assert.equal(repairsOf(before)[0].text, game(after)));
  it("offers each text once", () => {
    const texts = repairsOf("1. e4 e5 2. Nf3 Nc6 2. Nf3 Nc6 3. Bb5 a6 *").map(({ text }) => text);
    assert.deepEqual(texts, [...new Set(texts)]);
  });
  it("does not mend a variation first at the cost of the main line", () => {
    const repairs = repairsOf("1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Nd5 Nf6 4. Nxf6+) 3... a6 4. Nxe5 *");
    for (const { title } of repairs.filter(({ text }) => text.includes("2. Nc3")))
      assert.match(title, /another line/);
    assert.match(repairs[0].text, /2\. Nf3/);
  });
  it("keeps the comment of a move that it removes", () =>
    assert.match(repairsOf("1. e4 e5 e5 {note} 2. Nf3 Nc6 *")[0].text, /1\. e4 e5 \{note\} 2\. Nf3/));
  it("looks back from a variation into the line that it comes from", () => {
    assert.match(
      repairsOf("1. e4 d6 2. c3 (2. exd5 Qxd5 3. Nc3) *")[0].title,
      /1\.\.\. d6 to 1\.\.\. d5 \(the rest of the variation/,
    );
  });
  it("writes in the game's own letters", () =>
    assert.match(
      repairsOf("1. e4 e5 2. Sf4 Sc6 3. Lb5 Dd7 4. Sxe5 *")
        .map(({ title }) => title)
        .join(),
      /to 2\. Sf3/,
    ));
});

describe("an illegal move that stands", () => {
  const HINTS = { skipsHints: false };
  const fenAtEnd = (text) => writeFen(sceneAt(analyzeGame(text, {}), text.length).diagram.position);
  const PIN = "1. d4 e6 2. Nc3 Bb4 3. Ne4";

  it("is marked on request", () => expectChoice(`${PIN}! *`, /^Keep as played$/, `${PIN}! {[%illegal]} *`));
  it("gets a hint, and checking goes on", () => {
    expectFinding(`${PIN} {[%illegal]} d5 4. c3 *`, "kept-illegal-move", /pinned/, HINTS);
    assert.deepEqual(rulesIn(`${PIN} {[%illegal]} d5 4. a3 *`), ["illegal-move"]);
  });
  it("asks for the origin where that is unclear", () => {
    expectChoice("1. Nf4 *", /from g1/, "1. Nf4 {[%illegal g1]} *");
    expectChoice("1. Nf4 {[%illegal]} *", /from b1/, "1. Nf4 {[%illegal b1]} *");
    assert.match(fenAtEnd("1. Nf4 {[%illegal g1]} *"), /5N2\/8\/PPPPPPPP\/RNBQKB1R b/);
  });
  it("can be a castling without the right, or a late en passant", () => {
    assert.match(fenAtEnd(from("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "1. O-O {[%illegal]} *")), /5RK1 b/);
    assert.match(fenAtEnd("1. e4 a6 2. e5 d5 3. h3 h6 4. exd6 {[%illegal]} *"), /p2P3p\/8\//);
  });
  it("cannot land on its own piece", () =>
    assert.deepEqual(rulesIn("1. Nd2 {[%illegal]} *"), ["illegal-move"]));
  it("cannot make a second king", () =>
    assert.deepEqual(rulesIn("1. a5=K {[%illegal]} *"), ["illegal-move"]));
  it("needs no marker if it is legal", () => expectClean("1. e4 {[%illegal]} *", HINTS));
});
