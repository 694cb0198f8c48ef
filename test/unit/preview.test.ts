import assert from "node:assert/strict";
import { openChessFile } from "../../server/src/ide";
import { applyEdits } from "../../server/src/text/span";
import { finished } from "../../server/src/text/task";
import { from, game, START } from "../support/fixtures";
import { largeGame } from "../support/large-game";
import { act, markPlace, openMarked } from "../support/marked-file";

function view(marked, language) {
  const { file, at } = openMarked(marked, language);
  return file.board.preview(at);
}

describe("the preview's tree", () => {
  it("lists moves, glyphs, comments and variations in the order of the text", () => {
    const { game, current, spoken } = view("1. e2e4! {Best} e5 (1... c5| $14) 2. Ke3 *");
    const words = game.tree.map(({ kind, number, san, glyphs, text }) =>
      kind === "move" ? [number, san, ...glyphs.map(({ nag }) => `$${nag}`)].join(" ") : (text ?? kind),
    );
    assert.deepEqual(words, ["1. e4 $1", "Best", "1... e5", "open", "1... c5 $14", "close", "2. Ke3"]);
    assert.equal(game.tree.find(({ id }) => id === current).san, "c5");
    assert.match(spoken, /c ?5/);
    assert.deepEqual(
      game.tree.filter(({ isPlayed }) => isPlayed === false).map(({ san }) => san),
      ["Ke3"],
    );
  });

  it("reads each kind of score from White's side, and keeps it out of the comments", () => {
    const { game, clocks } = view(
      "1. e4 {+0.30/20 5s} e5 {-0.40/18 1.2s, forced} 2. f4 {[%eval #-3]} d5| {ev=0.25, d=20, tl=00:01:05, } *",
    );
    const of = (kind, field) => game.tree.filter((item) => item.kind === kind).map((item) => item[field]);
    assert.deepEqual(of("move", "evaluation"), ["+0.30", "+0.40", "#−3", "+0.25"]);
    assert.deepEqual(of("comment", "text"), ["forced"]);
    assert.deepEqual(clocks, [null, 65]);
  });

  it("lists deeply nested variations", () => {
    const { game } = view(`1. e4| ${"(1. d4 ".repeat(499)}${")".repeat(499)} *`);
    assert.equal(game.tree.filter(({ san }) => san === "d4").length, 499);
  });

  it("marks the moves that have arrows or circles", () => {
    const { tree } = view("1. e4| {[%cal Ge2e4]} e5 {Solid} 2. f4 {[%csl Rf7]} *").game;
    assert.deepEqual(
      tree.filter(({ hasDrawings }) => hasDrawings).map(({ san }) => san),
      ["e4", "f4"],
    );
  });

  it("is sent again only once the game has changed", () => {
    const { file, at } = openMarked("1. e4| *");
    const knownGame = file.board.preview(at).gameKey;
    assert.equal(file.board.preview(at, { knownGame }).game, undefined);
    file.edit({ start: at, end: at }, " e5");
    assert.equal(file.board.preview(at, { knownGame }).game.tree.length, 2);
  });
});

describe("a collapsed tree", () => {
  const text = largeGame(8000);
  const file = openChessFile(text, { language: "pgn" });
  const start = { line: 0, character: 0 };
  const movesIn = ({ game }) => game.tree.filter(({ kind }) => kind === "move");
  const foldsIn = ({ game }) => game.tree.filter(({ kind }) => kind === "more");

  it("is small, and counts every move that it leaves out", () => {
    const [whole, collapsed] = [file.board.preview(start), file.board.preview(start, { collapse: true })];
    assert.deepEqual([movesIn(whole).length, foldsIn(whole)], [8000, []]);
    assert.ok(JSON.stringify(collapsed).length < 300_000);
    assert.equal(
      foldsIn(collapsed).reduce((sum, { count }) => sum + count, movesIn(collapsed).length),
      8000,
    );
    const all = movesIn(whole);
    for (const move of movesIn(collapsed)) assert.deepEqual(move, all[move.id]);
  });

  it("opens the variations that lead to the cursor", () => {
    const collapsed = file.board.preview(start, { collapse: true });
    const fold = foldsIn(collapsed).find(({ count }) => count > 20);
    const id = fold.id + fold.count;
    const { cursor } = file.board.act(start, { type: "goToMove", id });
    const opened = file.board.preview(cursor, { collapse: true, knownGame: collapsed.gameKey });
    assert.ok(movesIn(opened).some((move) => move.id === id) && opened.current === id);
  });

  it("is the whole tree in a game of ordinary size", () => {
    const { file, at } = openMarked("1. e4| e5 (1... c5 2. Nf3 (2. c3 d5 {Sound}) d6) *");
    assert.deepEqual(file.board.preview(at, { collapse: true }).game, file.board.preview(at).game);
  });
});

