import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { writeSan } from "../../server/src/chess/notation/san";
import { VARIANTS } from "../../server/src/chess/variants/registry";
import { writeGame, writeMovetext } from "../../server/src/format/write-game";
import { analyzeGame } from "../../server/src/game/game";
import { mergeInto, mergeTrees } from "../../server/src/game/merge";
import { gameTreeOf } from "../../server/src/game/tree";
import { SEED } from "../support/arbitraries";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { split } from "../support/fixtures";
import { randomGame, seeded } from "../support/games";
import { lost, readByChessops } from "../support/other-reader";

const treeOf = (text, settings = {}) => gameTreeOf(analyzeGame(text, settings));
const treesOf = (texts) => texts.map((text) => treeOf(text));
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

/** Each line that chessops finds, as a number, and each glyph and word on it. `ids` numbers the lines. */
function factsOf(texts, ids) {
  const idOf = (key) => ids.get(key) ?? ids.set(key, ids.size).get(key);
  const [lines, notes] = [[], new Set()];
  for (const text of texts) {
    const [game] = parsePgn(text.replace(/\r\n?/g, "\n").replace(/\n\s*\n/g, "\n"));
    const fen = game.headers.get("FEN")?.split(" ").slice(0, 3).join(" ");
    const pending = [[game.moves, idOf(fen ?? "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq")]];
    for (const [parent, path] of pending)
      for (const child of parent.children) {
        const { san, nags = [], startingComments = [], comments = [] } = child.data;
        const line = idOf(`${path} ${san.replace(/[+#]$/, "")}`);
        lines.push(line);
        for (const note of [...nags, ...[...startingComments, ...comments].join(" ").split(/\s+/)])
          if (note !== "") notes.add(`${line} ${note}`);
        pending.push([child, line]);
      }
  }
  return { lines, notes };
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
    ["keeps a leading comment once", ["1. e4 {a} *", "1. d4 ({a} {b} 1. e4) *"], "1. e4 {b} {a} (1. d4)"],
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
  const into = (target, source, options) => writeGame(mergeInto(treeOf(target), treeOf(source), options));
  const source = tagged({ White: "B" }, "1. e4 e5 2. f4 0-1");

  it("continues a finished game in a variation, once", () => {
    const once = into(tagged({ White: "A" }, "1. e4 e5 {end} 1-0"), source);
    assert.equal(once, '[White "A"]\n\n1. e4 e5 {end} (1... e5 2. f4 {B - ?, 0-1}) 1-0\n\n');
    assert.equal(into(once, source), once);
  });
  it("continues an unfinished game, and counts its plies again", () =>
    assert.equal(
      into('[PlyCount "1"]\n1. e4 *', source),
      '[PlyCount "3"]\n\n1. e4 e5 2. f4 {B - ?, 0-1} *\n\n',
    ));
  it("marks an illegal move that it repeats", () =>
    assert.equal(
      into("1. Ke3 {Oops [%illegal]} 0-1", "1. Ke3 {Oops [%illegal]} e5 *"),
      "1. Ke3 {Oops [%illegal]} (1. Ke3 {[%illegal]} 1... e5) 0-1\n\n",
    ));
  it("cuts only the source", () =>
    assert.equal(into("1. d4 d5 *", "1. e4 e5 *", { plies: 1 }), "1. d4 (1. e4) 1... d5 *\n\n"));
  it("refuses another start", () =>
    assert.throws(() => into("1. e4 *", '[Variant "Atomic"]\n1. e4 *'), /different positions/));
});

describeCorpus("merging the corpus", function () {
  this.timeout(180_000);
  const files = ["clean", "repertoires", "messy", "variants", "hexagonal"].flatMap(corpusFiles);
  for (const name of files.filter((file) => file.endsWith(".pgn")))
    it(`gives every line once, with its notes: ${name}`, () => {
      const texts = split(corpusText(name))
        .slice(0, 200)
        .filter((text) => !treeOf(text).reason);
      const trees = merged(texts);
      expectStable(trees);
      if (!/^(?:clean|repertoires)/.test(name)) return;
      // chessops gives moves as they are spelled, so it reads each source as written alone.
      const ids = new Map();
      const before = factsOf(treesOf(texts).map(writeGame), ids);
      const after = factsOf(trees.map(writeGame), ids);
      assert.deepEqual(after.lines.toSorted(), [...new Set(before.lines)].sort());
      assert.deepEqual(lost([...before.notes], after.notes), []);
    });

  for (const [slip, damage] of Object.entries(SLIPS))
    it(`loses no word or glyph after ${slip}`, () => {
      const random = seeded(SEED);
      const games = split(corpusText("clean/annotated-linares.pgn"));
      for (let round = 0; round < 15; round++) {
        const texts = split(damage(games[random(games.length)] + games[random(games.length)], random));
        const readable = texts.filter((text) => !treeOf(text).reason);
        const trees = merged(readable, { keepsAllTags: true });
        const text = written(trees);
        const before = readByChessops(readable.join("\n\n"));
        assert.deepEqual(
          before.words.filter((word) => !text.includes(word)),
          [],
        );
        assert.deepEqual(lost([...new Set(before.glyphs)], readByChessops(text).glyphs), []);
        expectStable(trees);
      }
    });
});
