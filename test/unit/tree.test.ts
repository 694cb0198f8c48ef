import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { writeFen } from "../../server/src/chess/fen/fen";
import { writeSan } from "../../server/src/chess/notation/san";
import { formatGame } from "../../server/src/format/format-game";
import { analyzeGame } from "../../server/src/game/game";
import { playedMoves, walk } from "../../server/src/game/walk";
import { openChessFile } from "../../server/src/ide";
import { readTags } from "../../server/src/pgn/header";
import { parseGame } from "../../server/src/pgn/parser";
import { gameTreeOf, treeMoves } from "../../server/src/tree/tree";
import { writeGame } from "../../server/src/tree/write-game";
import { corpusFiles, corpusGames, describeCorpus } from "../support/corpus";
import { expectClean, findings, game } from "../support/fixtures";
import { notesByPosition } from "../support/other-reader";

const treeOf = (text) => gameTreeOf(analyzeGame(text, {}));

/** Flat, since a long game is too deep to compare. Lines may be broken anew inside a comment. */
function contentOf(tree) {
  const words = (comments) => comments.map((comment) => comment.replace(/\s+/g, " ").replaceAll("}", ")"));
  const notes = ({ nags, comments, leadingComments, commentsAfterVariation }) => [
    nags,
    ...[leadingComments, comments, commentsAfterVariation].map(words),
  ];
  const moves = [...walk(treeMoves(tree))].map(({ node, move, depth }) => [move, depth, ...notes(node)]);
  return [tree.heading, tree.tags, writeFen(tree.start), tree.result, notes(tree.root), moves];
}

describe("the parser's notes", () => {
  const notesOf = (text) => {
    const { moves, mainLine } = parseGame(text);
    const written = (tokens) => tokens.map(({ start, end }) => text.slice(start, end)).join("");
    return [
      written(mainLine.leadingNotes),
      ...moves.map((node) => written([...node.leadingNotes, node, ...node.notes])),
    ];
  };
  it("go to the move before them, past its variations", () =>
    assert.deepEqual(notesOf("{a} 1. e4! {b} (1. d4 ±) $14 ;c\n1… e5 * {d}"), [
      "{a}",
      "e4!{b}$14;c",
      "d4±",
      "e5",
    ]));
  it("go to the move after them at the head of a variation", () =>
    assert.deepEqual(notesOf("1. e4 ($142 {or} 1. d4 {x}) *"), ["", "e4", "$142{or}d4{x}"]));
  it("go to the move after them once its number is written", () =>
    assert.deepEqual(notesOf("1. e4 1... {a} e5 2. {b} * $18"), ["", "e4", "{a}e5{b}"]));
  it("leave out what stands above the tags", () =>
    assert.deepEqual(notesOf('{title}\n[Event "a"]\n{start} *'), ["{start}"]));

  for (const notes of ["± {[%illegal]}", "$16 {[%illegal]}", "{a} {b [%illegal] c}", "(2. Nf3) {[%illegal]}"])
    it(`keep an illegal move with ${notes}`, () =>
      expectClean(`1. e4 e5 2. Ke3 ${notes} *`, { rules: { "nonstandard-symbol": "off" } }));
  it("keep it in a copied line", () => {
    const text = "1. e4 e5 2. Ke3 ! {Oops [%illegal]} Nc6 *";
    assert.equal(
      openChessFile(text).board.line({ line: 0, character: text.indexOf("Nc6") }),
      "1. e4 e5 2. Ke3 {[%illegal]} 2... Nc6",
    );
  });
  it("give Black no number after a glyph in any spelling", () =>
    assert.equal(
      formatGame("1. e4 ± 1... e5 2. f4 $14 2... d5 *", {}, "\n"),
      "1. e4 ± e5 2. f4 $14 d5 *\n\n",
    ));
});

describe("the walk", () => {
  it("visits the moves that were played, in the order of the text", () => {
    const { syntax, replay } = analyzeGame("1. e4 (1. d4 (1. c4) d5 (1... Ke7)) e5 2. Nf3 (2. f4) *", {});
    const steps = [...walk(playedMoves(syntax, replay))].map(
      ({ before, move, depth }) => depth + writeSan(before, move),
    );
    assert.deepEqual(steps, ["0e4", "1d4", "1d5", "1c4", "0e5", "0Nf3", "1f4"]);
  });
});

describe("the header reader", () => {
  it("reads tags as the parser does", () => {
    const text = '; [White "Old"]\n[white "New"]\n[Black "a"b"]\n\n{[Site "x"]} 1. e4 *';
    assert.deepEqual(readTags(text), parseGame(text).tags);
    assert.deepEqual(
      readTags(text).map(({ name, value }) => `${name} ${value}`),
      ["White New", 'Black a"b'],
    );
  });
});

