import assert from "node:assert/strict";
import { variantNamed } from "../../server/src/chess/variants/registry";
import { corpusEntries, corpusFiles, corpusGames, corpusText, describeCorpus } from "../support/corpus";
import { findings } from "../support/fixtures";

const errorsIn = (text, settings) => findings(text, settings).filter(({ severity }) => severity === "error");

describeCorpus("the clean corpus", () => {
  for (const name of corpusFiles("clean")) {
    it(`has all its games and no error: ${name}`, () => {
      const text = corpusText(name);
      const [, games] = corpusText("SOURCES.tsv")
        .split("\n")
        .find((row) => row.startsWith(name))
        .split("\t");
      assert.equal(corpusEntries(name).length, Number(games));
      assert.deepEqual(
        errorsIn(text).map(({ message }) => message),
        [],
      );
    });
  }
});

describeCorpus("EPD suites", () => {
  for (const name of corpusFiles("epd")) {
    it(`have no error: ${name}`, () =>
      assert.deepEqual(
        errorsIn(corpusText(name), { type: "epd" }).map(({ message }) => message),
        [],
      ));
  }
});

describeCorpus("the variant corpus", () => {
  for (const name of corpusFiles("variants")) {
    it(`has no error: ${name}`, () => {
      const [, book] = /(\w+)\.epd$/.exec(name) ?? [];
      const found = errorsIn(corpusText(name), book ? { type: "epd", variant: variantNamed(book) } : {});
      assert.deepEqual(
        found.map(({ message }) => message),
        [],
      );
    });
  }

  it("replays at least 388 hexagonal games to the end", () => {
    const games = corpusGames("hexagonal/glinski-tournaments-hungarian.pgn");
    // The file has one more game, which names no variant.
    const named = games.filter(({ variant }) => variant.name === "Glinski");
    assert.equal(named.length, 394);
    assert.ok(named.filter(({ replay }) => replay.end).length >= 388);
  });
});
