import assert from "node:assert/strict";
import { languageNamed, LANGUAGES } from "../../server/src/chess/notation/languages";
import { ROLE_LETTERS } from "../../server/src/chess/piece";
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

const ITALIAN = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";
const PROMOTION = "8/P7/7k/8/8/8/8/K7 w - - 0 1";
const HINTS = { skipsHints: false };

describe("nonstandard-move", () => {
  const respellings = [
    ...["0-0", "o-o", "O–O", "e1g1", "Ke1-g1", "OO"].map((move) => [
      `${ITALIAN} 4. ${move} *`,
      `${ITALIAN} 4. O-O *`,
    ]),
    ...[
      "B:f7+",
      "Bf7:+",
      "Bc4:f7+",
      "B×f7+",
      "c4f7",
      "♗xf7+",
      "bxf7+",
      "B x f7+",
      "Bxf7 +",
      "Bxf7++",
      "BXF7+",
    ].map((move) => [`${ITALIAN} 4. ${move} *`, `${ITALIAN} 4. Bxf7+ *`]),
    ...["Ng1-f3", "nf3", "N f3", "g1-f3"].map((move) => [`1. ${move} *`, "1. Nf3 *"]),
    ...["ed5", "ed", "exd", "e4xd5", "e:d5", "Pxd5", "e x d5"].map((move) => [
      `1. e4 d5 2. ${move} *`,
      "1. e4 d5 2. exd5 *",
    ]),
    ...["exd6 e.p.", "exd6ep", "d6ep.", "exd6(e.p.)"].map((move) => [
      `1. e4 a6 2. e5 d5 3. ${move} *`,
      "1. e4 a6 2. e5 d5 3. exd6 *",
    ]),
    ...["a8Q", "a8(Q)", "a8/Q", "a7a8q", "a8=D", "a8♕"].map((move) => [
      from(PROMOTION, `1. ${move} *`),
      from(PROMOTION, "1. a8=Q *"),
    ]),
    ["1. Pe4 *", "1. e4 *"],
  ];
  for (const [before, after] of respellings)
    it(`respells ${before.trim().slice(-18)}`, () => expectSafeFix(before, after));

  const ALL_PIECES = `${ITALIAN} 4. Qe2 Qe7 5. Rg1 Kd8 6. Bb5 Nf6 *`;
  for (const { name, roles } of LANGUAGES) {
    it(`reads ${name}`, () => {
      const letterOf = (english) => [...roles].find(([, role]) => ROLE_LETTERS[role] === english)[0];
      assert.equal(fixAll(game(ALL_PIECES.replace(/[NBRQK]/g, letterOf))), game(ALL_PIECES));
    });
  }

  it("never reads an illegal Bc4 as a German pawn move", () =>
    void expectFinding("1. «Bc4» *", "illegal-move"));
  it("keeps an English game English past one foreign letter", () =>
    void expectFinding("1. e4 e5 2. «Sf3» Nc6 3. Bb5 Nf6 *", "illegal-move", /S is not a piece letter/));
  it("checks on in the language", () => assert.equal(rulesIn("1. Sf3 Sf6 2. Lc4 *").at(-1), "illegal-move"));
  it("does not translate half a game unasked", () =>
    assert.match(fixAll(game("1. Sf3 Sf6 2. Lc4 *")), /Sf3/));
  it("asks where languages disagree", () => {
    expectChoice("1. e4 e5 2. Se2 *", /Czech/, "1. e4 e5 2. Be2 *");
    expectChoice("1. Pf3 *", /Dutch/, "1. Nf3 *");
  });
  it("follows the setting, and still reads what it has fixed", () => {
    expectSafeFix("1. e4 e5 2. Se2 *", "1. e4 e5 2. Ne2 *", { pieceLetters: languageNamed("de") });
    expectSafeFix("1. e4 e5 2. Re2 *", "1. e4 e5 2. Ke2 *", { pieceLetters: languageNamed("French") });
    for (const [text, code, type] of [
      [game("1. e4 e5 2. Bc4 Bc5 *"), "de", "pgn"],
      ["4k3/8/8/8/8/8/4P1B1/4K3 w - - bm Be4;", "de", "epd"],
      ["r6k/8/8/8/8/8/8/4K3 b - - bm Rg8;", "fr", "epd"],
    ]) {
      const settings = { pieceLetters: languageNamed(code), type };
      assert.equal(fixAll(text, settings), text);
      assert.deepEqual(rulesIn(text, settings), code === "fr" ? ["nonstandard-move"] : []);
    }
  });
  it("does not turn a rook into a king by fixing twice", () => {
    const text = from("7k/8/8/8/8/8/8/R3K3 w - - 0 1", "1. Td1 *");
    assert.equal(fixAll(text, { pieceLetters: languageNamed("fr") }), text);
  });
  it("reads a piece that goes to the file of its own letter", () => {
    assert.match(fixAll("1. e4 e5 2. Bc4 d6 3. bb3 *"), /3\. Bb3 /);
    assert.match(fixAll("1. e4 e5 2. Sf3 d6 3. Lc4 h6 4. De2 a6 5. dd3 *"), /5\. Qd3 /);
  });
  it("does not choose between a bishop and the b-pawn", () =>
    void expectFinding(from("7k/8/8/8/2p5/1P1B4/8/K7 w - - 0 1", "1. «bc4» *"), "ambiguous-move"));
});

