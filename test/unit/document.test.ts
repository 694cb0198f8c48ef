import fc from "fast-check";
import assert from "node:assert/strict";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Document } from "../../server/src/document/document";
import { StreamSplitter } from "../../server/src/document/splitting";
import { OpenFile } from "../../server/src/ide/file/open-file";
import { endOfGame } from "../../server/src/pgn/splitter";
import { pgnFile, pgnSoup, runs, SEED } from "../support/arbitraries";
import { game, split } from "../support/fixtures";
import { onCheck } from "../support/marked-file";

function stateOf(file) {
  file.findings.work(() => false);
  return {
    entries: file.document.entries.map(({ text, line, character, index }) => ({
      text,
      line,
      character,
      index,
    })),
    totals: file.findings.select(0).leftOut,
    findings: file.findings
      .select(Infinity)
      .shown.map((finding) => JSON.stringify(finding))
      .sort(),
  };
}

describe("a document", () => {
  it("equals a fresh parse after any run of edits", () => {
    const edit = fc.record({ at: fc.nat(1000), length: fc.oneof(fc.nat(3), fc.nat(9000)), text: pgnSoup(3) });
    const property = fc.property(
      pgnFile,
      fc.array(edit, { minLength: 1, maxLength: 8 }),
      (initial, edits) => {
        const file = new OpenFile("pgn", initial, {});
        let expected = initial;
        for (const { at, length, text } of edits) {
          const oracle = TextDocument.create("", "", 0, expected);
          const offset = Math.floor((at / 1000) * expected.length);
          const [start, end] = [oracle.positionAt(offset), oracle.positionAt(offset + length)];
          expected = TextDocument.applyEdits(oracle, [{ range: { start, end }, newText: text }]);
          // Some edits come while the games are still being checked.
          if (at % 2 === 0) file.configure({});
          file.findings.work(() => true);
          file.edit(start, end, text);
          assert.equal(file.document.entries.map(({ text }) => text).join(""), expected);
          assert.deepEqual(stateOf(file), stateOf(new OpenFile("pgn", expected, {})));
        }
      },
    );
    fc.assert(property, { seed: SEED, numRuns: runs(120) });
  });

  it("replaces only the game that an edit touches", () => {
    const document = new Document(endOfGame, game("1. e4 *").repeat(200));
    const before = [...document.entries];
    const { fresh } = document.edit({ line: 1008, character: 5 }, { line: 1008, character: 5 }, " e5\n");
    assert.deepEqual(
      fresh.map((entry) => entry.text),
      [game("1. e4 e5\n *")],
    );
    assert.equal(document.entries.filter((entry, index) => entry !== before[index]).length, 1);
  });

  it("checks only that game again", () => {
    const file = new OpenFile("pgn", game("1. e4 *").repeat(50), {});
    file.findings.work(() => false);
    const checked = [];
    onCheck(file, (text) => checked.push(text));
    file.edit({ line: 108, character: 3 }, { line: 108, character: 4 }, "d");
    file.findings.work(() => false);
    assert.deepEqual(checked, [game("1. d4 *")]);
  });
});

describe("a stream", () => {
  it("is cut into the same games as its whole text", () => {
    const property = fc.property(pgnFile, fc.integer({ min: 1, max: 3000 }), (text, size) => {
      const splitter = new StreamSplitter(endOfGame);
      const games = [];
      for (let at = 0; at < text.length; at += size) games.push(...splitter.push(text.slice(at, at + size)));
      assert.deepEqual([...games, ...splitter.end()], split(text));
    });
    fc.assert(property, { seed: SEED, numRuns: runs(200) });
  });
});

describe("an exception in one game", () => {
  it("costs only that game", () => {
    const file = new OpenFile("pgn", game("1. e4 *") + game("1. e5 *"), {});
    onCheck(file, (text) => assert.ok(!text.includes("e4"), "broken"));
    assert.throws(() => file.findings.work(() => false), /broken/);
    assert.ok(file.findings.work(() => false));
    assert.deepEqual(
      file.findings.select(9).shown.map(({ rule }) => rule),
      ["illegal-move"],
    );
  });
});
