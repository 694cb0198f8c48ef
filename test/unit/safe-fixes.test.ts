import assert from "node:assert/strict";
import { applySafeFixes } from "../../server/src/lint/fixing";
import { safe } from "../../server/src/lint/rule";
import { insert, replace } from "../../server/src/text/span";
import { expectSafeFix, findings, fixAll, game, rulesIn, split } from "../support/fixtures";

const HINTS = { skipsHints: false };

function expectUntouched(text) {
  assert.equal(fixAll(text, HINTS), text);
  const found = findings(text, HINTS);
  assert.ok(found.some(({ severity }) => severity !== "hint"));
  assert.deepEqual(
    found.flatMap(({ fixes }) => fixes?.().filter((fix) => fix.isSafe) ?? []),
    [],
  );
}

describe("text that may be chess", () => {
  const TEXTS = {
    "an unread alphabet": "1. ε4 ε5 2. Ιζ3 Ιγ6 *\n",
    "Chinese moves": "1. 王前兵进二 王前兵进二\n2. 马跳象三\n",
    "descriptive notation": "P-K4 P-K4\nKt-KB3 Kt-QB3\n",
    "moves in words": "1. pawn to king four\nand so on\n",
    "a comment after a stray word": game("1. e4 * Note {a fine game}", { Result: "*" }),
    "misspelt tags": `[Evnt Open]\n[Whte Carlsen]\n\n1. e4 *\n`,
    "spelt-out moves above a game": `1. Pawn to K4\n2. Knight to B3\n\n${game("1. e4 *")}`,
    "a tag again after a blank line": game('[ECO "A00"]\n[Result "*"]\n\n*'),
    "moves in a remark where the result should be": game("1. e4 e5 ; and so on, with 2. Nf3", {
      Result: "1-0",
    }),
    "a remark after a date": game("*", { Date: "2021-02-09 10:15 (adjourned, resumed 12 Feb)" }),
    "two tags cut into one": game("1. e4 *", { White: 'Lautilt "1/2-1/2' }),
    "a FEN": "The position:\n4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n",
    "moves after the result": game("1. e4 e5 1-0 and then came 2. Nf3", { Result: "1-0" }),
    "a second result": game("1. e4 1-0 *", { Result: "1-0" }),
    "a tag that lost both its bracket and its quote": game("1. e4 *").replace('[Event "', "Event "),
    "a result cited in a variation": game("1. e4 e5 (1... d6 1-0 Smith,\nLeeds 1958) 2. Nf3\nNc6 *"),
    "a result cited in a nested variation": game("1. e4 (1. d4 (1. c4 0-1\nSmith)\nd5) e5 *"),
    "a comment that lost its brace": game("1. e4 e5 2. Nf3 1/2-1/2 in 49\n\nmoves } Nc6\n3. Bb5 *"),
    "signs in a remark without braces": game("1. e4 e5 2. Nf3 = is what 0-0 gives Nc6 *"),
    "a game's tail": "12. Bxf6 Qxf6 13. 0-0 1-0\n",
    "a tail without numbers": "Qxf6 Nd5 1-0\n",
    "a remark where the result should be": game("1. e4 e5\n\nThe next game is a gem!", { Result: "1-0" }),
    "a game that breaks off at a number": game("1. e4 e5 2.", { Result: "1-0" }),
    "a game with fewer moves than it counts": game("1. e4 e5", { Result: "1-0", PlyCount: "41" }),
    "a line of dashes where the result should be": game("1. e4 e5\n---", { Result: "1-0" }),
    "an illegible letter": game("1. e4 e5 2. Nf3 N?6 3. Bb5 *"),
    "a letter that is all that is left of a move": game("1. e4 e5 2. N *"),
    "a letter that may be the queen": game("1. e4 e5 2. d3 D f6 *"),
    "a pawn capture or a bishop move": game("1. e4 e5 2. bc4 Nf6 *"),
    "two games' tags run together": game("1. e4 *").replace("\n\n", '\n[White "C"]\n[Black "B"]\n\n'),
    "a closing quote typed as a bracket": game("1. e4 *").replace('"A"]', '"A]]'),
    "a forfeit": game("+/-", { Result: "+/-" }),
  };
  for (const [name, text] of Object.entries(TEXTS))
    it(`is reported and left alone: ${name}`, () => expectUntouched(text));

  it("stays in its game past a cited result", () => {
    for (const name of [
      "a result cited in a variation",
      "a result cited in a nested variation",
      "a comment that lost its brace",
    ])
      assert.equal(split(TEXTS[name]).length, 1);
  });

  for (const [open, close] of [
    ["[pgn] ", " [/pgn]"],
    ["```pgn\n", "\n```"],
    ["<pgn>", "</pgn>"],
  ]) {
    it(`is checked inside ${open.trim()}`, () => {
      assert.ok(rulesIn(`${open}1. e4 e5 2. Ke3 *${close}\n`).includes("illegal-move"));
      assert.match(fixAll(`${open}1. e4 e5 *${close}\n`), /^1\. e4 e5 \*/m);
    });
  }

  for (const title of [
    "Smith - Jones, 1-0",
    "Club night, 17.05.2023",
    "*** Round 3 ***",
    "U8 final",
    "1. Bundesliga",
  ]) {
    it(`does not include the title ${title}`, () =>
      expectSafeFix(`${title}\n\n${game("1. e4 *")}`, `; ${title}\n\n${game("1. e4 *")}`));
  }
});

