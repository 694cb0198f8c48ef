import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { runs, SEED } from "../support/arbitraries";
import { openBoard } from "../support/board";
import { corpusGames, describeCorpus } from "../support/corpus";
import { from, game } from "../support/fixtures";
import { seeded } from "../support/games";
import { notesByPosition } from "../support/other-reader";

/** The text on one line, with § for each game's tags. */
const movesOf = (text) =>
  text
    .replace(/(?:^\[.*\]\|?\r?\n)+/gm, (tags) => (tags.includes("|") ? "§| " : "§ "))
    .replace(/\s+/g, " ")
    .trim();

/** Each row is a text, the keys, the moves afterwards, and a pattern for any refusal. */
function itTypes(rows) {
  for (const [before, keys, expected, refusal] of rows)
    it(`${keys} in ${JSON.stringify(before.slice(-50))}`, () => {
      const board = openBoard(before).type(keys);
      assert.match(board.refusal ?? board.box.trim(), refusal ?? /^$/);
      assert.equal(movesOf(board.marked()), expected);
    });
}

const VARIATIONS = [
  "1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3",
  "e4 e5(c5 Nf3(c3)d6)(e6)Nf3",
  "1.e4 e5 ( 1...c5 2.Nf3 ( 2.c3 ) 2...d6 ) ( 1. ... e6 ) 2.Nf3",
];
const ANNOTATED = [
  "{Start} 1. e4! {Best (by test)} e5 ({Also good is} 1... c5 $1 2. Nf3 (2. c3 d5 (2... Nf6))) {Back} 2. Nf3 $14",
  "1. e4 e5 (1... c5 (1... e6 2. d4) 2. Nf3) 2. Nf3 (2. Nf3 Nc6)",
  "1. e4 (1. d4 d5) (1. d4 Nf6) 1... e5 {[%clk 0:01:00]} {[%eval 0.2] Solid} ($142 {Sharper} 1... c5)",
];