describe("the preview's header", () => {
  it("has the players with their scores, and the details that are known", () => {
    const tags = { WhiteTitle: "GM", WhiteElo: "2700", Date: "2024.??.??", ECO: "B00" };
    const { players, details, result } = view(`|${game("1. e4 1/2-1/2", tags)}`).game;
    assert.deepEqual(players, [
      { name: "A", title: "GM", rating: "2700", score: "½" },
      { name: "B", title: undefined, rating: undefined, score: "½" },
    ]);
    assert.deepEqual([details, result], [["Club night", "Round 1", "2024", "B00"], "½–½"]);
  });

  it("names the sides of a game without tags", () => {
    const { players, result } = view("1. e4| 0-1").game;
    assert.deepEqual([players.map(({ name }) => name), result], [["White", "Black"], "0–1"]);
  });

  it("says which game of the file this is", () => {
    const { index, count } = view(game("1. e4 *") + game("1. d4| *") + game("1. c4 *"));
    assert.deepEqual([index, count], [1, 3]);
  });
});

describe("the preview's clocks and graph", () => {
  it("show each side's latest time, or its first before it has moved", () => {
    const text = "1. e4 {[%clk 0:03:00]} e5 {[%clk 0:02:58]} 2. Nf3 {[%clk 0:02:50]} *";
    assert.deepEqual(view(text.replace("e4", "e4|")).clocks, [180, 178]);
    assert.deepEqual(view(text.replace("Nf3", "Nf3|")).clocks, [170, 178]);
  });

  it("plot the main line alone", () => {
    const { graph } = view("1. e4| {[%eval 0.3]} (1. d4 {[%eval 0.2]}) e5 2. f4 {[%eval -0.5]} *").game;
    assert.deepEqual(
      graph.map(({ ply, advantage, label }) => [ply, Math.sign(advantage), label]),
      [
        [0, 1, "1. e4  +0.30"],
        [2, -1, "2. f4  −0.50"],
      ],
    );
  });
});

describe("the preview's steps", () => {
  const text = "1. e4 e5 (1... c5 2. Nc3) (1... e6) 2. Nf3 *";
  for (const [start, step, end] of [
    ["e4", "next", "e5"],
    ["e4", "last", "Nf3"],
    ["e4", "into", "c5"],
    ["c5", "previous", "e4"],
    ["c5", "next", "Nc3"],
    ["c5", "into", "e6"],
    ["e6", "out", "c5"],
    ["Nc3", "out", "e5"],
  ])
    it(`lead from ${start} by ${step} to ${end}`, () =>
      assert.equal(markPlace(text, view(text.replace(start, "$&|")).steps[step]), text.replace(end, "$&|")));

  it("lead onto an illegal move, which is explained, and no further", () => {
    const broken = "1. e4 e5 2. Ke3 Nc6 *";
    for (const step of ["next", "last"])
      assert.equal(
        markPlace(broken, view(broken.replace("e5", "e5|")).steps[step]),
        "1. e4 e5 2. Ke3| Nc6 *",
      );
    const { steps, problem, current, range } = view(broken.replace("Ke3", "Ke3|"));
    assert.match(problem, /2\. Ke3 is illegal/);
    assert.deepEqual(
      [Object.keys(steps).sort(), current, range.start.character],
      [["first", "previous"], 2, 12],
    );
  });

  it("end with the line", () =>
    assert.deepEqual(Object.keys(view("1. e4| *").steps).sort(), ["first", "previous"]));

  it("are lines in a file of positions, where nothing can be played", () => {
    const { steps, moves, isEditable, gameKey } = view(`${START}|\n# next\n${START}\n`, "fen");
    assert.deepEqual(
      [steps.next, moves, isEditable, gameKey],
      [{ line: 2, character: 0 }, [], false, undefined],
    );
  });
});