describe("a game in doubt", () => {
  it("still has its tags mended and completed", () => {
    const movetext = "1. e4 (1. d4 d5 2. 0-0 *";
    assert.equal(fixAll(game(movetext, { Date: "2024/03/09", Round: null })), game(movetext, { Round: "?" }));
  });
  it("still has the moves before the doubt respelled", () =>
    assert.equal(fixAll(game("1. e2-e4 e5 2. Nf3 wow b8-c6 *")), game("1. e4 e5 2. Nf3 wow b8-c6 *")));
  it("still has its moves respelled past a broken Event", () =>
    assert.match(fixAll(game("1. e2-e4 *").replace('night"]', "night")), /Club night\n[^]*1\. e4 \*/));
  it("does not past a broken FEN", () =>
    assert.match(
      fixAll(
        game("1. e2-e4 *", { SetUp: "1" }).replace("\n\n", '\n[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n\n'),
      ),
      /e2-e4/,
    ));
  it("gets no Result tag from a marker that may be cited", () =>
    assert.doesNotMatch(fixAll(game("1. e4 as in Smith-Jones 1-0", { Result: null })), /Result/));
});

describe("a respelled word", () => {
  it("does not run into its neighbour", () => expectSafeFix("1. e2e4♘f6 *", "1. e4 Nf6 *"));
});

describe("a fix that would do harm", () => {
  it("holds back no other", () => {
    const harmful = safe("", insert(6, ";"));
    const lint = (text) =>
      [
        harmful,
        ...[...text.matchAll(/0-0/g)].map(({ index }) =>
          safe("", replace({ start: index, end: index + 3 }, "O-O")),
        ),
      ].map((fix) => ({ fixes: () => [fix] }));
    assert.equal(applySafeFixes("pgn", "1. e4 e5 2. 0-0 0-0 *", lint, "\n").text, "1. e4 e5 2. O-O O-O *");
  });
});

describe("games of tags alone", () => {
  const [first, second] = ['[Event "A"]\n[White "P"]\n[Result "1-0"]\n', '[White "R"]\n[Result "1-0"]\n'];
  for (const [name, games] of Object.entries({
    "when only the first has an Event": [`${first}\n`, second],
    "with CRLF": [`${first}\n`, second].map((text) => text.replaceAll("\n", "\r\n")),
    "without blank lines": [first, `[Event "A"]\n${second}`],
    "where a file was cut inside a value": [`${first}[TimeControl "60+0.`, game("1. e4 *")],
    "where a file was cut inside a name": [`${first}[TimeCon`, game("1. e4 *")],
  }))
    it(`are told apart ${name}`, () => assert.deepEqual(split(games.join("")), games));

  it("are not made by a broken line among the tags", () => {
    for (const line of ['Round "1-0]', '(Opening "1. e4 e5"]', '{Annotator "C"]', '[Annotator "C\n\nD"]'])
      assert.equal(split(game("1. e4 {x} *").replace("[White", `${line}\n[White`)).length, 1, line);
  });
  it("get a marker and a blank line", () =>
    assert.match(fixAll(`${first}[Event "B"]\n${second}`), /"1-0"\]\n\n1-0\n\n\[Event "B"\]/));
});