describe("a game's tree", () => {
  for (const [before, after] of [
    ["1.e4!{a}e5(1...c5 2.Sf3(2.c3))2.Sc3 1-0", "1. e4 $1 {a} 1... e5 (1... c5 2. Nf3 (2. c3)) 2. Nc3 1-0"],
    ["{a} 1. e4 ($142 {or} 1. d4) ({only words}) e5", "{a} 1. e4 ({or} 1. d4 $142) {only words} 1... e5 *"],
    ["1. e4 (1. d4 ;a } b\n) 1/2 {resigned}", "1. e4 (1. d4 ;a } b\n) {resigned} 1/2-1/2"],
    ["1. e4 {a} (1. d4) {b} (1. c4) $1 {c} e5 *", "1. e4 $1 {a} (1. d4) {b} (1. c4) {c} 1... e5 *"],
    [
      "1. e4 (1. d4 (1. c4) {a} d5) (1. b3 (1. f4) e5) *",
      "1. e4 (1. d4 (1. c4) {a} 1... d5) (1. b3 e5) (1. f4) *",
    ],
    ['Title\n[Event "a\\"b"]\n\n*', ';Title\n\n[Event "a\\"b"]\n\n*'],
    ["1. e4 !!! e5 ($2 {Also}) 2. {then} Nf3 * $18", "1. e4 {!!!} 1... e5 {$2} {Also} {then} 2. Nf3 $18 *"],
    ["1. e4 e5 2. Ke3 {[%illegal]} -- *", "1. e4 e5 2. Ke3 {[%illegal]} 2... -- *"],
  ])
    it(`is written from ${JSON.stringify(before)}`, () =>
      assert.equal(writeGame(treeOf(before)), `${after}\n\n`));

  it("keeps a leading comment with its move when that becomes the main one", () => {
    const tree = treeOf("1. e4 e5 ({or} 1... c5) *");
    tree.root.children[0].children.reverse();
    assert.equal(writeGame(tree), "1. e4 {or} 1... c5 (1... e5) *\n\n");
  });

  it("can be as long and as deep as the limits allow", () => {
    for (const text of [
      `${"Nf3 Nf6 Ng1 Ng8 ".repeat(4000)}*`,
      `1. e4 ${"(1. d4 ".repeat(499)}${")".repeat(499)} *`,
    ])
      assert.deepEqual(contentOf(treeOf(writeGame(treeOf(text)))), contentOf(treeOf(text)));
  });

  for (const movetext of [
    "1. e4 {open *",
    "1. e4 (1. d4 *",
    "1. e4 wow e5 *",
    "1. e4 e5; 2. Nf3 Nc6\n*",
    "1. e4 (1. d5) *",
    "1. e4 e5 2. Se2 *",
  ])
    it(`is refused for ${JSON.stringify(movetext)}`, () =>
      assert.deepEqual(Object.keys(treeOf(game(movetext))), ["reason"]));
});

describeCorpus("the trees of the corpus", () => {
  const files = ["clean", "messy", "repertoires", "variants", "hexagonal", "tournaments"].flatMap(
    corpusFiles,
  );
  for (const name of files.filter((file) => file.endsWith(".pgn"))) {
    it(`come back from their text: ${name}`, function () {
      this.timeout(180_000);
      const isClean = /^(?:clean|repertoires)/.test(name);
      const games = corpusGames(name).map((game) => ({
        ...game,
        text: game.syntax.text,
        tree: gameTreeOf(game),
      }));
      const whole = games.filter(({ tree }) => !tree.reason);
      if (isClean) assert.equal(whole.length, games.length);
      for (const { text } of games.filter(({ tree }) => tree.reason))
        assert.ok(
          findings(text).some(
            ({ rule, severity }) =>
              severity === "error" || /^(?:moves-in|text-outside|nonstandard-move)/.test(rule),
          ),
          text,
        );
      for (const { text, tree, syntax, replay } of whole) {
        const written = writeGame(tree);
        assert.deepEqual(contentOf(treeOf(written)), contentOf(tree), text);
        // chessops gives moves as they are spelled, and knows no remark in parentheses or after a semicolon.
        const isPlain =
          replay.misspellings.length === 0 && syntax.variations.every(({ moves }) => moves.length > 0);
        if (!isClean || !isPlain || syntax.comments.some(({ kind }) => kind === "line-comment")) continue;
        assert.deepEqual(notesByPosition(written), notesByPosition(text), text);
        assert.deepEqual(
          ...[written, text].map((some) => [...parsePgn(some.replace(/\n\s*\n/g, "\n"))[0].headers]),
        );
      }
    });
  }
});
