import fc from "fast-check";
import assert from "node:assert/strict";
import { Document } from "../../server/src/document/document";
import { analyze } from "../../server/src/document/file-type";
import { StreamSplitter } from "../../server/src/document/splitting";
import { analyzeGame } from "../../server/src/game/game";
import { check, fix, format, readGames, writeGame } from "../../server/src/index";
import { readTags } from "../../server/src/pgn/header";
import { endOfGame } from "../../server/src/pgn/splitter";
import { repairGame } from "../../server/src/repair/whole-game";
import { finished } from "../../server/src/text/task";
import { sceneAt } from "../../server/src/scene/scene-at";
import { LineTable } from "../../server/src/text/lines";
import { runs, SEED } from "../support/arbitraries";
import { expectFinding, game, rulesIn, split, START } from "../support/fixtures";

const conflict = (ours, theirs, base?) =>
  `<<<<<<< HEAD\n${ours}${base === undefined ? "" : `||||||| 1a2b3c4\n${base}`}=======\n${theirs}>>>>>>> theirs\n`;
const round = (Round, moves = "1. e4 e5 2. Nf3 1-0") =>
  game(moves, { Round, White: `W${Round}`, Black: `B${Round}` });
const [BEFORE, AFTER] = [round("1"), round("9", "1. d4 d5 0-1")];
const rulesOf = (text, type = "pgn") => check(text, { type }).map(({ rule }) => rule);