describe("the preview's board", () => {
  it("offers castling by either square, and each promotion with its picture", () => {
    const { moves, art, turn } = view(
      from("7k/P7/8/8/8/8/8/4K2R b K - 0 1", "1... Kg7| *").replace("7k/", "6k1/"),
    );
    const { from: king, to, alsoTo } = moves.find(({ san }) => san === "O-O");
    assert.deepEqual([turn, king, to, alsoTo], [0, "e1", "g1", "h1"]);
    assert.deepEqual(
      moves.flatMap(({ promotion }) => promotion ?? []),
      ["Q", "R", "B", "N"],
    );
    assert.deepEqual(Object.keys(art), ["Q", "R", "B", "N"]);
  });

  it("offers no moves in broken text, and says why", () => {
    const { moves, isEditable, problem } = view("1. e4| (1. d4 *");
    assert.deepEqual([moves, isEditable, problem], [[], false, "A variation is not closed."]);
  });

  it("draws the arrows that lie on it", () => {
    const { file, at } = openMarked("1. e4| {[%cal Gg1f3,Rz9a1]} *");
    assert.equal(file.board.view(at).svg.match(/class="arrow"/g).length, 1);
  });

  it("can be flipped", () => {
    const { file, at } = openMarked("1. e4| *");
    const { svg } = file.board.preview(at, { flipped: true });
    assert.equal(svg, file.board.view(at, true).svg);
    assert.notEqual(svg, file.board.view(at).svg);
  });
});

describe("the preview's actions", () => {
  for (const [what, before, san, after] of [
    ["starts a game of tags alone", '[Result "1-0"]|\r\n', "e4", '[Result "1-0"]\r\n\r\n1. e4| 1-0\r\n'],
    ["goes before the result", "1. e4| *", "e5", "1. e4 e5| *"],
    ["leaves a move its comment", "1. e4| $1 {Best} *", "e5", "1. e4 $1 {Best} 1... e5| *"],
    ["stays out of a line comment", "1. e4| ; best\n*", "e5", "1. e4 ; best\n1... e5|\n*"],
    ["passes the last move's variations", "1. e4| (1. d4) *", "e5", "1. e4 (1. d4) 1... e5| *"],
    ["uses a number typed ahead", "1. e4 e5 2.|", "Nf3", "1. e4 e5 2. Nf3|"],
    ["extends a variation", "1. e4 (1. d4|) *", "d5", "1. e4 (1. d4 d5|) *"],
    ["follows the text", "1. e4| e5 (1... c5 (1... e6)) *", "e6", "1. e4 e5 (1... c5 (1... e6|)) *"],
    ["renumbers Black's reply", "1. e4 e5| 2. Nf3 Nc6 *", "f4", "1. e4 e5 2. Nf3 (2. f4|) 2... Nc6 *"],
    ["adds a last variation", "1. e4| e5 {a} (1... c5) *", "e6", "1. e4 e5 {a} (1... c5) (1... e6|) *"],
    ["keeps to the game's language", "1. Sf3 Sf6 2. Sc3 Sc6| *", "Rb1", "1. Sf3 Sf6 2. Sc3 Sc6 3. Tb1| *"],
    ["is refused if illegal", "1. e4| *", "e4", "That move is not legal here."],
    ["is refused in broken text", "1. e4| {open", "e5", "A comment is not closed, or hides moves."],
  ])
    it(`a played move ${what}`, () => assert.equal(act(before, { type: "play", san }), after));

  for (const [what, before, after] of [
    ["gets a comment", "1. e4|! e5 *", "1. e4|! {[%cal Gg1f3]} 1... e5 *"],
    ["joins a comment", "1. e4| {Best} *", "1. e4| {Best [%cal Gg1f3]} *"],
    ["joins other arrows", "1. e4| {[%cal Ra1a2]} *", "1. e4| {[%cal Ra1a2,Gg1f3]} *"],
    ["is recoloured", "1. e4| {[%cal Rg1f3]} *", "1. e4| {[%cal Gg1f3]} *"],
    ["is erased with its comment", "1. e4| {[%cal Gg1f3]} *", "1. e4| *"],
    ["can precede the first move", "|1. e4 *", "|{[%cal Gg1f3]} 1. e4 *"],
  ])
    it(`an arrow ${what}`, () =>
      assert.equal(act(before, { type: "draw", from: "g1", to: "f3", ink: "G" }), after));

  it("go to a move", () => assert.equal(act("|1. e4 e5 *", { type: "goToMove", id: 1 }), "1. e4 e5| *"));

  it("go to a game, if there is one", () => {
    const goTo = (index) => act("1. e4| *\n\n1. d4 *", { type: "goToGame", index });
    assert.deepEqual([goTo(1), goTo(2)], ["1. e4 *\n\n|1. d4 *", undefined]);
  });
});

