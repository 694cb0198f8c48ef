import fc from "fast-check";
import assert from "node:assert/strict";
import { NAG_MEANINGS } from "../../server/src/pgn/annotations/glyphs";
import { isBlank } from "../../server/src/pgn/lexer";
import { parseGame } from "../../server/src/pgn/parser";
import { readPlainTag } from "../../server/src/pgn/plain-tag";
import { readWholeTag } from "../../server/src/pgn/tags/tag-pair";
import { readWord } from "../../server/src/pgn/words";
import { pgnSoup, runs, SEED } from "../support/arbitraries";
import { game, split } from "../support/fixtures";

const tokensOf = (text) =>
  parseGame(text)
    .tokens.map(({ kind, start, end }) => `${kind}:${text.slice(start, end)}`)
    .join(" ");

describe("the parser", () => {
  it("reads the whole import format", () => {
    assert.equal(
      tokensOf('%x\n[ Event\n"a\\"b" ][Site "?"] 1 . e4!? $1 ;c\n({d}1.d4)1...e5 *'),
      'escape:%x tag:[ Event\n"a\\"b" ] tag:[Site "?"] number:1 dots:. move:e4 suffix:!? nag:$1 line-comment:;c ' +
        "open:( comment:{d} number:1. move:d4 close:) number:1... move:e5 result:*",
    );
  });

  it("unescapes tag values", () => {
    assert.equal(parseGame('[Event "a\\"b\\\\c"]').tags[0].value, 'a"b\\c');
  });

  it("reads a plain tag as it reads any other", () => {
    for (const text of ['[Event "a b"]', '[whiteELO ""]', '[Mine "é]"]']) {
      assert.deepEqual(readPlainTag(text, 0), readWholeTag(text, { start: 0, end: text.length }));
    }
  });

  it("hangs each variation on the move that it replaces", () => {
    const [e4] = parseGame("1. e4 (1. d4 d5 (1... f5)) (1. c4) e5 *").mainLine.moves;
    assert.deepEqual(
      e4.variations.map((line) => line.moves.length),
      [2, 1],
    );
    assert.equal(e4.variations[0].moves[1].variations[0].depth, 2);
  });

  it("tells checks from evaluation signs", () => {
    assert.equal(
      tokensOf("1. Qh5+- g6+/= 2. Qe5++- e8=Q+ ="),
      "number:1. move:Qh5 symbol:+- move:g6 symbol:+/= number:2. move:Qe5+ symbol:+- move:e8=Q+ symbol:=",
    );
  });

  it("numbers its NAG meanings as the standard does", () => {
    const samples = {
      22: /White.*zugzwang/,
      35: /Black.*decisive.*development/,
      44: /White has enough/,
      86: /White.*badly.*knight/,
      132: /White has counterplay/,
      139: /Black.*severe/,
      146: /Novelty/,
    };
    for (const [nag, pattern] of Object.entries(samples)) assert.match(NAG_MEANINGS[nag], pattern);
  });

  it("puts every character that is not blank in exactly one token", () => {
    const property = fc.property(fc.oneof(pgnSoup(40), fc.string({ unit: "binary" })), (text) => {
      const entries = split(text);
      assert.equal(entries.join(""), text);
      for (const entry of entries) {
        let done = 0;
        for (const { kind, start, end } of [
          ...parseGame(entry).tokens,
          { start: entry.length, end: Infinity },
        ]) {
          assert.ok(start >= done && end > start);
          assert.ok(
            entry
              .slice(done, start)
              .split("")
              .every((character) => isBlank(character.charCodeAt(0))),
          );
          if (kind === "move" || kind === "number") assert.deepEqual(readWord(entry, start), { kind, end });
          done = end;
        }
      }
    });
    fc.assert(property, { seed: SEED, numRuns: runs(3000) });
  });
});

describe("the splitter", () => {
  const cases = {
    "games without blank lines": ['[Event "a"]\n1. e4 *\n', '[Event "b"]\n1. d4 *'],
    "games on one line": ['[Event "a"] 1. e4 * ', '[Event "b"] 1. d4 * ', "1. c4 *"],
    "games without tags": ["1. e4 e5 1-0\n\n", "{Second} 1. d4 *\n", "e4 e5 *"],
    "a game without a marker": ['[Event "a"]\n\n1. e4\n\n{last words}\n\n', '[Event "b"]\n\n1. d4'],
    "a game of tags alone": ['[Event "a"]\n[Site "?"]\n\n', '[Event "b"]\n\n[Site "?"]\n\n*'],
    "a remark after the marker and a title above the tags": [
      "1. e4 *\n; remark\n\n",
      'Round 2\n\n[Event "b"]\n*',
    ],
    "a comment that holds tags and blank lines": [
      '1. e4 {see\n\n[Event "other"]\nthere} e5 *\n\n',
      "1. d4 *",
    ],
    "an unclosed comment": [game("1. e4 {oops *"), game("1. d4 {fine} *")],
    "a marker in the middle of a game": ["1. e4 e5 1-0 2. Nf3 (2. f4 0-1) *\n", "1. d4 *"],
    "games with a comment on every move": [
      "1. e4{a}e5{b}2. d4{c}\nd5 {1-0 \n\n1. c4} 3. c4 {d} 1 - 0 {e}\n",
      "1. d4 *",
    ],
    "a blank line in a variation from move 1": [
      "1. e4 (1. d4 d5 2. c4 e6 3. Nc3) ( {or}\n\n1. c4) *\n",
      "1. d4 *",
    ],
    "a game that ends with a spaced sign and a comment": [
      "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7 # {mate}\n\n",
      "1. d4 d5 *",
    ],
    "a long game without spaces": [`1. e4 e5 2. Nf3 ${"(2.Nc3)".repeat(50_000)} *\n`, "1. d4 *"],
    "joined files": ["1. e4 *\n\x1a\n", '\ufeff[Event "b"]\n*'],
  };
  for (const [name, games] of Object.entries(cases))
    it(`parts ${name}`, () => assert.deepEqual(split(games.join("")), games));
});
