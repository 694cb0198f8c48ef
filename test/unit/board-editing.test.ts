import assert from "node:assert/strict";
import { dateOf } from "../../server/src/edit/new-game";
import { formatGame } from "../../server/src/format/format-game";
import { from, game } from "../support/fixtures";
import { act, openMarked } from "../support/marked-file";

const tagged = (result, moves) => `[Result "${result}"]\n\n${moves}`;
const enter = (word) => ({ type: "enter", text: `${word} ` });
const roster = (result, event = ["?", "?", dateOf(new Date())]) =>
  `[Event "${event[0]}"]\n[Site "${event[1]}"]\n[Date "${event[2]}"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "${result}"]`;

/** Each row is a text, an action, and the text afterwards or a pattern for the refusal. */
function itGives(rows) {
  for (const [before, action, expected, configuration] of rows)
    it(`${JSON.stringify(action)} in ${JSON.stringify(before.slice(-70))}`, () =>
      (expected instanceof RegExp ? assert.match : assert.equal)(
        act(before, action, configuration),
        expected,
      ));
}

describe("editing on the board", () => {
  describe("starts and ends games", () => {
    const mate = { type: "play", san: "Qh4#" };
    itGives([
      ["|", enter("e4"), `${roster("*")}\n\n1. e4| *\n`],
      ["|\r\n", enter("e4"), `${roster("*")}\n\n1. e4| *\n`.replaceAll("\n", "\r\n")],
      ["; Round 3|\n", enter("e4"), `; Round 3\n\n${roster("*")}\n\n1. e4| *\n`],
      ["|", enter("e4"), `${roster("*")}\n[Variant "Atomic"]\n\n1. e4| *\n`, { variant: "Atomic" }],
      [tagged("*", "1. f3 e5 2. g4| *"), mate, tagged("0-1", "1. f3 e5 2. g4 Qh4#| 0-1")],
      [tagged("1-0", "1. f3 e5 2. g4| 1-0"), mate, tagged("1-0", "1. f3 e5 2. g4 Qh4#| 1-0")],
      ["1. f3 e5 2. g4| d5 *", mate, "1. f3 e5 2. g4 d5 (2... Qh4#|) *"],
      ["1. f3 e5 2. g4|", mate, "1. f3 e5 2. g4 Qh4#| 0-1"],
      [tagged("0-1", "1. f3 e5 2. g4 Qh4#| 0-1"), { type: "takeBack" }, tagged("*", "1. f3 e5 2. g4| *")],
      [tagged("0-1", "1. f3 e5 2. g4| 0-1"), { type: "takeBack" }, tagged("0-1", "1. f3 e5| 0-1")],
      ['[PlyCount "1"]\n\n1. e4| *', enter("e5"), '[PlyCount "2"]\n\n1. e4 e5| *'],
      ['[PlyCount "41"]\n\n1. e4| *', enter("e5"), '[PlyCount "41"]\n\n1. e4 e5| *'],
      [tagged("*", "1. e4| {x}"), { type: "result", result: "1-0" }, tagged("1-0", "1. e4 {x} 1-0|")],
      [tagged("1-0", "1. e4| 1-0"), enter("½-½"), tagged("1/2-1/2", "1. e4 1/2-1/2|")],
      [
        '[Event "a"]\n[White "?"]\n\n1. e4| *',
        { type: "tags", values: { Event: "", Round: "3", White: 'O"Hara\n', Result: "1-0" } },
        '[Event "?"]\n[Round "3"]\n[White "O\\"Hara"]\n\n1. e4| *',
      ],
      [
        "1. e4| *",
        { type: "tags", values: { White: "A", Event: "B" } },
        '[Event "B"]\n[White "A"]\n\n1. e4| *',
      ],
      ["1. e4| $1*", { type: "result", result: "1-0" }, "1. e4 $1 1-0|"],
      [
        '[Event "a"]\n[Variant "Glinski"]|\n\n1-0',
        { type: "newGame" },
        /"\*"\]\n\[Variant "Glinski"\]\|\n\n\*$/,
      ],
      ["1. e4| *", { type: "result", result: "2-0" }, /no such result/],
      ["1. e4 (1. d4|) *", enter("1-0"), /variation has no result/],
      [
        `${game("1. e4| *", { Site: "Oslo" })}[Event "Next"]`,
        { type: "newGame" },
        `${game("1. e4 *", { Site: "Oslo" })}${roster("*", ["Club night", "Oslo", "2024.03.09"])}|\n\n*\n\n[Event "Next"]`,
      ],
    ]);

    const offered = (marked) => {
      const { file, at } = openMarked(marked);
      return file.board
        .preview(at)
        .tools.results.flatMap(({ result, cause }) => (cause ? `${result} ${cause}` : []));
    };
    for (const [marked, ...offer] of [
      ["1. f3 e5 2. g4 Qh4#| *", "0-1 checkmate"],
      [from("k7/8/1K6/8/8/8/8/2Q5 w - - 0 1", "1. Qc7| *"), "1/2-1/2 stalemate"],
      [from("k7/8/8/8/8/8/1r6/KN6 w - - 0 1", "1. Kxb2| *"), "1/2-1/2 insufficient material"],
      [from("k7/8/8/8/8/8/1r6/KNN5 w - - 0 1", "1. Kxb2| *")],
      [from("k7/8/8/8/8/8/8/KR6 w - - 99 80", "80. Rb2| *"), "1/2-1/2 fifty moves"],
      ["1. e4 e5 2. Nf3 Nf6 3. Ng1 Ng8 4. Nf3 Nf6 5. Ng1 Ng8| *", "1/2-1/2 threefold repetition"],
      ["1. e4 e5 2. Nf3 Nf6 3. Ng1 Ng8 4. Nf3 Nf6 5. Ng1| *"],
      ["1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. Ke2 Ke7 5. Ke1 Ke8| *"],
    ])
      it(`offers ${offer[0] ?? "nothing"} after ${marked.slice(-20)}`, () =>
        assert.deepEqual(offered(marked), offer));
  });

  describe("reads typed words", () =>
    itGives([
      ["1. e4 e5| *", enter("nf3"), "1. e4 e5 2. Nf3| *"],
      ["1. e4 e5| *", enter("g1f3"), "1. e4 e5 2. Nf3| *"],
      ["1. e4 e5 2. Nf3 Nc6 3. Bb5 a6| *", enter("0-0"), "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O| *"],
      ["1. e4 e5 2. Nf3 Nc6 3. Bb5 a6| *", enter("bxc6"), /4\. bxc6 is illegal/],
      ["1. e4 e5| *", enter("Lc4"), "1. e4 e5 2. Lc4| *", { pieceLetters: "German" }],
      ["1. e4 e5 2. Sf3| *", enter("Nc6"), "1. e4 e5 2. Sf3 Sc6| *"],
      ["1. e4 e5| *", enter("Sc4"), /S is no piece letter in English/],
      ["1. e4 e5| *", enter("Ke3"), /^2\. Ke3 is illegal: .*king.*\.$/],
      ["1. d4 d5 2. Nf3 Nf6| *", enter("Nd2"), /ambiguous: it can mean N.d2 or N.d2/],
      ["1. e4 e5| *", enter("hello"), /"hello" is not a move/],
      ["1. e4 e5| *", enter("e.p."), "1. e4 e5| *"],
      ["1. e4 e5| *", enter("2."), "1. e4 e5| *"],
      ["1. e4| *", enter("2."), /^The next move is 1\.\.\., not 2\.$/],
      ["1. e4| *", enter("!?"), "1. e4| $5 *"],
      ["1. e4|! *", enter("!"), "1. e4|! *"],
      ["1. e4| {Best} *", enter("{by test}"), "1. e4| {Best by test} *"],
    ]));

  describe("replaces a move", () =>
    itGives([
      ["1. e4| e5! {x} 2. Nf3 *", { type: "play", san: "c5", replaces: 1 }, "1. e4 c5|! {x} 2. Nf3 *"],
      ["1. e4| e5 (1... c5 2. c3) *", { ...enter("e6"), replaces: 2 }, "1. e4 e5 (1... e6| 2. c3) *"],
      ["1. e4 e5 2. Nf4| Nc6 *", { type: "play", san: "Nf3", replaces: 2 }, "1. e4 e5 2. Nf3| Nc6 *"],
      ["1. e4 e5 2. Nf4 Nc6| *", { ...enter("Nf3"), replaces: 2 }, /2\. Nf4 is illegal/],
      ["1. e4| e5 (1... c5) 2. Nf3 *", { ...enter("c5"), replaces: 1 }, "1. e4 c5| 2. Nf3 *"],
      ["1. e4| e5 (1... c5 2. c3) *", { type: "play", san: "c5", replaces: 1 }, /here already/],
      ["1. e4| e5 2. Nf3 *", { ...enter("c5"), replaces: 2 }, /not here/],
    ]));

  describe("deletes and promotes", () =>
    itGives([
      ["1. e4 {a} 1... e5| $1 {b} *", { type: "takeBack" }, "1. e4| {a} *"],
      ["1. e4| *", { type: "takeBack" }, "|*"],
      ["1. e4| e5 *", { type: "takeBack" }, /More moves follow/],
      ["1. e4 e5 2. Ke3| *", { type: "takeBack" }, "1. e4 e5| *"],
      ["1. e4 e5| 2. Nf3 (2. f4) Nc6 1-0 {resigns}", { type: "delete" }, "1. e4| 1-0 {resigns}"],
      ["1. e4 e5| (1... c5 2. c3) (1... e6) 2. Nf3 *", { type: "delete" }, "1. e4| c5 (1... e6) 2. c3 *"],
      ["1. e4 (1. d4| d5) 1... e5 *", { type: "delete" }, "|1. e4 e5 *"],
      ["1. e4 (1. d4 d5| 2. c4) 1... e5 *", { type: "delete" }, "1. e4 (1. d4|) 1... e5 *"],
      ["1. e4 e5| 2. Nf3 oops Nc6 *", { type: "delete" }, /Mend the errors/],
      ["1. e4 e5 (1... c5 2. c3|) 2. Nf3 *", { type: "promote" }, "1. e4 c5 (1... e5 2. Nf3) 2. c3| *"],
      ["1. e4 e5 2. Nf3 Nc6 1-0\n\n1. d4| 0-1", { type: "takeBack" }, /run this game into its neighbour/],
      ["1. e4 e5 2. Nf3|\n\n1. d4 d5 2. c4 e6 1-0", { type: "takeBack" }, /run this game into its neighbour/],
      ['[PlyCount "2"]\n\n1. e4 (1. d4|) e5 *', { type: "promote" }, '[PlyCount "1"]\n\n1. d4| (1. e4 e5) *'],
      ["1. e4| *", { type: "promote" }, /not in a variation/],
    ]));

  describe("annotates", () => {
    const comment = (text) => ({ type: "comment", text });
    const glyph = (nag) => ({ type: "glyph", nag });
    itGives([
      ["1. e4|! e5 *", comment("Best"), "1. e4|! {Best} 1... e5 *"],
      ["|1. e4 *", comment("An opening"), "|{An opening} 1. e4 *"],
      [
        "1. e4| {[%clk 0:01:00] Old [%csl Gd5]} *",
        comment("New"),
        "1. e4| {[%clk 0:01:00] New [%csl Gd5]} *",
      ],
      ["1. e4| {[%clk 0:01:00]} {Old} *", comment(""), "1. e4| {[%clk 0:01:00]} *"],
      ["1. e4| {Old} 1... e5 *", comment(" "), "1. e4| e5 *"],
      ["1. e4| *", comment("a} 2. d4 {b\n\nc"), "1. e4| {a) 2. d4 (b c} *"],
      ["1. e4| {good e5 2. Nf3 {ok} Nc6 3. Bb5 *", comment(""), /hides moves/],
      [
        "1. e4| {One\n\n  two [%csl Gd5] three} *",
        comment("One two three four"),
        "1. e4| {One\n\n  two [%csl Gd5] three four} *",
      ],
      ["1. e4| {One [%csl Gd5] two} *", comment("None"), "1. e4| {None[%csl Gd5]} *"],
      ["1. e4| {+0.25/18 5s, forced} *", comment("best"), "1. e4| {+0.25/18 5s, best} *"],
      ["1. e4| {(e5) [%eval 25,18]} *", comment("Best"), "1. e4| {(e5) [%eval 25,18]} {Best} *"],
      ["1. e4| {[%clk 0:01:00]} *", comment("Quick"), "1. e4| {[%clk 0:01:00] Quick} *"],
      ["1. e4 e5 2. Ke3| Nc6 *", { ...enter("?"), replaces: 2 }, /Enter the move/],
      ["1. e4| $14 {x} *", glyph(1), "1. e4| $1 $14 {x} *"],
      ["1. e4| $2 $14 *", glyph(1), "1. e4| $1 $14 *"],
      ["1. e4|? ± e5 *", glyph(5), "1. e4|!? ± e5 *"],
      ["1. e4|? ± e5 *", glyph(14), "1. e4|? $14 e5 *"],
      ["1. e4|! e5 *", glyph(1), "1. e4| e5 *"],
      ["|1. e4 *", glyph(1), /Go to a move/],
    ]);
  });

  describe("keeps the layout", () => {
    const MOVES =
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 " +
      "11. Nbd2 Bb7 12. Bc2 Re8 13. Nf1 Bf8 14. Ng3 g6 15. a4 c5 16. d5 c4 17. Bg5 h6 18. Be3 Nc5 19. Qd2 h5 *";
    const playAll = (marked, configuration) =>
      ["Bc4", "Bc5", "c3", "Nf6", "d4", "exd4", "cxd4", "Bb4+", "Bd2", "Bxd2+", "Nbxd2", "d5", "exd5"]
        .reduce((text, word) => act(text, enter(word), configuration), marked.replace("Nc6", "Nc6|"))
        .replace("|", "");

    for (const [formatStyle, lineEnd] of [
      ["export", "\n"],
      ["export", "\r\n"],
      ["indented", "\n"],
    ])
      it(`of a game in the ${formatStyle} style, with ${JSON.stringify(lineEnd)}`, () => {
        const format = (text) => formatGame(text, { formatStyle }, lineEnd);
        const played = playAll(format(game(MOVES).replaceAll("\n", lineEnd)), { formatStyle });
        assert.match(played, /9\. exd5\)/);
        assert.equal(played, format(played));
      });

    it("of a game on one line", () => assert.match(playAll(MOVES), /^.*9\. exd5\).*$/));

    itGives([
      ["1. e4 e5\n2. Nf3 Nc6|\n*", enter("Bb5"), "1. e4 e5\n2. Nf3 Nc6\n3. Bb5|\n*"],
      ["1. e4| e5\n2. Nf3 Nc6 *", enter("c5"), "1. e4 e5 (1... c5|)\n2. Nf3 Nc6 *"],
    ]);
  });
});