describe("marks and numbers", () => {
  it("finds a false check", () => void expectFinding("1. «e4+» *", "false-move-mark", /no check/));
  it("finds a false capture", () => expectChoice("1. Nxf3 *", /Nf3/, "1. Nf3 *"));
  it("finds a false mate", () =>
    void expectFinding("1. e4 f5 2. «Qh5#» g6 *", "false-move-mark", /not mate/));
  it("completes imprecise moves", () =>
    expectSafeFix("1. f3 e5 2. g4 Qdh4+ 0-1", "1. f3 e5 2. g4 Qh4# 0-1", HINTS));
  it("leaves them where a slip may have changed the position", () =>
    assert.match(fixAll(game("1. Ngf3 e5 2. Ne5 Ke5 *"), HINTS), /Ngf3 e5 2. Ne5/));
  it("renumbers a run, with its variations", () =>
    expectChoice(
      "1. e4 e5 3. Nf3 (3. f4) 3... Nc6 4. Bb5 *",
      /Renumber/,
      "1. e4 e5 2. Nf3 (2. f4) 2... Nc6 3. Bb5 *",
    ));
  it("reports that run once", () =>
    void expectFinding("1. e4 e5 «3.» Nf3 (3. f4) Nc6 4. Bb5 *", "wrong-move-number"));
  it("allows a null move only in a variation", () =>
    void expectFinding("1. d4 d5 (1... Z0 2. e4) 2. «--» c5 *", "null-move"));
});

describe("symbols", () => {
  it("become NAGs and ASCII", () =>
    expectSafeFix(
      "1. e4± 1…e5\u00a02. Nf3 +- Nc6∞ 3. Bb5N *",
      "1. e4 $16 1...e5 2. Nf3 $18 Nc6 $13 3. Bb5 $146 *",
    ));
  it("are not fixed unasked where the plus may be a check", () =>
    expectChoice("1. e4 f5 2. Qh5+= *", /\$14/, "1. e4 f5 2. Qh5+ $14 *"));
  it("include numbers with a parenthesis", () => expectSafeFix("1) e4 e5 2) Nf3 *", "1. e4 e5 2. Nf3 *"));
  it("include a no-break space before a tag", () => expectSafeFix(`\u00a0${game("*")}`, ` ${game("*")}`));
  it("end at $255", () => void expectFinding("1. e4 $255 «$256» *", "invalid-nag"));
  it("allow the commands that programs write", () =>
    expectClean(
      "1. e4 {[%clk 0:02:41.3] [%emt 0.5] [%eval -#3,12] [%eval #-2] [%cal Ge2e4, Rd8h4] [%mine ?]} *",
      HINTS,
    ));
  it("flag a square that is not there", () =>
    void expectFinding("1. e4 {«[%csl Gi9]»} *", "invalid-command", /squares/, HINTS));
});

describe("look-alikes", () => {
  it("blames a stray letter, not the English before it", () =>
    void expectFinding("1. d4 Nf6 2. c4 e6 3. Nc3 «Dd5» *", "illegal-move"));
  for (const title of ["Sicilian 6.Bg5 e6 7.f4 Qb6", "1.e4 repertoire for White"]) {
    it(`takes ${title} for a title`, () =>
      void expectFinding(`${game("1. e4 *")}«${title}»\n\n${game("1. d4 *")}`, "text-outside-game"));
  }
  for (const tag of ['[White "w" Black "b"]', "[My Tag foo]", "[Foo-Bar baz]", '[Date "2010/11"]']) {
    it(`does not guess at ${tag}`, () => assert.ok(fixAll(`${tag}\n`).includes(tag)));
  }
  it("closes a tag that runs into the next", () =>
    assert.match(fixAll('[White "w"[Black "b"]\n'), /\[White "w"\]\[Black "b"\]/));
  it("keeps a game whole past a repeated tag", () =>
    void expectFinding(game('[Result "*"]\n\n1. e4 *'), "duplicate-tag"));
  it("does not take a forfeit for an evaluation", () => assert.doesNotMatch(fixAll(game("+/-")), /\$/));
  it("reads signs glued to moves", () =>
    expectSafeFix("1. e4N e5 (⌓1... c5) 2. d4±d6 *", "1. e4 $146 e5 ($142 1... c5) 2. d4 $16 d6 *"));
  it("reads a promotion after a space", () =>
    expectSafeFix(from(PROMOTION, "1. a8 Q *"), from(PROMOTION, "1. a8=Q *")));
});