describe("the preview's game list", () => {
  const page = (text, query, skip = 0) => finished(openMarked(`|${text}`).file.games.list(query, skip));
  const games = Array.from(
    { length: 300 },
    (_, index) => `[White "${index % 2 ? "Réti" : "Tal"}"]\n\n*\n\n`,
  ).join("");

  it("has a row for each game", () =>
    assert.deepEqual(page(game("1. e4 1-0", { WhiteElo: "2700" }), "").rows, [
      {
        index: 0,
        white: "A (2700)",
        black: "B",
        result: "1–0",
        details: "Club night · 2024.03.09 · B00 · King's Pawn Game",
      },
    ]));

  it("is searched without accents, a page at a time", () => {
    const { matches, rows } = page(games, "reti", 100);
    assert.deepEqual([matches, rows.length, rows[0].index, rows[0].white], [150, 50, 201, "Réti"]);
    assert.equal(page(games, "reti").rows.length, 100);
  });

  it("needs every word, and takes a game's number", () =>
    assert.deepEqual(
      [page(games, "tal reti").matches, page(games, "#12").rows.map(({ index }) => index)],
      [0, [11]],
    ));
});

describe("an edit beside a move's notes", () => {
  const edited = (marked, action) => {
    const text = marked.replace("|", "");
    const { edits } = openChessFile(text, { language: "pgn" }).board.act(
      { line: 0, character: marked.indexOf("|") },
      action,
    );
    return applyEdits(
      text,
      edits.map(({ range, newText }) => ({
        start: range.start.character,
        end: range.end.character,
        text: newText,
      })),
    );
  };
  for (const [before, san, after] of [
    ["1. e4 e5 2. Nf3| 1-0 $18", "Nc6", "1. e4 e5 2. Nf3 Nc6 1-0 $18"],
    ["1. e4| e5 2. {on Nf3} Nf3 *", "c5", "1. e4 e5 (1... c5) 2. {on Nf3} Nf3 *"],
    ["1. e4 e5| 2. {think} *", "Nf3", "1. e4 e5 2. Nf3 {think} *"],
  ])
    it(`plays ${san} in ${before}`, () => assert.equal(edited(before, { type: "play", san }), after));

  it("draws before the result", () =>
    assert.equal(
      edited("1. e4 e5 2. Nf3| 1-0 {resigned}", { type: "draw", from: "f3", to: "e5", ink: "G" }),
      "1. e4 e5 2. Nf3 {[%cal Gf3e5]} 1-0 {resigned}",
    ));
});

describe("a list of games", () => {
  it("reads the tags that the checker reads", () => {
    const file = openChessFile('; [White "Old"]\n[white "New"]\n\n*\n', { language: "pgn" });
    assert.equal(finished(file.text.outline())[0].name, "1. New – ?");
    assert.equal(finished(file.games.list("", 0)).rows[0].white, "New");
  });
});
