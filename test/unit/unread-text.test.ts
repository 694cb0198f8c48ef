import assert from "node:assert/strict";
import {
  expectChoice,
  expectClean,
  expectFinding,
  expectSafeFix,
  fixAll,
  from,
  game,
  rulesIn,
} from "../support/fixtures";

const PROMOTION = "7k/P7/8/8/8/8/8/K7 w - - 0 1";

describe("a semicolon", () => {
  for (const movetext of [
    "1. e4 e5«; 2. Nf3 Nc6; 3. Bb5 a6 1-0»",
    "1. e4 e5«; 2. Nf3 Nc6; 3. Bb5 a6»\n1-0",
    "1. e4 e5«; 2. Nf3 Nc6;»\n3. Bb5 a6 *",
    "1. e4 «; e5 2. Nf3»\nNc6 3. Bb5 *",
    "1. e4 e5 2. Nf3«; Nc6 3. Bb5»\na6 *",
    "1. e4 e5«; 1-0»",
    "1. e4 e5«; or c5. 2. Nf3 Nc6 3. Bb5»",
    "1. e4 e5 «; $1 {best} (1... c5) 2. Nf3 Nc6»\n*",
    "1. e4 (1. d4 d5«; 2. c4 e6»\n) e5 *",
  ])
    it(`hides the game in ${JSON.stringify(movetext)}`, () =>
      void expectFinding(game(movetext), "moves-in-comment", /semicolon/));

  for (const movetext of [
    "1. e4 e5 ; 2. f4 is the gambit\n2. Nf3 *",
    "1. e4 e5 ; 2. f4 exf4 3. Nf3\n2. Nf3 *",
    "1. e4 ; d4 c4\ne5 2. Nf3 *",
    "1. e4 e5 ; 2. f4 would be the gambit\n*",
    "1. e4 e5 ; 1... c5 2. Nf3\n*",
    "1. e4 e5 * ; 2. Nf3 Nc6",
    "1. e4 e5 2. Nf3 ; 2. f4 exf4 3. Nf3\nNc6 *",
    "1. e4 e5 ; stopped in view of 2. Nf3 Nc6 3. Bb5\n*",
    "1. e4 e5 * {resigns} ; :-}",
    "1. e4 {sad :-{ } e5 ; fine :-}\n2. Nf3 *",
    "; 1. d4 d5\n1. e4 e5 *",
  ])
    it(`starts a remark in ${JSON.stringify(movetext)}`, () => expectClean(game(movetext, { Result: "*" })));

  it("can be removed", () =>
    expectChoice("1. e4 e5; 2. Nf3 Nc6; 3. Bb5 1-0", /semicolons/, "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0"));
});

describe("numbers", () => {
  it("are moves in ICCF notation", () => {
    expectSafeFix(
      "1. 5254 5755 2. 7163 2836 3. 6134 7866 4. 5171 *",
      "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O *",
    );
    expectSafeFix(from(PROMOTION, "1. 17184 *"), from(PROMOTION, "1. a8=N *"));
    assert.match(fixAll("1. 5254 5755 *\n"), /^1\. e4 e5 \*/m);
  });
  it("can be illegal there", () => void expectFinding("1. «5255» *", "illegal-move"));
  it("are no moves in any other game", () =>
    void expectFinding("1. e4 e5 2. Nf3 «2836» *", "unexpected-text"));
  it("are reported where they number nothing", () => {
    expectFinding("1. e4 e5 «1990» 2. Nf3 *", "wrong-move-number");
    expectFinding("1. «18» 19 *", "wrong-move-number");
  });
  it("may be spare", () => expectClean("1. e4 e5 2. {thinks} 2. Nf3 (1...) Nc6 3 *"));
});

describe("coordinates", () => {
  it("from the b-file are no bishop's", () => {
    expectSafeFix("1. d2d4 d7d5 2. b1d2 B8-D7 *", "1. d4 d5 2. Nd2 Nd7 *");
    for (const move of ["b1e3", "b1-e3", "B1E3"]) expectFinding(`1. d4 d5 2. «${move}» *`, "illegal-move");
  });
});

