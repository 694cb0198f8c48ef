// The forms beside the board, and the button that opens one for the next game.
import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { chess960Start } from "../../server/src/chess/variants/chess960";
import { VARIANTS } from "../../server/src/chess/variants/registry";
import { completionList } from "../../server/src/ide/completion/completion";
import { previewAction } from "../../server/src/ide/preview/actions";
import { openBoard } from "../support/board";
import { from, game } from "../support/fixtures";
import { act, openMarked } from "../support/marked-file";

const NEXT = { type: "newGame" };
const tags = (values) => ({ type: "tags", values });
const lastTags = ({ text }) => Object.fromEntries(parsePgn(text, () => new Map()).at(-1).headers);
const FIRST = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";
const ENDING = "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1";

describe("the tag form", () => {
  for (const [name, typed, expected] of [
    ["Date", "14/3/2026", "2026.03.14"],
    ["Date", " 3 April 2026", "2026.04.03"],
    ["Date", "2026", "2026.??.??"],
    ["Date", "", "????.??.??"],
    ["Date", "3/4/2026", /Type 2026\.04\.03 or 2026\.03\.04/],
    ["Date", "2026.02.30", /February 2026 has 28 days\. Type it like/],
    ["Date", "today", /not a date.*Type it like/],
    ["Date", "2026-03-14 19:30", /time of day.*Type 2026\.03\.14/],
    ["Date", "Monday 14 March 2026", /day of the week/],
    ["Round", "3.1", "3.1"],
    ["Round", "-", "-"],
    ["Round", "", "?"],
    ["Round", "3,1", /Type a number such as 3 or 3\.1/],
    ["White", 'Ann "Rook" Berg\\', 'Ann "Rook" Berg\\'],
    ["Event", 'a"]\n[Site "b', 'a"] [Site "b'],
  ])
    it(`takes ${JSON.stringify(typed)} as ${name}`, () => {
      const board = openBoard(game("1. e4| *"));
      board.act(tags({ Black: "Dahl", [name]: typed }));
      if (expected instanceof RegExp) assert.match(board.refusal, expected);
      else assert.deepEqual([lastTags(board)[name], lastTags(board).Black], [expected, "Dahl"]);
    });

  it("names the field that it refuses", () => {
    const { file, at } = openMarked(from(ENDING, "1. Qc7| *"));
    const fieldOf = (values) => previewAction(file.model, at, tags({ White: "Berg", ...values })).field;
    assert.deepEqual(
      [{ Date: "today" }, { Date: "2026", Round: "3,1" }, { FEN: "x" }, { FEN: "" }, {}].map(fieldOf),
      ["Date", "Round", "FEN", "FEN", undefined],
    );
  });

  it("offers the start only where it may be chosen or is set up", () => {
    const startOf = (text) => openBoard(text).view().tools.tags.FEN;
    const texts = [
      game("1. e4 *"),
      game("*"),
      game("1. e4 *", { Variant: "Chess960" }),
      from(ENDING, "1. Qc7 *"),
    ];
    assert.deepEqual(texts.map(startOf), [undefined, "", "", ENDING]);
  });

  it("sets and clears the start", () => {
    const board = openBoard(game("*"));
    board.act(tags({ Round: "2", FEN: ENDING }));
    assert.deepEqual([lastTags(board).SetUp, lastTags(board).FEN], ["1", ENDING]);
    board.act(tags({ FEN: "" }));
    assert.equal(board.text, game("*", { Round: "2" }));
  });

  it("takes a Chess960 start by its number or its pieces", () => {
    for (const FEN of ["0", "bbqnnrkr", FIRST]) {
      const board = openBoard(game("*", { Variant: "Chess960" }));
      board.act(tags({ FEN }));
      assert.equal(lastTags(board).FEN.split(" ")[0], FIRST.split(" ")[0]);
      assert.match(board.type("Nd3").text, /1\. Nd3/);
    }
    const ranks = Array.from({ length: 961 }, (_, number) => chess960Start(String(number))?.slice(0, 8));
    assert.deepEqual([ranks[518], ranks[959], ranks[960]], ["rnbqkbnr", "rkrnnqbb", undefined]);
    assert.equal(new Set(ranks).size, 961);
  });

  it("names Chess960 in a game that has no Variant tag", () => {
    for (const FEN of ["0", "BBQNNRKR", FIRST, FIRST.replace(" 0 1", "")]) {
      const board = openBoard(game("*"));
      board.act(tags({ FEN }));
      const written = lastTags(board);
      assert.deepEqual([written.Variant, written.FEN.split(" ")[0]], ["Chess960", FIRST.split(" ")[0]]);
      assert.deepEqual(openMarked(`|${board.text}`).file.findings(9).shown, []);
    }
  });

  it("takes a FEN without its move counts", () => {
    const board = openBoard(game("*"));
    board.act(tags({ FEN: ENDING.replace(" 0 1", "") }));
    assert.deepEqual([lastTags(board).FEN, lastTags(board).Variant], [ENDING, undefined]);
  });

  it("refuses a start that is none, or that the moves do not fit", () => {
    assert.match(act(game("|*", { Variant: "Chess960" }), tags({ FEN: "960" })), /from 0 to 959/);
    assert.match(act(game("|*"), tags({ FEN: "8/8/8/8/8/8/8/K7 w - - 0 1" })), /king/);
    assert.match(act(from(ENDING, "1. Qc7| *"), tags({ FEN: "" })), /cannot be played from that start/);
  });
});

