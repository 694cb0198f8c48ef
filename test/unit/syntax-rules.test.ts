import assert from "node:assert/strict";
import {
  expectChoice,
  expectClean,
  expectFinding,
  expectSafeFix,
  fixAll,
  game,
  rulesIn,
  split,
} from "../support/fixtures";

describe("good syntax", () => {
  const games = [
    "1 e4 {c} 1....e5 Nf3 2... Nc6 *",
    "1.e4 e5 *",
    "1. e4 () ({only words}) 1. ... e5 *",
    "1. e4 {a { b} e5 *",
    game("1. d4 {ended 0-1\n\n[%csl Rd4] [%clk\n0:02:41.3]} d5 *"),
    `%tool\n; games\n\n${game("1. e4 * {after}")}`,
  ];
  for (const text of games) it(`has no finding: ${JSON.stringify(text.slice(-40))}`, () => expectClean(text));
});

describe("unexpected-text", () => {
  it("is one finding for a run of words", () =>
    void expectFinding("1. e4 «best by test» e5 *", "unexpected-text"));
  it("does not blame the moves after a garbled one", () =>
    void expectFinding("1. e4 e5 2. «Nf» Nc6 3. Bb5 a6 *", "unexpected-text"));
  it("checks on where the numbers show that no move was lost", () =>
    assert.deepEqual(rulesIn("1. e4 wow e5 2. Ke3 *"), ["unexpected-text", "illegal-move"]));
  it("finds a result before the end", () =>
    void expectFinding("1. e4 e5 «1-0» 2. Nf3 *", "unexpected-text", /very end/));
  it("makes it a comment", () =>
    expectChoice("1. e4 best by test e5 *", /comment/, "1. e4 {best by test} e5 *"));
  it("removes it", () => expectChoice("1. e4, e5 *", /Remove/, "1. e4 e5 *"));
});

describe("text-outside-game", () => {
  it("comments out a title", () =>
    expectSafeFix(
      `Spring Open {2024\nRound 3\n\n${game("1. e4 *")}`,
      `; Spring Open {2024\n; Round 3\n\n${game("1. e4 *")}`,
    ));
  it("keeps a tag on the same line out of the comment", () =>
    expectSafeFix(`Title ${game("*")}`, `; Title\n ${game("*")}`));
});

describe("comments", () => {
  it("stops an unclosed one at the next game", () =>
    assert.deepEqual(rulesIn(game("1. e4 {oops e5 *") + game("1. d4 {fine} d4 *")), [
      "unclosed-comment",
      "illegal-move",
    ]));
  it("closes it where the moves resume", () =>
    expectChoice("1. e4 {good 1... e5 *", /after "\{good"/, "1. e4 {good} 1... e5 *"));
  it("does not also blame the variation that it hides the end of", () =>
    void expectFinding("1. e4 (1. d4 «{»solid) e5 *", "unclosed-comment"));
  it("finds swallowed moves, without a cascade", () =>
    void expectFinding("1. e4 «{good) e5 2. Nf3» {ok} Nc6 3. Bb5 a6 4. Ba4 *", "moves-in-comment"));
  it("closes it before the end of its variation", () =>
    expectChoice(
      "1. e4 (1. d4 {solid) e5 2. Nf3 {ok} *",
      /before the \)/,
      "1. e4 (1. d4 {solid}) e5 2. Nf3 {ok} *",
    ));
  it("mends the mistyped brace", () =>
    expectChoice("1. e4 {good) e5 2. Nf3 {ok} *", /Change \)/, "1. e4 {good} e5 2. Nf3 {ok} *"));
});

describe("variations", () => {
  it("blames the parenthesis, not the moves after it", () =>
    void expectFinding("1. e4 «(»1. d4 d5 1... e5 2. Nf3 *", "unbalanced-variation"));
  it("closes it where the moves stop fitting", () =>
    expectChoice("1. e4 (1. d4 d5 1... e5 *", /before 1\.\.\. e5/, "1. e4 (1. d4 d5) 1... e5 *"));
  it("opens it there too", () =>
    expectChoice("1. e4 1. d4 d5) 1... e5 *", /before 1\. d4/, "1. e4 (1. d4 d5) 1... e5 *"));
  it("moves a misplaced one", () => expectChoice("(1. d4) 1. e4! e5 *", /after e4/, "1. e4! (1. d4) e5 *"));
});

describe("files typed by hand", () => {
  for (const stray of [" ENG", ")", "\nfirst note\nsecond note"]) {
    it(`keeps a game whole around ${JSON.stringify(stray)} among its tags`, () => {
      expectFinding(game("1. e4 *").replace('[Site "?"]', `[Site "?"]${stray}`), "text-outside-game");
    });
  }
  for (const text of ["1) e4 e5 2) Nf3 Nc6 *\n", "l. e4 e5 2. Nf3 Nc6\n3. Bb5 a6 *\n"]) {
    it(`never comments out ${JSON.stringify(text)}`, () => assert.doesNotMatch(fixAll(text), /;/));
  }
  it("keeps two moves apart when a comma goes", () => expectChoice("1.e4,e5 *", /Remove/, "1.e4 e5 *"));
  it("turns a remark in parentheses into a comment", () =>
    expectChoice("1. e4 (a good move) e5 *", /comment/, "1. e4 {a good move} e5 *"));
  it("does not blame the move after 0-1 for 0-0", () =>
    void expectFinding("1. e4 e5 2. «0-1» Nf6 *", "unexpected-text"));
  it("does not take half of a tag's name for its value", () =>
    assert.match(fixAll("[White Elo 2000]\n"), /\[White Elo 2000\]/));
  it("knows a lone word of descriptive notation when it sees it", () =>
    void expectFinding("1. e4 e5 2. «N-B3» Nc6 *", "illegal-move", /descriptive/));
  it("starts a game at move 1 after a blank line", () =>
    assert.equal(split("1. e4 e5 2. Nf3\n\n1. d4 d5 *").length, 2));
});
