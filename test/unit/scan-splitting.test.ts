import assert from "node:assert/strict";
import { entriesOf } from "../../server/src/document/splitting";
import { gamesIn } from "../../server/src/game/game-bytes";
import { scanGame } from "../../server/src/game/scan-game";
import { scannedEndOfGame } from "../../server/src/game/scanned-ends";
import { endOfGame } from "../../server/src/pgn/splitter";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { game } from "../support/fixtures";

function expectSame(text) {
  const expected = entriesOf(endOfGame, text);
  assert.deepEqual(entriesOf(scannedEndOfGame, text), expected);
  const bytes = Buffer.from(text.toWellFormed());
  for (const proves of [false, true]) {
    const found = Array.from(gamesIn(bytes), (source) => (proves && scanGame(source, {}), source.text));
    assert.deepEqual(
      found,
      expected.map((entry) => entry.toWellFormed()),
    );
  }
}

const GAMES = [
  "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n4. O-O 1/2-1/2",
  '{Intro: "quoted"}\n1. d4 {[%clk 0:01:00]}\n  ( 1. c4 $1\n  ) 1... d5 2. c4 0-1',
  "1.e4 *",
].map((moves) => `${game(moves).trimEnd()}\n\n`);

describe("finding a game's end by the scan", () => {
  it("takes games with and without notes", () => {
    for (const text of GAMES) {
      const [first] = gamesIn(Buffer.from(text + text));
      assert.ok(scanGame(first, {}));
      assert.equal(first.length, text.length);
    }
  });

  it("leaves a comment that may be a misopened tag to the lexer", () => {
    expectSame(`[Event "A"]\n[Site "x"]\n\n{Note "x"]\n\nEvent "y"]\n} 1. e4 e5 1-0\n\n${GAMES[0]}`);
  });
});

describeCorpus("finding games' ends by the scan, on the corpus", () => {
  it("ends each game where the lexer does", () => {
    for (const name of ["clean", "messy", "variants"].flatMap(corpusFiles)) expectSame(corpusText(name));
  });
});
