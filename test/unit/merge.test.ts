import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { writeSan } from "../../server/src/chess/notation/san";
import { VARIANTS } from "../../server/src/chess/variants/registry";
import { analyzeGame } from "../../server/src/game/game";
import { ExtendedGame, TreeMerger } from "../../server/src/tree/merge";
import { gameTreeOf } from "../../server/src/tree/tree";
import { writeGame, writeMovetext } from "../../server/src/tree/write-game";
import { runs, SEED } from "../support/arbitraries";
import { corpusEntries, corpusFiles, corpusGames, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { split } from "../support/fixtures";
import { randomGame, seeded } from "../support/games";
import { lost, readByChessops } from "../support/other-reader";
import { lineNamer, notesLost } from "../support/placed-notes";

const treeOf = (text, settings = {}) => gameTreeOf(analyzeGame(text, settings));
const treesOf = (texts) => texts.map((text) => treeOf(text));
function mergeTrees(trees, options) {
  const merger = new TreeMerger(options);
  for (const tree of trees) merger.add(tree);
  return merger.finish();
}
function mergeInto(target, source) {
  const game = new ExtendedGame(target);
  game.add(source);
  return game;
}
const merged = (texts, options) => mergeTrees(treesOf(texts), options);
const written = (trees) => trees.map(writeGame).join("");
const tagged = (tags, movetext) =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join("")}\n${movetext}\n`;

function expectStable(trees, options) {
  const text = written(trees);
  assert.equal(written(merged(split(text), options)), text);
}

/** The lines that chessops finds, but for those that a comment leads into or out of, which may repeat a move. */
function linesOf(text) {
  const nameOf = lineNamer();
  const [game] = parsePgn(
    text
      .replace(/\n\s*\n/g, "\n")
      .replace(/\)\s*\{/g, " -- ) {")
      .replace(/\}\s*\(/g, "} ({tied} "),
  );
  const lines = [];
  const pending = [[game.moves, ""]];
  for (const [parent, path] of pending)
    for (const child of parent.children) {
      if (child.data.startingComments || [...child.mainline()].at(-1)?.san === "--") continue;
      const line = nameOf(`${path} ${child.data.san}`);
      lines.push(`${game.headers.get("FEN")} ${line}`);
      pending.push([child, line]);
    }
  return lines;
}

describe("merging games", () => {
  for (const [name, texts, movetext, options] of [
    ["branches where they part", ["1. e4 e5 *", "1. e4 c5 *", "1. d4 *"], "1. e4 (1. d4) 1... e5 (1... c5)"],
    ["continues a line", ["1. e4 *", "1. e4 e5 *"], "1. e4 e5"],
    [
      "joins twins in one game",
      ["1. e4 e5 (1... c5 2. c3) (1... c5 2. d4) *"],
      "1. e4 e5 (1... c5 2. c3 (2. d4))",
    ],
    [
      "keeps each note once",
      ["{s} 1. e4! {a  b} *", "{s} 1. e4 $1 $14 { a\nb } {c} *"],
      "{s} 1. e4 $1 $14 {a  b} {c}",
    ],
    [
      "keeps a leading comment before its move",
      ["1. e4 c5 2. Nf3 *", "1. e4 e5 ({Worse is} 1... c5) 2. Nf3 *", "1. e4 d5 ({Worse  is} 1... c5) *"],
      "1. e4 {Worse is} 1... c5 (1... e5 2. Nf3) (1... d5) 2. Nf3",
    ],
    [
      "keeps a comment after a move's number with that move",
      ["1. e4 e5 *", "1. e4 1... {Or} c5 *"],
      "1. e4 e5 ({Or} 1... c5)",
    ],
    [
      "keeps each introduction before its own first move",
      ["{Play this.} 1. e4 e5 *", "{Never this.} 1. d4 e5 *"],
      "{Play this.} 1. e4 ({Never this.} 1. d4 e5) 1... e5",
    ],
    [
      "says which line an introduction is about, where the first move is shared",
      ["{Play this.} 1. e4 e5 2. Nf3 *", ...Array(2).fill("{[%csl Gh5]} {Never this.} 1. e4 e5 2. Qh5 *")],
      "{Play this.} {[%csl Gh5]} {On the line with 2. Qh5: Never this.} 1. e4 e5 2. Nf3 (2. Qh5)",
    ],
    [
      "keeps a comment after the variation that it follows",
      ["1. e4 (1. c4) *", "1. e4 {a} ({b} 1. d4) {c} (1. b3) e5 *"],
      "1. e4 (1. c4) {a} ({b} 1. d4) {c} (1. b3) 1... e5",
    ],
    [
      "takes that variation along where its move is no longer the main one",
      ["1. c4 *", "1. e4 {a} ({b} 1. d4) {c} e5 *"],
      "1. c4 (1. e4 {a} ({b} 1. d4) {c} 1... e5)",
    ],
    [
      "repeats the move of a variation that has become the main line, for the comments around it",
      ["1. d4 *", "1. e4 {a} (1. d4) {c} e5 *"],
      "1. d4 (1. e4 {a} (1. d4) {c} 1... e5)",
    ],
    [
      "does so for words that lead into its parenthesis",
      ["1. e4 c5 2. Nf3 *", "1. e4 e5 {Worse is} (1... c5 2. c3) 2. Nf3 *"],
      "1. e4 c5 (1... e5 {Worse is} (1... c5) 2. Nf3) 2. Nf3 (2. c3)",
    ],
    [
      "lets no other note come between those words and their variation",
      ["1. e4! {Worse is} (1. d4) *", "1. e4? {Sound.} *"],
      "1. e4 $1 {Sound.} {Also judged: mistake ($2)} {Worse is} (1. d4)",
    ],
    [
      "leaves a whole sentence with its move",
      ["1. e4 c5 (1... d5) *", "1. e4 e5 {Sound.} (1... c5) *", "1. e4 c5 {Sharp.} (1... e6) *"],
      "1. e4 c5 {Sharp.} (1... d5) (1... e5 {Sound.}) (1... e6)",
    ],
    [
      "labels every comment of each introduction",
      ["1. e4 e5 *", "{Two.} {Avoid.} 1. e4 c5 *", "{Avoid.} 1. e4 f5 *"],
      "{On the line with 1... c5: Two.} {On the line with 1... c5: Avoid.} {On the line with 1... f5: Avoid.} 1. e4 e5 (1... c5) (1... f5)",
    ],
    [
      "gives a move one score and each remark once, before or after its variations",
      ["1. e4 (1. d4) {[%eval 0.3]} {Good.} *", "1. e4 {[%eval -1.5]} {Good.} *"],
      "1. e4 {Also scored: eval -1.5} (1. d4) {[%eval 0.3]} {Good.}",
    ],
    [
      "leaves a variation apart that repeats a move within a sentence",
      ["1. e4 e5 {Resigns} ({in view of} 1... e5 2. f4) *"],
      "1. e4 e5 {Resigns} ({in view of} 1... e5 2. f4)",
    ],
    [
      "puts a contrary glyph into a comment",
      ["1. d4! $14 d5 *", "1. d4? $17 $36 *", "1. d4? *"],
      "1. d4 $1 $14 $36 {Also judged: mistake ($2)} {Also judged: Black is clearly better ($17)} 1... d5",
    ],
    [
      "puts another score into words, and hides another clock time",
      [
        "1. e4 {[%eval 0.3] [%clk 1:00:00]} *",
        "1. e4 {[%eval -1.5] Bad [%clk 0:59:00]} *",
        "1. e4 {[%eval 0.3] Good} *",
      ],
      "1. e4 {[%eval 0.3] [%clk 1:00:00]} {Bad} {Also scored: eval -1.5} {[%also clk 0:59:00]} {Good}",
    ],
    [
      "does so for an engine's own way of writing a score",
      ["1. e4 {+0.25/18 1s} *", "1. e4 {-0.50/20 2s} *"],
      "1. e4 {+0.25/18 1s} {Also scored: -0.50/20 2s}",
    ],
    ["keeps null moves", ["1. e4 -- 2. d4 *", "1. e4 Z0 2. c4 *"], "1. e4 -- 2. d4 (2. c4)"],
    [
      "keeps illegal moves",
      ["1. Ke3 {[%illegal]} e5 *", "1. Ke3 {[%illegal]} d5 *"],
      "1. Ke3 {[%illegal]} 1... e5 (1... d5)",
    ],
    [
      "cuts every line",
      ["1. e4 e5 (1... c5 2. c3) 2. f4 *", "1. d4 *"],
      "1. e4 (1. d4) 1... e5 (1... c5)",
      { plies: 2 },
    ],
    ["says the result of a game that is cut", ["1. e4 e5 1-0"], "1. e4 {1-0}", { plies: 1 }],
    [
      "marks an illegal move that it must repeat",
      ["1. Ke3 {[%illegal]} (1. Ke3 {[%illegal]} e5) 0-1"],
      "1. Ke3 {[%illegal]} (1. Ke3 {[%illegal]} 1... e5)",
    ],
    ["does not lengthen a finished game", ["1. e4 e5 (1... e5 2. f4) 1-0"], "1. e4 e5 (1... e5 2. f4)"],
  ])
    it(name, () => {
      const trees = merged(texts, options);
      assert.deepEqual(trees.map(writeMovetext), [movetext]);
      expectStable(trees, options);
    });

  const match = { Event: "Match", Site: "Moscow", White: "Tal", ECO: "C00" };
  const games = [
    tagged({ ...match, Date: "1960.??.??", Black: "Botvinnik", Round: "1" }, "1. e4 e6 1-0"),
    tagged({ ...match, Black: "A {b}", Annotator: "Me" }, "1. e4 c6 *"),
  ];

  it("keeps the tags that all agree on, and cites the rest", () => {
    const [tree] = merged(games);
    const unknown = { Date: "????.??.??", Round: "?", Black: "?", Result: "*" };
    assert.deepEqual(Object.fromEntries(tree.tags), { ...match, ...unknown });
    assert.equal(writeMovetext(tree), "1. e4 e6 {Tal - Botvinnik, 1960, 1-0} (1... c6 {Tal - A (b)})");
  });

  it("names the tags that it drops, and each glyph or score that disagrees", () => {
    const merger = new TreeMerger();
    const found = [...games, "1. e4! e6 {[%eval 1]} *", "1. e4? e6 {[%eval #-2]} *"].flatMap((text) =>
      merger.add(treeOf(text)),
    );
    assert.deepEqual(merger.droppedTags, ["Site", "ECO", "Round", "Annotator"]);
    assert.deepEqual(found, [
      { move: "1. e4", kept: "good move ($1)", other: "mistake ($2)" },
      { move: "1... e6", kept: "+1.00", other: "#−2" },
    ]);
  });

  it("can cite every tag", () =>
    assert.equal(
      writeMovetext(merged(games, { keepsAllTags: true })[0]),
      "1. e4 e6 {Tal - Botvinnik, 1960, 1-0; Round: 1} (1... c6 {Tal - A (b); Annotator: Me})",
    ));

  it("makes a game for each start, whatever its counters", () => {
    const from = (counters, movetext) => tagged({ FEN: `4k3/8/8/8/8/8/4P3/4K3 w - - ${counters}` }, movetext);
    const atomic = tagged({ Variant: "Atomic" }, "1. d4 *");
    const trees = merged([from("0 1", "1. e4 *"), "1. e4 1-0", from("3 40", "40. e3 *"), atomic]);
    assert.deepEqual(
      trees.map((tree) => `${writeMovetext(tree)} ${tree.result}`),
      ["1. e4 (1. e3) *", "1. e4 1-0", "1. d4 *"],
    );
    expectStable(trees);
  });

  it("keeps each title once", () => {
    const trees = merged([`;--\n;A\n;--\n${games[0]}`, `;A\n;B\n${games[1]}`]);
    assert.deepEqual(trees[0].heading, ["--", "A", "--", "B"]);
    expectStable(trees);
  });

  it("leaves its input as it was", () => {
    const trees = treesOf(games);
    mergeTrees(trees);
    mergeInto(trees[0], trees[1]);
    assert.equal(written(trees), written(treesOf(games)));
  });

  it("takes the longest games", () => {
    const shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(4000);
    assert.match(written(merged([`${shuffle}e4 *`, `${shuffle}d4 *`])), /8001\. e4\s\(8001\. d4\)\s\*/);
  });

  for (const variant of VARIANTS)
    it(`names the variant that the settings gave: ${variant.name}`, () => {
      const trees = [1, 2, 3].map((seed) => {
        const steps = [...randomGame(SEED + seed, variant, 30)].slice(0, -1);
        return treeOf(
          `[Event "?"]\n1. ${steps.map(({ position, move }) => writeSan(position, move)).join(" ")} *`,
          {
            variant,
          },
        );
      });
      expectStable(mergeTrees(trees));
    });
});

describe("merging into a game", () => {
  const into = (target, source) => writeGame(mergeInto(treeOf(target), treeOf(source)).tree);
  const source = tagged({ White: "B" }, "1. e4 e5 2. f4 0-1");

  it("continues an unfinished game, and counts its plies again", () =>
    assert.equal(
      into('[PlyCount "1"]\n1. e4 *', source),
      '[PlyCount "3"]\n\n1. e4 e5 2. f4 {B - ?, 0-1} *\n\n',
    ));
  it("leaves a variation that repeats a move as it is", () =>
    assert.equal(
      into("1. e4 e5 {end} (1... e5 {loses to} 2. f4) 1-0", "1. e4 {a} e5 (1... e5 2. d4) *"),
      "1. e4 {a} 1... e5 {end} (1... e5 {loses to} 2. f4 (2. d4)) 1-0\n\n",
    ));
  it("adds no leading comment again that now stands in the main line", () => {
    const other = "1. e4 e5 ({Worse is} 1... c5) *";
    const once = into("1. e4 c5 *", other);
    assert.equal(into(once, other), once);
  });
  it("adds nothing the second time", () => {
    const other = "{Intro} 1. e4? {[%eval 2] [%clk 0:01:00] b} ({or} 1. d4) {c} 1... c5 *";
    const once = into("1. e4! {[%eval 1] [%clk 0:02:00] a} e5 *", other);
    assert.equal(into(once, other), once);
  });
  it("refuses another start", () =>
    assert.throws(() => into("1. e4 *", '[Variant "Atomic"]\n1. e4 *'), /different positions/));
});

describeCorpus("merging the corpus", function () {
  this.timeout(180_000);
  const files = ["clean", "repertoires", "messy", "variants", "hexagonal"].flatMap(corpusFiles);
  for (const name of files.filter((file) => file.endsWith(".pgn")))
    it(`gives every line once, with its notes: ${name}`, () => {
      const games = corpusGames(name)
        .slice(0, 200)
        .map((game) => gameTreeOf(game))
        .filter(({ reason }) => !reason);
      const trees = mergeTrees(games);
      expectStable(trees);
      if (!/^(?:clean|repertoires)/.test(name)) return;
      const [sources, results] = [games, trees].map((some) => some.map(writeGame));
      assert.deepEqual(notesLost(sources, results), []);
      const lines = results.flatMap(linesOf);
      assert.equal(new Set(lines).size, lines.length);
    });

  for (const [slip, damage] of Object.entries(SLIPS))
    it(`loses no word or glyph after ${slip}`, () => {
      const random = seeded(SEED);
      const games = corpusEntries("clean/annotated-linares.pgn");
      for (let round = 0; round < runs(15); round++) {
        const texts = split(damage(games[random(games.length)] + games[random(games.length)], random));
        const readable = texts.filter((text) => !treeOf(text).reason);
        const trees = merged(readable, { keepsAllTags: true });
        const text = written(trees);
        const before = readByChessops(readable.join("\n\n"));
        assert.deepEqual(
          before.words.filter((word) => !text.includes(word)),
          [],
        );
        const named = [...text.matchAll(/\(\$(\d+)\)/g)].map(([, nag]) => Number(nag));
        assert.deepEqual(lost([...new Set(before.glyphs)], [...readByChessops(text).glyphs, ...named]), []);
        expectStable(trees);
      }
    });
});
