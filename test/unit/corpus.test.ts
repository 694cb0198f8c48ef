import assert from "node:assert/strict";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { findings, split } from "../support/fixtures";

const errorsIn = (text, settings) => findings(text, settings).filter(({ severity }) => severity === "error");

describeCorpus("the clean corpus", () => {
  for (const name of corpusFiles("clean")) {
    it(`has all its games and no error: ${name}`, () => {
      const text = corpusText(name);
      const [, games] = corpusText("SOURCES.tsv")
        .split("\n")
        .find((row) => row.startsWith(name))
        .split("\t");
      assert.equal(split(text).length, Number(games));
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
