import assert from "node:assert/strict";
import { Linter } from "../../server/src/lint/linter";
import { wrongEco } from "../../server/src/lint/rules/tags/wrong-eco";
import { corpusEntries, corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { expectChoice, expectFinding, from, game, rulesIn, split, START } from "../support/fixtures";

const HINTS = { skipsHints: false };
const RUY = "1. e4 e5 2. Nf3 Nc6 3. Bb5";

describe("wrong-eco", () => {
  it("names the opening, and links to the move that reaches it", () => {
    const text = game(`${RUY} h5 *`, { ECO: "«B90»" });
    const { related, entry } = expectFinding(text, "wrong-eco", /code B90.*C60 Ruy Lopez/, HINTS);
    assert.equal(entry.slice(related.start, related.end), "Bb5");
    expectChoice(text, /Write C60/, game(`${RUY} h5 *`, { ECO: "C60" }), HINTS);
  });

  for (const ECO of ["C50", "B90a", "D35", "E97"])
    it(`finds ${ECO} on a Ruy Lopez`, () =>
      expectFinding(game(`${RUY} a6 4. Ba4 Nf6 5. O-O Be7 *`, { ECO }), "wrong-eco", undefined, HINTS));

  // The pieces come to stand as in the code's lines, but the pawns that those lines trade are still there.
  for (const [ECO, moves] of [
    [
      "C42",
      "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 Nbd7 7. Rc1 c6 8. Bd3 dxc4 9. Bxc4 Nd5 *",
    ],
    ["B01", "1. d4 Nf6 2. c4 e6 3. Nf3 b6 4. g3 Bb7 5. Bg2 Be7 6. O-O O-O *"],
  ])
    it(`finds ${ECO} on ${moves.slice(0, 20)}`, () =>
      expectFinding(game(moves, { ECO }), "wrong-eco", undefined, HINTS));

  for (const [ECO, moves] of [
    ["C42", "1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 5. Nf3 O-O 6. Be2 e5 7. O-O Nc6 *"],
    ["C41", "1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 5. Nf3 O-O 6. Be2 e5 7. dxe5 dxe5 *"],
    ["C44", "1. e4 c5 2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 e5 6. Ndb5 d6 *"],
  ])
    it(`finds the open game ${ECO} on ${moves.slice(0, 20)}`, () =>
      expectFinding(game(moves, { ECO }), "wrong-eco", undefined, HINTS));

  for (const [what, ECO, moves, tags] of [
    ["the code of an earlier position", "C44", `${RUY} *`],
    ["the code of a variation", "B20", "1. e4 e5 (1... c5) 2. Nf3 *"],
    ["the code's moves with others between", "B11", "1. e4 c6 2. Nc3 d5 3. Nf3 dxe4 4. Nxe4 Nf6 *"],
    ["a line that the table lacks", "E00", "1. d4 Nf6 2. c4 e6 3. Nc3 c5 4. d5 exd5 5. cxd5 d6 6. Bf4 *"],
    ["an open game by another order", "C41", "1. d4 d6 2. Nf3 Nd7 3. e4 e5 4. c4 c6 *"],
    ["an open game that has only begun", "C42", "1. e4 *"],
    ["a game that stops on the way", "B90", "1. e4 c5 2. Nf3 *"],
    ["a code that the table lacks", "E88", `${RUY} *`],
    ["no moves", "B90", "*"],
    ["a variant", "B90", `${RUY} *`, { Variant: "Three-check" }],
    ["an early illegal move", "B90", "1. e4 e5 2. Nf4 Nc6 3. Bb5 *"],
    ["a null move", "B90", "1. e4 e5 2. -- Nc6 3. Bb5 *"],
    ["moves in doubt", "B90", `${RUY} {open *`],
    ["what is no code", "Z90", `${RUY} *`],
  ])
    it(`is quiet about ${what}`, () =>
      assert.ok(!rulesIn(game(moves, { ECO, ...tags }), HINTS).includes("wrong-eco")));

  it("is quiet about a game from a FEN", () =>
    assert.deepEqual(rulesIn(from(START, `${RUY} *`, { ECO: "B90" }), HINTS), []));

  it("leaves the scan on", () => {
    const { analysis, findings } = new Linter({}).lintText("pgn", game(`${RUY} *`, { ECO: "B90" }));
    assert.deepEqual([analysis, findings.length], [undefined, 1]);
  });
});

describeCorpus("wrong-eco in the corpus", () => {
  const linter = new Linter({}, [wrongEco]);
  const countIn = (games) => games.filter((text) => linter.lintText("pgn", text).findings.length > 0).length;

  for (const name of ["clean", "repertoires"].flatMap(corpusFiles))
    it(`blames no code of ${name}`, () => assert.equal(countIn(corpusEntries(name)), 0));

  it("finds most codes that have the wrong letter", () => {
    const swap = (_, letter) => `[ECO "${"CDEAB"["ABCDE".indexOf(letter)]}`;
    const games = split(corpusText("clean/twic.pgn").replace(/\[ECO "([A-E])/g, swap));
    assert.ok(countIn(games) > 0.8 * games.length);
  });
});
