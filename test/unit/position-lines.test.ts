import { parseFen } from "chessops/fen";
import assert from "node:assert/strict";
import { writeFen } from "../../server/src/chess/fen/fen";
import { analyze, fileTypeOfText } from "../../server/src/document/file-type";
import { readPastedFen } from "../../server/src/scene/fen-report";
import { sceneAt } from "../../server/src/scene/scene-at";
import { corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import {
  expectChoice,
  expectClean,
  expectFinding,
  expectSafeFix,
  fixAll,
  from,
  rulesIn,
  START,
} from "../support/fixtures";
import { randomGame } from "../support/games";

const FEN = { type: "fen" };
const EPD = { type: "epd" };
const PAWN = "4k3/8/8/8/8/8/4P3/4K3 w - -";
const line = (rest) => `${PAWN} ${rest}`;

describe("EPD operands", () => {
  for (const [operations, message] of [
    ["ce «abc»;", /whole number from -32767 to 32766/],
    ["ce «40000»;", /to 32766/],
    ["acn «1 2»;", /one whole number/],
    ["hmvc «-1»;", /from 0/],
    ["fmvn «0»;", /from 1/],
    ["dm «2.5»;", /from 1/],
    ["resign «now»;", /no operand/],
    ['id «"a" "b"»;', /one string/],
    ['tcri «"a@b.org"»;', /two strings/],
    ["sm «e4 e3»;", /one move/],
    ["bm «35»;", /takes moves/],
    ["bm e4; «bm» e3;", /twice/],
    ["bm e4 Kd1; am «Kd1»;", /both/],
    ["pm «e3»; pv e4 Kd7;", /starts with e4/],
    ["3 9 hmvc «4»;", /own counter is 3/],
  ])
    it(`finds ${operations}`, () => void expectFinding(line(operations), "invalid-operand", message, EPD));

  for (const operations of [
    "ce +35; acd 20; acn 99999999999; acs 0; dm 3; rc 1; hmvc 0; fmvn 1;",
    'c0; eco "A00"; id two words; noop 1 "a"; noop; resign; tcsi "a@b.org" "A";',
    "bm e4; am e3; pm e4; pv e4 Kd7;",
    "bm #1;",
    "bm e4 #-12;",
    "0 1 [0.5]",
    "0.5",
    'id "a\0";',
  ])
    it(`takes ${JSON.stringify(operations)}`, () => expectClean(line(operations), EPD));

  it("compares moves as played", () =>
    assert.ok(rulesIn(line("bm e4; am e2e4;"), EPD).includes("invalid-operand")));

  it("gives the counters to the position and to the moves", () => {
    const text = line("hmvc 7; fmvn 42; pv Kd1 Kd8;");
    const record = analyze("epd", text, {});
    assert.equal(writeFen(sceneAt(record, 0).diagram.position), line("7 42"));
    assert.match(sceneAt(record, text.indexOf("Kd8")).caption, /42\.\.\. ?Kd8/);
  });
});

describe("a damaged EPD line", () => {
  it("has a dash too many", () => expectChoice(line("- bm e4;"), /Remove the dash/, line("bm e4;"), EPD));
  for (const stray of ["-", "–", "e3", "?", "ce 1", "resign"])
    it(`hides no operation behind ${stray}`, () =>
      assert.deepEqual(rulesIn(line(`${stray} bm Qh5;`), EPD), ["malformed-operation", "illegal-move"]));
  it("blames a split field once", () =>
    void expectFinding("r3k3/8/8/8/8/8/8/4K2R w K «q» - bm Kd1;", "fen-en-passant-field", /"q"/, EPD));

  for (const rest of ["bm e4«\0»", "bm K«\0\0»d1;", 'id "a"«\0»;'])
    it(`names the NUL in ${JSON.stringify(rest)}`, () =>
      void expectFinding(line(rest), "malformed-operation", /NUL/, EPD));
  it("names a control character in a FEN", () =>
    void expectFinding(line("0 1«\x01»"), "fen-field-count", /U\+0001/, FEN));

  it("keeps a move number with a full stop", () => expectSafeFix(line("0 14."), line("0 14"), EPD));
  for (const rest of ["14.", "14 bm e4;", "0 l4", "0 14a", "0 (14)"])
    it(`invents no move number for ${rest}`, () => assert.equal(fixAll(line(rest), EPD), line(rest)));
  it("takes a lone counter as the move number", () =>
    expectChoice(line("14"), /as the move number/, line("0 14"), EPD));
  it("counts from 1 where both readings agree", () => expectSafeFix(line("1 0"), line("1 1"), FEN));
  it("swaps the counters", () => expectChoice(line("14 0"), /Swap/, line("0 14"), FEN));
});

describe("comment lines", () => {
  for (const sign of ["#", "%", "//"])
    it(`start with ${sign}`, () => {
      const text = `${sign} Pawn endings\n${line("bm e4;")}\n`;
      expectClean(text, EPD);
      assert.equal(fileTypeOfText(text), "epd");
    });
  it("are no damaged board", () => assert.notDeepEqual(rulesIn("//8/8/8/8/8/4K3 w - -", EPD), []));
});

describe("a FEN's spaces", () => {
  const addresses = [START.replaceAll(" ", "_"), START.replaceAll(" ", "+"), encodeURIComponent(START)];
  for (const text of addresses)
    it(`are restored in ${text.slice(-20)}`, () => {
      expectFinding(text, "fen-field-count", /web address/, FEN);
      expectSafeFix(text, START, FEN);
      expectSafeFix(from(text, "1. e4 *"), from(START, "1. e4 *"));
      assert.equal(readPastedFen(`https://example.org/board?fen=${text}&flip=1`).source, START);
    });
  it("are restored in an address's path", () =>
    assert.equal(readPastedFen(`https://example.org/editor/${addresses[0]}?color=white`).source, START));

  it("leaves a last bishop on the board", () =>
    void expectFinding("4k3/8/8/8/8/8/8/4K2b - - 0 1", "fen-field-count", /lacks the side to move/, FEN));

  it("come back right or not at all, whichever is lost, as chessops reads them", () => {
    let restored = 0;
    for (const { position } of randomGame(5, undefined, 80)) {
      const fen = writeFen(position);
      for (const { index } of fen.matchAll(/ /g)) {
        const damaged = fen.slice(0, index) + fen.slice(index + 1);
        const fixed = fixAll(damaged, FEN);
        if (fixed === damaged) continue;
        assert.deepEqual(parseFen(fixed).unwrap(), parseFen(fen).unwrap(), damaged);
        restored++;
      }
    }
    assert.ok(restored > 250, String(restored));
  });
});

describe("a FEN's castling rights", () => {
  it("lose a repeated letter only when asked", () =>
    expectChoice(START.replace("KQkq", "KKkq"), /Kkq/, START.replace("KQkq", "Kkq"), FEN));
  it("show a king and queen swapped on one side", () => {
    for (const fen of [START.replace("qk", "kq"), START.replace("QK", "KQ")])
      expectFinding(fen, "fen-castling-rights", /king on e/, FEN);
  });
  it("fit Chess960 where both sides are shuffled", () =>
    expectClean(START.replace("qk", "kq").replace("QK", "KQ"), FEN));
});

describeCorpus("EPD suites", () => {
  for (const name of ["epd", "variants"].flatMap(corpusFiles).filter((file) => file.endsWith(".epd")))
    it(`have sound operations: ${name}`, () =>
      assert.deepEqual(
        rulesIn(corpusText(name), EPD).filter((rule) => /opera/.test(rule)),
        [],
      ));
});