const PLACES = {
  "among the moves": round("2", `1. e4 e5\n${conflict("2. Nf3 Nc6\n", "2. Bc4 Nf6\n")}*`),
  "with the base version": round("2", `1. e4\n${conflict("e5\n", "c5\n", "e6\n")}2. Ng1-f3 *`),
  "over the result": round("2", conflict("1. e4 1-0\n", "1. d4 0-1\n")),
  "among the tags": round("2").replace(/\[Round.*\n/, conflict('[Round "2"]\n', '[Round "3"]\n')),
  "over the first tag": round("2").replace(/\[Event.*\n/, conflict('[Event "A"]\n', '[Event "B"]\n')),
  "over a tag that one side dropped": round("2").replace(/\[Site.*\n/, (tag) => conflict(tag, "")),
  "inside a comment": round("2", `1. e4 {the\n${conflict("best\n", "worst\n")}move} e5 *`),
  "over the end of a comment": round("2", `1. e4 {the\n${conflict("best} e5\n", "worst} c5 {\n")}*`),
  "across whole games": conflict(round("2") + round("3"), round("2", "1. c4 *")),
  "across many games": conflict(round("2").repeat(200), round("3").repeat(200)),
  "over a game that one side dropped": conflict("", round("2")),
  "from one game's tags to another's moves":
    '[Event "Club night"]\n' + conflict(round("2").slice(21) + round("3"), round("4").slice(21)),
  "with only its last line left": round("2", "1. e4 e5\n>>>>>>> theirs\n*"),
};

describe("a merge conflict", () => {
  for (const [place, middle] of Object.entries(PLACES))
    for (const lineEnd of ["\n", "\r\n"])
      it(`is one finding, and is left alone, ${place} with ${JSON.stringify(lineEnd)}`, () => {
        const pieces = [BEFORE, middle, AFTER].map((piece) => piece.replaceAll("\n", lineEnd));
        const text = pieces.join("");
        assert.deepEqual(split(text), pieces);
        assert.deepEqual(rulesOf(text), ["merge-conflict"]);
        assert.deepEqual(
          rulesIn(text, { preset: "strict", rules: { "player-format": "off", "site-format": "off" } }),
          ["merge-conflict"],
        );
        assert.equal(fix(text, { hints: true }), text);
        assert.equal(format(text), text);
        assert.ok("reason" in finished(repairGame(analyzeGame(pieces[1], {}), {}, lineEnd)));
        assert.deepEqual(readTags(pieces[1]), analyzeGame(pieces[1], {}).syntax.tags);
        const games = readGames(text);
        assert.deepEqual(
          games.map(({ error }) => /merge/.test(error ?? "")),
          [false, true, false],
        );
        assert.equal(writeGame(games[1]).trimEnd(), pieces[1].trimEnd());
      });

  it("is reported on its first line", () =>
    void expectFinding(game("1. e4\n«<<<<<<< HEAD»\ne5\n=======\nc5\n>>>>>>> b\n*"), "merge-conflict"));

  it("is reported once each", () => {
    const twice = round("2", `1. e4\n${conflict("e5\n", "c5\n")}2. Nf3\n${conflict("d6\n", "a6\n")}*`);
    assert.deepEqual(rulesOf(twice + PLACES["across whole games"] + AFTER), Array(3).fill("merge-conflict"));
  });

  it("spares the game that ends on the line above it", () => {
    const text = `${BEFORE.trimEnd()}\n${conflict(`\n${round("2")}`, `\n${round("3")}`)}`;
    assert.deepEqual(
      readGames(text).map(({ result }) => result),
      ["1-0", undefined],
    );
  });

  it("lets the games around it be fixed", () => {
    const middle = PLACES["among the moves"];
    assert.equal(fix(BEFORE + middle + AFTER.replace("d4", "d2-d4")), BEFORE + middle + AFTER);
  });

  it("says so if it is never closed", () =>
    void expectFinding(`${BEFORE}«<<<<<<< HEAD»\n${AFTER}`, "merge-conflict", /no >>>>>>>/));

  for (const lines of [
    ">>>>>>> next",
    "<<<<<<< White attacks",
    "<<<<<<< White attacks\n=======",
    "<<<<<<< White attacks\n>>>>>>> Black defends",
    ">>>>>>> next\n<<<<<<< back",
  ])
    it(`is not seen in a comment with ${JSON.stringify(lines)}`, () => {
      const noted = round("2", `1. e4 {see\n${lines}\nhere} e5 1-0`);
      assert.deepEqual(split(noted + AFTER), [noted, AFTER]);
      assert.deepEqual(rulesOf(noted + AFTER), []);
      assert.equal(readGames(noted)[0].moves.length, 2);
      assert.deepEqual(rulesOf(noted + PLACES["among the moves"]), ["merge-conflict"]);
    });

  for (const title of ["Round 1\n=======", "<<<<<<< Round 1 >>>>>>>", "<<<<<<<<<<<<", ">>>>>>>"])
    it(`is not seen in the title ${JSON.stringify(title)}`, () =>
      assert.deepEqual(rulesOf(`${title}\n\n${BEFORE}`), ["text-outside-game"]));

  for (const [type, line] of [
    ["fen", `${START}\n`],
    ["epd", `${START.replace(" 0 1", "")} bm e4;\n`],
  ])
    it(`is one finding in a ${type} file`, () => {
      const text = `# openings\n${conflict(line, `# a note\n${line.replace(" w ", "  w ")}`, line)}${line}`;
      assert.deepEqual(rulesOf(text, type), ["merge-conflict"]);
      assert.equal(fix(text), text);
      assert.equal(split(text, type).length, 2);
      assert.match(sceneAt(analyze(type, split(text, type)[0], {}), 0).problem, /merge/);
    });

  it("is split the same when streamed, and after an edit", () => {
    const piece = fc.constantFrom(
      ...Object.values(PLACES).filter(({ length }) => length < 2000),
      ...[
        "<<<<<<< a\n",
        "=======\n",
        ">>>>>>> b\n",
        round("5", "1. e4 {a\n<<<<<<< b\nc} *"),
        round("6", "1. e4 {a\n=======\n>>>>>>> b\nc} *"),
        "{",
        "}",
        "\n",
        "Title\n",
        "1. e4 *\n",
        BEFORE,
        AFTER.repeat(40),
      ],
    );
    const texts = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
    const property = fc.property(texts, piece, fc.nat(), fc.nat(30), (text, insert, offset, length) => {
      const stream = new StreamSplitter(endOfGame);
      const chunks = text.match(/[^]{1,700}/g) ?? [];
      assert.deepEqual([...chunks.flatMap((chunk) => stream.push(chunk)), ...stream.end()], split(text));
      const [document, lines] = [new Document(endOfGame, text), new LineTable(text)];
      const start = offset % (text.length + 1);
      const end = Math.min(text.length, start + length);
      document.edit(lines.placeOf(start), lines.placeOf(end), insert);
      assert.deepEqual(
        document.entries.map((entry) => entry.text),
        split(text.slice(0, start) + insert + text.slice(end)),
      );
    });
    fc.assert(property, { seed: SEED, numRuns: runs(500) });
  });
});