describe("other spellings", () => {
  for (const [before, after] of [
    ["1. e4 e5 2. Qh5 Nc6 (2... --- 3. Qxe5+) *", "1. e4 e5 2. Qh5 Nc6 (2... -- 3. Qxe5+) *"],
    ["1. e4 D e5 2. Nf3 D *", "1. e4 $201 e5 2. Nf3 $201 *"],
    ["1. f3 e5 2. g4 Qh4+# 0-1", "1. f3 e5 2. g4 Qh4# 0-1"],
    ["1. f3 e5 2. g4 Qh4## 0-1", "1. f3 e5 2. g4 Qh4# 0-1"],
    ...["a8+=Q", "a8+Q"].map((move) => [from(PROMOTION, `1. ${move} *`), from(PROMOTION, "1. a8=Q+ *")]),
    ["1.e4e5 2.Nf3Nc6 *", "1.e4 e5 2.Nf3 Nc6 *"],
    ["1.e4e52.Nf3d63.Bc4Nf64.O-OBe7 *", "1.e4 e5 2.Nf3 d6 3.Bc4 Nf6 4.O-O Be7 *"],
    ["1. e4 e5 2. bc4 nf6 *", "1. e4 e5 2. Bc4 Nf6 *"],
    [game("1. e4 1-0", { Result: "" }), "1. e4 1-0"],
    [from(`${PROMOTION}\r`, "*"), from(PROMOTION, "*")],
    [game("*").replace("[Site", "{Site"), "*"],
  ])
    it(`reads ${JSON.stringify(before.trim().slice(-30))}`, () => expectSafeFix(before, after));

  it("does not part an illegal move in coordinates", () =>
    assert.equal(rulesIn("1. e2e4 e7e5 2. d4d5 g8f6 3. g1f3 *").at(-1), "illegal-move"));

  it("does not part one at the end of a line, even once the others are respelled", () => {
    for (const movetext of ["1. e2e4 e7e5 2. d3d5 *", "1. e4 e5 2. Nf3 (2. d3d5) Nc6 *"])
      assert.match(fixAll(game(movetext)), /d3d5/);
  });

  for (const forfeit of ["+/-", "-:+", "1F-0F", "-/-"])
    it(`knows the forfeit ${forfeit}`, () =>
      assert.deepEqual(rulesIn(game(forfeit, { Result: forfeit })), [
        "nonstandard-result",
        "nonstandard-result",
      ]));
  it("takes the same sign after moves for an evaluation", () =>
    assert.deepEqual(rulesIn(game("1. e4 +/-", { Result: "1-0" })).sort(), [
      "missing-result",
      "nonstandard-symbol",
    ]));
});

describe("the first cause", () => {
  it("is a nested brace", () => {
    expectFinding("1. e4 {outer {inner} «Nf3 {more} 1-0 tail}» e5 *", "unexpected-text", /nest/);
    expectChoice("1. e4 {a {b} c} e5 *", /one comment/, "1. e4 {a (b) c} e5 *");
  });
  it("is an escaped brace", () => void expectFinding("{a\\}«ef}» 1. e4 *", "unexpected-text", /backslash/));
  it("is a lost brace, though the comment starts with moves", () => {
    expectFinding("1. e4 e5 2. Nf3 Qh5 «is bad (see 1. d4) here}» Nc6 *", "unexpected-text", /no \{/);
    expectChoice("1. e4 good, as 1. d4 is} e5 *", /comment/, "1. e4 {good, as 1. d4 is} e5 *");
  });
  it("is a tail without its game", () =>
    void expectFinding(
      `${game("1. e4 e5 2. Nf3 Nc6 3. Bb5 *")}«Nc6» 3. Bb5 *\n`,
      "missing-fen",
      /middle of a game/,
    ));
  it("is castling written as a king's move", () => {
    const [opening, castled] = ["1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4.", "O-O *"];
    expectFinding(`${opening} «Kg1» *`, "illegal-move", /O-O\./);
    expectChoice(`${opening} Kg1 *`, /O-O/, `${opening} ${castled}`);
    expectFinding("1. e4 e5 2. d3 «Kc8» *", "illegal-move", /O-O-O/);
  });
  it("is the FEN's side to move", () => {
    const position = (turn) => from(`4k3/8/8/8/1P6/8/8/4K3 ${turn} - - 0 1`, "1. b5 Kd7 *");
    expectFinding(position("b"), "illegal-move", /FEN gives Black the move/);
    expectChoice(position("b"), /Give White/, position("w"));
  });
});
