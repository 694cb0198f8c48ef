import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { startPosition } from "../../server/src/chess/fen/fen";
import { legalMoves } from "../../server/src/chess/movegen";
import { writeSan } from "../../server/src/chess/notation/san";
import { standard } from "../../server/src/chess/variants/standard";
import { numberDue } from "../../server/src/game/numbering";
import { scanGame } from "../../server/src/game/scan-game";
import { applyEdits } from "../../server/src/text/span";
import { runs, SEED } from "../support/arbitraries";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { expectChoice, expectClean, expectFinding, findings, game, rulesIn } from "../support/fixtures";
import { seeded } from "../support/games";
import { readByChessops } from "../support/other-reader";

const RULE = "duplicate-variation";
const HINTS = { skipsHints: false };
const duplicatesIn = (text) => findings(text, HINTS).filter(({ rule }) => rule === RULE);

describe(RULE, () => {
  it("links to the earlier alternative", () => {
    const { related, entry } = expectFinding("1. e4 e5 (1... c5!) (1... «c5») *", RULE, /earlier one/, HINTS);
    assert.equal(entry.slice(related.start, related.end + 1), "c5!");
  });

  for (const text of [
    "1. e4 (1. «e4» c5) 1... e5 *",
    "1. e4 e5 (1... c5 (1... e6) 2. Nf3 (2. c3)) (1... «e6») *",
    "1. e4 e5 (1... c5 (1... «e5» 2. f4)) 2. Nf3 *",
    "1. e4 e5 (1... c5 2. Nf3 (2. «Nf3» d6)) *",
  ])
    it(`finds ${text}`, () => expectFinding(text, RULE, undefined, HINTS));

  it("knows a move without its check sign, where the scan lets that pass", () => {
    const text = game("1. e4 f6 2. d4 (2. Qh5+) (2. Qh5) *");
    assert.equal(duplicatesIn(text).length, 1);
    assert.equal(scanGame(text, {}), undefined);
  });

  for (const text of [
    "1. e4 e5 (1... e5 2. Nf3) 1-0",
    "1. e4 e5 (1... e5 2. Nf3) (1... c5 (1... e5 2. f4)) 1-0",
    "1. e4 e5 (1... c5 2. Nf3 (2. Nc3)) 2. Nf3 (2. Nc3) *",
  ]) {
    it(`passes and scans ${text}`, () => {
      expectClean(text, HINTS);
      assert.ok(scanGame(game(text), {}));
    });
  }

  for (const text of ["1. e4 e5 (1... -- 2. d4) (1... -- 2. f4) *", "1. e4 (1. e4 c5 1... e5 2. Nf3 *"])
    it(`is quiet about ${text}`, () => assert.deepEqual(duplicatesIn(text), []));
});

describe("merging two lines", () => {
  for (const [before, after] of [
    ["1. e4 (1. e4) 1... e5 *", "1. e4 e5 *"],
    ["1. e4 (1. e4 c5) 1... e5 2. Nf3 *", "1. e4 e5 (1... c5) 2. Nf3 *"],
    ["1. e4 (1. e4 e5 2. f4) 1... e5 2. Nf3 Nc6 *", "1. e4 e5 2. Nf3 (2. f4) 2... Nc6 *"],
    ["1. e4 (1. e4 e5 2. f4) 1... e5 1-0", "1. e4 e5 (1... e5 2. f4) 1-0"],
    ["1. e4 (1. d4) (1. d4 d5 2. c4) *", "1. e4 (1. d4 d5 2. c4) *"],
    ["1. e4 (1. d4 {a}) (1. d4! {a} {b} d5) *", "1. e4 (1. d4! {a} {b} 1... d5) *"],
    [
      "1. e4 (1. d4! d5) ({or} 1. d4? ; x\n) *",
      "1. e4 ({or} 1. d4! { x} {Also judged: mistake ($2)} 1... d5) *",
    ],
    ["1. e4 ({or} 1. e4 $1 (1. c4)) e5 *", "{or} 1. e4 $1 (1. c4) e5 *"],
    ["1. e4 c5 ({Worse is} 1... c5 2. c3) 2. Nf3 *", "1. e4 {Worse is} 1... c5 2. Nf3 (2. c3) *"],
    ["1. e4 (1. e4 1... {then} e5) 1... e5 2. f4 *", "1. e4 {then} 1... e5 2. f4 *"],
    ["1. e4 (1. d4 {x}) ({x} 1. d4) *", "1. e4 ({x} 1. d4 {x}) *"],
    ["1. e4 (1. e4 {a} (1. c4) {b}) 1... e5 *", "1. e4 {a} (1. c4) {b} 1... e5 *"],
    ["1. e4 (1. d4 d5) (1. d4 d5 {a} (1... f5) {b}) *", "1. e4 (1. d4 d5 {a} (1... f5) {b}) *"],
    [
      "1. e4 (1. d4 {[%eval 0.3]}) (1. d4 {[%eval -2]}) *",
      "1. e4 (1. d4 {[%eval 0.3]} {Also scored: eval -2}) *",
    ],
    ["1. e4 (1. d4 d5 (1... f5)) (1. d4 f5 2. g3) *", "1. e4 (1. d4 d5 (1... f5 2. g3)) *"],
    ["1. e4 (1. d4 d5) (1. d4 f5 ; x\n) *", "1. e4 (1. d4 d5 (1... f5 ; x\n)) *"],
    ["1.e4 e5\n  (1...c5 2.Nf3)\n  (1...c5 2.c3)\n2.f4 *", "1.e4 e5\n  (1...c5 2.Nf3 (2.c3))\n2.f4 *"],
  ])
    it(JSON.stringify(before), () => expectChoice(game(before), /Merge/, game(after), HINTS));

  it("is not offered where something could be lost", () => {
    for (const text of ["1. e4 (1. e4 c5) e5 2. Nf3 what *", "1. e4 (1. e4\n% note\nc5) e5 *"])
      assert.deepEqual(
        duplicatesIn(game(text)).map(({ fixes }) => fixes()),
        [[]],
      );
  });
});