describe("typing at the board", () => {
  describe("takes one finished unit", () => {
    for (const [text, taken] of [
      ["e4", 0],
      [" e4  e5 ", 5],
      ["1.", 0],
      ["1.e", 2],
      ["e4!", 2],
      ["{a b", 0],
      ["{a b}e4", 5],
      ["  ", 0],
    ])
      it(`of ${JSON.stringify(text)}`, () => {
        const result = openBoard("").act({ type: "enter", text });
        assert.equal(result.taken ?? 0, taken);
        if (taken === 0) assert.deepEqual(result.edits, []);
      });

    it("and stays on an illegal move while its number is typed", () => {
      const board = openBoard("1. e4 e5 2. Nf4| Nc6 *");
      for (const text of ["2. Nf3 ", "Nf3 "]) board.act({ type: "enter", text, replaces: 2 });
      assert.equal(board.marked(), "1. e4 e5 2. Nf3| Nc6 *");
    });

    itTypes([
      ["|*", "1 e4 ... e5 2.Nf3± Nc6+-", "1. e4 e5 2. Nf3 $16 Nc6| $18 *"],
      ["|*", "e4(=) a6 (=) e5 d5 exd6(ep) (e.p.)", "1. e4 a6 2. e5 d5 3. exd6| *"],
      [from("8/P7/7k/8/8/8/8/K7 w - - 0 1", "|*"), "a8(Q) (a8(R))", "§ 1. a8=Q (1. a8=R)| *"],
    ]);
  });

  describe("after a result", () => {
    itTypes([
      ["", "e4 e5 1-0 d4 d5 0-1", "§ 1. e4 e5 1-0 § 1. d4 d5 0-1|"],
      ["", "1. e4 e5 1-0 1. d4", "§ 1. e4 e5 1-0 § 1. d4| *"],
      ["", "1. e4 1-0 1. d4", "§ 1. e4 1-0 § 1. d4| *"],
      ["", "e4 e5 1-0 {Resigns} ? 0-1 Nf3", "§ 1. e4 e5 $2 {Resigns} 0-1 § 1. Nf3| *"],
      ["", "f3 e5 g4 Qh4# d4", "§ 1. f3 e5 2. g4 Qh4# 0-1 § 1. d4| *"],
      ["", "f3 e5 g4 Qh4#0-1 {Mate} 1. d4", "§ 1. f3 e5 2. g4 Qh4# {Mate} 0-1 § 1. d4| *"],
      ["", "f3 e5 g4 Qh4# (d5 a3) 0-1", "§ 1. f3 e5 2. g4 Qh4# (2... d5 3. a3) 0-1|"],
      ["", "e4 1-0 e5", "§ 1. e4 1-0|", /^This game is over.* 1\. e5 is illegal/],
      ["", "e4 e5 1-0 2. Nf3", "§ 1. e4 e5 1-0|", /^This game is over.* next move is 1\./],
      ["", "e4 e5 1-0 (c5) d4", "§ 1. e4 e5 1-0|", /comes before the result/],
      ["", "1-0 e4 e5", "§ 1. e4 e5| 1-0"],
      ["", "e4 e5 * 1. d4", "§ 1. e4 e5 * § 1. d4| *"],
      ["1. e4 *|", "e5", "1. e4 e5| *"],
      ['[Result "1-0"]\n\n1-0\n|', "1. e4 e5 2. Nf3", "§ 1. e4 e5 2. Nf3| 1-0"],
      ["1. e4 e5| 1-0", "Nf3", "1. e4 e5 2. Nf3| 1-0"],
      [game("1. e4 1-0|") + game("1. c4 *"), "d4", "§ 1. e4 1-0 § 1. d4| * § 1. c4 *"],
    ]);

    it("starts a game of the same event, with the file's line ends", () => {
      const { text } = openBoard(game("|*").replaceAll("\n", "\r\n")).type("e4 e5 1-0 d4 d5 0-1");
      assert.deepEqual(
        parsePgn(text).map(({ headers, moves }) => [
          headers.get("Event"),
          headers.get("Result"),
          [...moves.mainline()].map(({ san }) => san).join(" "),
        ]),
        [
          ["Club night", "1-0", "e4 e5"],
          ["Club night", "0-1", "d4 d5"],
        ],
      );
      assert.doesNotMatch(text, /(?<!\r)\n/);
    });

    it("keeps the game finished through other gestures", () => {
      const board = openBoard(game("1. e4| *"));
      board.act({ type: "result", result: "1-0" });
      board.act({ type: "comment", text: "Flag" });
      board.act({ type: "tags", values: { Round: "2" } });
      assert.equal(movesOf(board.type("d4").text), "§ 1. e4 {Flag} 1-0 § 1. d4 *");
    });

    it("makes a dragged move a variation", () => {
      for (const before of ["1. e4 e5 1-0|", "1. e4 e5 (1... e5 2. Nf3) 1-0|"]) {
        const board = openBoard(before);
        for (const san of ["Nf3", "Nc6"]) board.act({ type: "play", san });
        assert.equal(board.marked(), "1. e4 e5 (1... e5 2. Nf3 Nc6|) 1-0");
      }
    });
  });

  describe("variations", () => {
    const TREE = "1. e4 e5 (1... c5 2. Nf3 (2. c3) 2... d6) (1... e6) 2. Nf3| *";
    itTypes(VARIATIONS.flatMap((keys) => ["|*", "|1. e4 e5 2. Nf3 *"].map((text) => [text, keys, TREE])));
    itTypes([
      [`|${TREE.replace("|", "")}`, VARIATIONS[0], TREE],
      ["|1. e4 e5 (1... c5) 2. Nf3 *", VARIATIONS[0], TREE],
      ["1. e4| e5 *", "(d4) {Or}", "1. e4 (1. d4)| {Or} 1... e5 *"],
      ["1. e4 e5 *|", "(c5) Nf3", "1. e4 e5 (1... c5) 2. Nf3| *"],
      ["1. e4| *", "({Also} {good} d4", "1. e4 ({Also good} 1. d4|) *"],
      ["|1. e4 e5 (1... c5) (1... e6) *", "e4 c5 (e6 d4) c3", "1. e4 e5 (1... c5 2. c3|) (1... e6 2. d4) *"],
      ["1. e4| *", "(?) ({Rash}) ()", "1. e4| $2 {Rash} *"],
      ["1. e4| *", "(e5)", "1. e4| *", /^1\. e5 is illegal/],
      ["1. e4| *", "(2. d4)", "1. e4| *", /next move is 1\./],
      ["1. e4| *", ")", "1. e4| *", /No variation is open/],
      ["|*", "(e4)", "|*", /follows the move/],
    ]);

    for (const movetext of ANNOTATED)
      it(`gives the tree of ${movetext}, and the same when it is typed again`, () => {
        const indented = openBoard(game("|*"), { formatStyle: "indented" }).type(movetext);
        assert.deepEqual(notesByPosition(indented.text), notesByPosition(game(`${movetext} *`)));
        const board = openBoard(game("|*")).type(movetext);
        assert.equal(board.box, "", board.refusal);
        assert.deepEqual(notesByPosition(board.text), notesByPosition(game(`${movetext} *`)));
        const once = board.text;
        board.act({ type: "goToGame", index: 0 });
        assert.equal(board.type(movetext).text, once);
      });
  });

  it("writes the same text however the keys are divided among requests", () => {
    const random = seeded(SEED);
    const texts = [
      ...VARIATIONS,
      ...ANNOTATED,
      "e4(=) a6!? e5$14 d5?? exd6(e.p.)(e6)cxd6+= 1/2-1/2{Agreed}1.f3 e5 2.g4 Qh4#0-1 d4 Ke7 e4",
      "a4 b5 axb5 Nc6 b6 h6 b7 h5 bxa8(Q)(bxc8(N)h4)h4 ½-½ e4",
    ];
    for (let count = 0; count < runs(200); count++) {
      const keys = texts[count % texts.length].replace(/ /g, () => [" ", "  ", "\n"][random(3)]);
      const [whole, board] = [openBoard("").type(keys), openBoard("")];
      const slowness = 1 + random(8);
      for (const key of keys) {
        board.box += key;
        while (random(slowness) === 0 && board.send());
      }
      board.type("");
      assert.deepEqual([board.marked(), board.box.trim()], [whole.marked(), whole.box.trim()], keys);
    }
  });
});

describeCorpus("pasting a movetext at the board", () => {
  for (const name of ["clean/annotated-linares.pgn"])
    it(`gives the trees of ${name}`, () => {
      const annotated = corpusGames(name).filter(({ syntax }) => syntax.variations.length > 0);
      assert.ok(annotated.length > 0);
      for (const { syntax } of annotated.slice(0, runs(4))) {
        const end = syntax.tags.at(-1).end;
        const board = openBoard(`${syntax.text.slice(0, end)}|\n\n*`).type(
          syntax.text.slice(end, syntax.result.end),
        );
        assert.equal(board.box, "", board.refusal);
        assert.deepEqual(notesByPosition(board.text), notesByPosition(syntax.text));
      }
    });
});