describe("the next game", () => {
  it("is written once, whichever game the second click finds", () => {
    for (const text of [game("1. e4| 1-0"), "1. e4| 1-0", from(FIRST, "1. e4| 1-0")]) {
      const once = act(text, NEXT);
      assert.equal(act(once, NEXT), once);
      assert.equal(act(once.replace("|", "").replace("e4", "e4|"), NEXT), once);
    }
  });

  it("has the Chess960 start in the text editor's snippet too", () => {
    const { file, at } = openMarked(`${from(FIRST, "1. e4 1-0", { Variant: "Chess960" })}new|`);
    const offered = JSON.stringify(completionList(file.model, at, false));
    assert.ok(offered.includes(`[FEN \\"${FIRST}\\"]`), offered);
  });

  it("follows a game that has only its players", () => {
    const board = openBoard(game("|*"));
    board.act(NEXT);
    assert.equal(board.view().count, 2);
  });

  for (const { name } of VARIANTS)
    it(`is one of ${name} too, though no event is named`, () => {
      const board = openBoard(`[Variant "${name}"]\n\n1-0`);
      board.act(NEXT);
      assert.deepEqual([board.view().index, lastTags(board).Variant], [1, name]);
    });

  for (const [given, expected] of [
    [{ Variant: "Chess960", FEN: FIRST }, ["Chess960", "1", FIRST]],
    [{ FEN: FIRST }, [undefined, "1", FIRST]],
    [{ Variant: "Chess960", FEN: ENDING }, ["Chess960", undefined, undefined]],
    [{ Variant: "From Position", FEN: ENDING }, [undefined, undefined, undefined]],
  ])
    it(`after ${JSON.stringify(given)} starts from ${expected[2] ?? "the usual position"}`, () => {
      const board = openBoard(game("1-0", { SetUp: "1", ...given }));
      board.act(NEXT);
      const { Variant, SetUp, FEN } = lastTags(board);
      assert.deepEqual([Variant, SetUp, FEN], expected);
    });
});

describe("the comment before a move", () => {
  it("is offered where it belongs to the move", () =>
    assert.deepEqual(
      [
        "1. e4 ({Or [%csl Gd4]} 1. d4| {Solid}) *",
        "1. e4 (1. d4|) *",
        "1. e4 e5 2. {Now} Nf3| *",
        "1. e4 (1. d4 {x} d5|) *",
        "{Intro} 1. e4| *",
      ].map((text) => openBoard(text).view().tools.leadingComment),
      ["Or", "", "Now", undefined, undefined],
    ));

  for (const [before, text, leading, expected] of [
    ["({Or} 1... c5| {Sharp})", "Wild", "Also", "({Also} 1... c5| {Wild})"],
    ["({Or} 1... c5| {Sharp})", "", undefined, "({Or} 1... c5|)"],
    ["({Or} 1... c5| {Sharp})", "Sharp", "", "(1... c5| {Sharp})"],
    ["($142 1... c5|)", "", "a}b", "($142 {a)b} 1... c5|)"],
    ["({[%cal Gc7c5] Or} 1... c5|)", "", "Try", "({[%cal Gc7c5] Try} 1... c5|)"],
    ["({[%cal Gc7c5]} c5|)", "", "Try", "({[%cal Gc7c5] Try} c5|)"],
  ])
    it(`turns ${before} into ${expected}`, () =>
      assert.equal(
        act(`1. e4 e5 ${before} *`, { type: "comment", text, leading }),
        `1. e4 e5 ${expected} *`,
      ));
});
