import fc from "fast-check";
import assert from "node:assert/strict";
import { analyze } from "../../server/src/document/file-type";
import { formatGame } from "../../server/src/format/format-game";
import { hoverAt } from "../../server/src/ide/features/hover";
import { sceneAt } from "../../server/src/scene/scene-at";
import { applyEdits } from "../../server/src/text/span";
import { pgnSoup, runs, SEED } from "../support/arbitraries";
import { contentOf } from "../support/content";
import { findings, fixAll, game, split, START } from "../support/fixtures";

const ALL = { preset: "strict", skipsHints: false };
const FEN_PIECES = [
  ...'K k Q r P p / / 8 8 3 0 9 w b - - KQkq e3 c6 1 -1 ; " # bm pv id c0 e4 e5 Nf3 ~ [ ] +'.split(" "),
  " ",
  " ",
  " ",
  "\n",
  "\r",
  START,
  START.slice(0, -4),
  "4k3/8/8/8/8/8/8/4K3 ",
];
const fenSoup = fc.array(fc.constantFrom(...FEN_PIECES), { maxLength: 20 }).map((parts) => parts.join(""));

/** Good games with a few slips, since pure noise rarely gets far. */
const SOUND =
  game("1. e4 {a} e5 $1 (1... c5 2. Nf3 ; b\n(2. c3 d5)) 2. Nf3!? Nc6 {[%clk 0:01:00]} 3. Bb5 a6 1-0") +
  game("1. d4 d5 *");
const damaged = fc
  .array(fc.tuple(fc.nat(SOUND.length), fc.nat(3), pgnSoup(2)), { minLength: 1, maxLength: 3 })
  .map((slips) =>
    slips.reduce((text, [at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length), SOUND),
  );
const anyPgn = fc.oneof(damaged, pgnSoup(25)).map((text) => `${text}\n`);

describe("fuzzing", () => {
  for (const [type, arbitrary] of [
    ["pgn", anyPgn],
    ["fen", fenSoup],
    ["epd", fenSoup],
  ]) {
    it(`finds no exception, stray range or lost character in ${type}`, () => {
      const property = fc.property(
        fc.oneof(arbitrary, fc.string({ unit: "binary" })),
        fc.nat(200),
        (text, offset) => {
          assert.equal(split(text, type).join(""), text);
          for (const { at, entry, fixes } of findings(text, { ...ALL, type })) {
            assert.ok(at.start >= 0 && at.start < at.end && at.end <= entry.length);
            for (const { edits } of fixes?.() ?? []) assert.notEqual(applyEdits(entry, edits), entry);
          }
          for (const entry of split(text, type)) {
            const analysis = analyze(type, entry, {});
            hoverAt(analysis, offset % entry.length);
            sceneAt(analysis, offset % entry.length);
          }
        },
      );
      fc.assert(property, { seed: SEED, numRuns: runs(1500) });
    });

    it(`finds that safe fixes converge in ${type}`, () => {
      const property = fc.property(arbitrary, (text) => {
        const fixed = fixAll(text, { ...ALL, type });
        assert.equal(fixAll(fixed, { ...ALL, type }), fixed);
      });
      fc.assert(property, { seed: SEED, numRuns: runs(1500) });
    });
  }

  it("finds that safe fixes keep every move, comment and glyph", () => {
    const property = fc.property(anyPgn, (text) => {
      const [before, after] = [text, fixAll(text, ALL)].map(contentOf);
      const count = (games, part) => games.flatMap((entry) => entry[part]).length;
      for (const part of ["moves", "glyphs"]) assert.ok(count(after, part) >= count(before, part), part);
      const comments = after.flatMap((entry) => entry.comments).join("\n");
      for (const comment of before.flatMap((entry) => entry.comments)) assert.ok(comments.includes(comment));
    });
    fc.assert(property, { seed: SEED, numRuns: runs(1500) });
  });

  it("finds that a fix which would hide its neighbours is held back", () => {
    for (const text of ["1. e2e4♘f6\n", "1. --½-½\n", '1/2-1/2\x1ae5[Site "a"b"]±d4 Nf3[Site "a"b"]\n'])
      assert.deepEqual(
        ...[fixAll(text, ALL), text].map((one) => contentOf(one).flatMap(({ moves }) => moves)),
      );
  });

  it("finds that formatting keeps everything and is idempotent", () => {
    const property = fc.property(anyPgn, fc.constantFrom("export", "indented"), (text, formatStyle) => {
      const format = (source) =>
        split(source)
          .map((entry) => formatGame(entry, { formatStyle }, "\n"))
          .join("");
      const formatted = format(text);
      assert.deepEqual(contentOf(formatted), contentOf(text));
      assert.equal(format(formatted), formatted);
    });
    fc.assert(property, { seed: SEED, numRuns: runs(1500) });
  });
});