/** Few moves are chosen from, so that alternatives often agree for a while. */
function randomTree(random) {
  let words = 0;
  const space = () => [" ", " ", " ", "\n", "\n  "][random(5)];
  const sometimes = (write) => (random(5) === 0 ? write() : "");
  const comment = () => `{remark${words++}}`;
  const line = (start, depth) => {
    let [text, position] = [depth > 0 ? sometimes(() => `${comment()} `) : "", start];
    for (let length = 1 + random(5), isBroken = true; length > 0; length--) {
      const move = legalMoves(position)[random(2)];
      const glyphs = sometimes(() => ["!", "?", "!?"][random(3)]) + sometimes(() => ` $${10 + random(3)}`);
      let rest = sometimes(() => space() + (random(4) === 0 ? `; remark${words++}\n` : comment()));
      while (depth < 3 && random(3) === 0) rest += `${space()}(${line(position, depth + 1)})`;
      rest += rest && sometimes(() => space() + comment());
      text +=
        numberDue(position, isBroken) +
        writeSan(position, move) +
        glyphs +
        rest +
        (length > 1 ? space() : "");
      [position, isBroken] = [position.after(move), rest !== ""];
    }
    return text;
  };
  return game(`${line(startPosition(standard), 0)} *`.replace(/\n\s*\n/g, "\n"));
}

const CONTRARY_GLYPH = /^Also judged: .*\(\$(\d+)\)$/;

/** The main line, every line, and each glyph and word by the moves before it. chessops drops ; comments. */
function factsOf(text) {
  const [{ moves, comments: introduction = [] }] = parsePgn(text.replace(/;(.*)/g, "{$1}"));
  const facts = new Set([`main ${[...moves.mainline()].map(({ san }) => san)}`]);
  for (const note of introduction) facts.add(`: ${note.trim()}`);
  const pending = [[moves, ""]];
  for (const [parent, path] of pending) {
    for (const child of parent.children) {
      const { san, nags = [], startingComments = [], comments = [] } = child.data;
      for (const note of startingComments) facts.add(`${path}: ${note.trim()}`);
      for (const note of ["", ...nags, ...comments])
        facts.add(`${path} ${san}: ${String(note).trim().replace(CONTRARY_GLYPH, "$1")}`);
      pending.push([child, `${path} ${san}`]);
    }
  }
  return facts;
}

/** Each merge on offer in a file, as a game before and after. */
const mergesIn = (text) =>
  duplicatesIn(text).flatMap(({ entry, fixes }) =>
    fixes().map(({ edits }) => [entry, applyEdits(entry, edits)]),
  );

function expectNothingLost([before, after]) {
  const [was, is] = [before, after].map(readByChessops);
  is.glyphs.push(...is.words.flatMap((word) => /^\(\$(\d+)\)$/.exec(word)?.[1] ?? []).map(Number));
  for (const kind of ["moves", "words", "glyphs"])
    assert.deepEqual(
      was[kind].filter((item) => !is[kind].includes(item)),
      [],
      `${before}\n${after}`,
    );
  const rules = rulesIn(before);
  assert.deepEqual(
    rulesIn(after).filter((rule) => !rules.includes(rule)),
    [],
    `${before}\n${after}`,
  );
}

describe("merging, as chessops reads it", () => {
  it("keeps every line and note, until no duplicate is left", () => {
    const random = seeded(SEED);
    let count = 0;
    for (let run = 0; run < runs(200); run++) {
      let text = randomTree(random);
      const facts = factsOf(text);
      for (let found = duplicatesIn(text); found.length > 0; found = duplicatesIn(text), count++) {
        const [fix] = found[random(found.length)].fixes();
        assert.ok(fix, text);
        const merged = applyEdits(text, fix.edits);
        assert.deepEqual(factsOf(merged), facts, `${text}\n${merged}`);
        text = merged;
      }
      expectClean(text, HINTS);
    }
    assert.ok(count > runs(100));
  });

  for (const [name, slip] of Object.entries(SLIPS)) {
    it(`loses nothing with ${name}`, () => {
      const random = seeded(SEED);
      const damaged = Array.from({ length: 150 }, () => slip(randomTree(random), random));
      assert.ok(damaged.some((text) => duplicatesIn(text).length > 0));
      for (const text of damaged) mergesIn(text).slice(0, 2).forEach(expectNothingLost);
    });
  }
});

describeCorpus("merging in the corpus", () => {
  it("loses nothing", () => {
    const merges = corpusFiles("messy").flatMap((name) => mergesIn(corpusText(name)));
    assert.ok(merges.length > 0);
    merges.forEach(expectNothingLost);
  });
});
