import assert from "node:assert/strict";
import { openChessFile, readEditorConfiguration } from "../../server/src/ide";
import { finished } from "../../server/src/text/task";
import { game, START } from "../support/fixtures";
import { markPlace, openMarked, textAfter } from "../support/marked-file";

function rulesOf(file) {
  file.check(() => false);
  return file.findings(9).shown.map(({ rule }) => rule);
}

describe("a chess file", () => {
  it("takes its type from the language, then the path, then the text", () => {
    const count = (source) => openChessFile(`${START}\n${START}\n`, source).entryCount();
    assert.deepEqual(
      [count({ language: "fen", path: "a.pgn" }), count({ path: "a.pgn" }), count()],
      [2, 1, 2],
    );
  });

  it("is checked again under a new configuration", () => {
    const file = openChessFile(game("1. e4 d5 2. d4 *"));
    assert.deepEqual(rulesOf(file), []);
    file.configure({ variant: "Antichess" });
    assert.deepEqual(rulesOf(file), ["illegal-move"]);
  });

  it("has an outline and folds of limited length", () => {
    const file = openChessFile(game("1. e4 {a\nb} *").repeat(6000));
    assert.deepEqual(
      [finished(file.text.outline()).length, finished(file.text.folds(5000)).length],
      [2000, 5000],
    );
  });

  it("refactors only within a selection, across games", () => {
    const text = "1. e4 {a} e5 {b} *\n\n1. d4 {c} d5 {d} *";
    const range = { start: { line: 0, character: 10 }, end: { line: 2, character: 9 } };
    const edits = finished(openChessFile(text).text.refactor("stripComments", range));
    assert.equal(textAfter(text, edits), "1. e4 {a} e5 *\n\n1. d4 d5 {d} *");
  });

  it("finds the next game, and none before the first", () => {
    const { file, text, at } = openMarked("1. e4| *\n\n1. d4 *");
    assert.equal(markPlace(text, file.text.neighbour(at, 1)), "1. e4 *\n\n|1. d4 *");
    assert.equal(file.text.neighbour(at, -1), undefined);
  });
});

describe("an editor's configuration", () => {
  const file = (text) => ({ name: "a.json", text });

  it("is plain data, with each name in its usual spelling", () => {
    const { configuration } = readEditorConfiguration({ variant: "crazy house", pieceLetters: "de" });
    assert.deepEqual(configuration, { variant: "Crazyhouse", pieceLetters: "German" });
  });

  it("lets a file set a variant back to auto", () => {
    const { configuration } = readEditorConfiguration({ variant: "Atomic" }, file('{ "variant": "auto" }'));
    assert.equal(configuration.variant, undefined);
  });

  it("keeps the sound keys, and complains of the source of the others", () => {
    const { configuration, sources } = readEditorConfiguration(
      {},
      file('{ "preset": 1, "variant": "Atomic" }'),
    );
    assert.deepEqual([configuration.variant, sources[0].complaint], ["Atomic", undefined]);
    assert.match(sources[1].complaint, /all of a\.json\. Line 1: "preset" must be/);
  });
});
