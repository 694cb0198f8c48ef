import fc from "fast-check";
import assert from "node:assert/strict";
import { lastSureCut } from "../../server/src/cli/io/sure-cuts";
import { pgnSoup, runs, SEED } from "../support/arbitraries";
import { SLIPS } from "../support/damage";
import { game, split } from "../support/fixtures";
import { seeded } from "../support/games";

const PLAIN = game("1. e4 e5 2. Nf3 Nc6\n3. O-O a6 1/2-1/2");
const GAMES = [
  PLAIN,
  game('{An "intro"}\n1. d4 {[%clk 0:01:00]}\n  ( 1. c4 $1 {Très; bien\n\n1. e4}\n  ) 1... d5 2. c4 0-1'),
  game("1. e4 (1. d4 d5 (1... f5)) c5 {Sharp} 1-0", { White: "Réti {jr}" }),
  game("*"),
  '[White "C"]\n[Event "D"]\n\n1. e4 {Good} \n0-1 {White resigns}\n \n',
  '[Event "A"]\n1.e4 *\n',
  '[Event "B"]\n[Site "x"]\n\n1. c4 1-0\n\n\n',
];
const BETWEEN = ["Round 2\n\n", "won 1-0\n\n", "1. e4 *\n\n", "<<<<<<< a\n", "=======\n", ">>>>>>> b\n"];
/** A cut is looked for only this far before the end, so blanks here let each game in turn be the last that is tried. */
const MARGIN = 6144;

function cutsIn(text) {
  const bytes = Buffer.from(text + " ".repeat(MARGIN));
  const cuts = [];
  for (let end = bytes.length, cut; (cut = lastSureCut(bytes.subarray(0, end))); end = cut + MARGIN - 1)
    cuts.push(bytes.toString("utf8", 0, cut).length);
  return cuts;
}

/** Gives the number of cuts. */
function expectSameEntries(lf, isDos) {
  const text = isDos ? lf.replaceAll("\n", "\r\n") : lf;
  const whole = split(text);
  const cuts = cutsIn(text);
  for (const at of cuts) assert.deepEqual([...split(text.slice(0, at)), ...split(text.slice(at))], whole);
  return cuts.length;
}

describe("a sure cut", () => {
  it("is found between games with and without notes", () => {
    for (const isDos of [false, true])
      assert.equal(expectSameEntries(GAMES.join("") + PLAIN, isDos), GAMES.length);
  });

  for (const [name, text] of Object.entries({
    "a comment that quotes a game": `1. d4 {As in\n${PLAIN}${PLAIN}} d5 *`,
    "a git conflict": `<<<<<<< ours\n${PLAIN.repeat(200)}=======\n>>>>>>> theirs\n`,
    "a title that ends like a game": `${PLAIN}won 1-0\n\n${PLAIN}`,
    "a variation that is closed games later": `[Event "A"]\n\n1. e4 (1. d4 1-0\n\n1. c4 {\n${PLAIN}[Event "C"]\n{} )`,
  }))
    it(`is not found in ${name}`, () => assert.deepEqual(cutsIn(text), []));

  it("is not found where a brace may still come", () =>
    assert.equal(lastSureCut(Buffer.from(PLAIN.repeat(5))), 0));

  it("parts damaged games as the whole text does", () => {
    const random = seeded(SEED);
    const pick = (items) => items[random(items.length)];
    let count = 0;
    for (let run = 0; run < runs(3000); run++) {
      const games = Array.from({ length: 6 }, () => {
        let text = pick(GAMES);
        while (random(3) === 0 && text) text = pick(Object.values(SLIPS))(text, random);
        return random(12) === 0 ? text + pick(BETWEEN) : text;
      });
      count += expectSameEntries(games.join(""), run % 2 === 1);
    }
    assert.ok(count > runs(3000));
  });

  it("parts them so whatever is typed into them", () => {
    const word = fc.oneof(
      pgnSoup(1),
      fc.constantFrom("", "\\}", "1.", "1 ", "\n\n", ...'{}()[]"\n\r 01*.;%'),
    );
    const slips = fc.array(fc.tuple(fc.nat(), fc.nat(2), word), { maxLength: 8 });
    const games = fc.array(fc.constantFrom(...GAMES), { minLength: 2, maxLength: 4 });
    const property = fc.property(games, slips, fc.boolean(), (chosen, edits, isDos) => {
      let text = chosen.join("");
      for (const [place, length, insert] of edits) {
        const at = place % text.length;
        text = text.slice(0, at) + insert + text.slice(at + length);
      }
      expectSameEntries(text, isDos);
    });
    fc.assert(property, { seed: SEED, numRuns: runs(3000) });
  });
});
