import assert from "node:assert/strict";
import { readFen, writeFen } from "../../server/src/chess/fen/fen";
import { EN_PASSANT, kindOf } from "../../server/src/chess/move";
import { standard } from "../../server/src/chess/variants/standard";
import { OpenFile } from "../../server/src/ide/file/open-file";
import { checklistOf } from "../../server/src/lint/checklist";
import { readPastedFen } from "../../server/src/scene/fen-report";
import { runs } from "../support/arbitraries";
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
import { onCheck } from "../support/marked-file";

const FEN = { type: "fen" };
const EPD = { type: "epd" };
const checklist = (fen) => checklistOf(readFen(standard, fen));
const KINGS = "4k3/8/8/8/8/8/8/4K3";

describe("the FEN checklist", () => {
  const faults = [
    [`«${KINGS} w - 0 1»`, "fen-field-count", /lacks the en passant square/],
    [`${KINGS} w - - 0 1 «bm e4»`, "fen-field-count", /after the last/],
    [`${KINGS}«/» w - - 0 1`, "fen-rank-count", /slash/],
    ["4k3/8/8/8/3«X»4/8/8/4K3 w - - 0 1", "fen-characters", /"X"/],
    ["4k3/8/8/8/«4P4»/8/8/4K3 w - - 0 1", "fen-rank-length", /Rank 4 has 9 squares/],
    [`${KINGS} «x» - - 0 1`, "fen-side-to-move", /w for White/],
    [`${KINGS} w «X» - 0 1`, "fen-castling-field", /"X"/],
    [`${KINGS} w - «c5» 0 1`, "fen-en-passant-field", /rank 3 or 6/],
    [`${KINGS} w - - «-1» 1`, "fen-halfmove-clock", /-1/],
    ["4k3/8/8/8/8/8/K7/4K3 w - - 0 1", "fen-king-count", /White has kings on a2 and e1/],
    ["8/8/8/3k«K»3/8/8/8/8 w - - 0 1", "fen-adjacent-kings", /e5 and d5/],
    ["4k3/8/8/8/8/8/8/«p»3K3 w - - 0 1", "fen-back-rank-pawn", /a1/],
    ["4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", "fen-pawn-count", /9 pawns/],
    ["4k3/8/8/8/8/8/PPPPPPPP/«B»1B1K3 w - - 0 1", "fen-promoted-pieces", /a1 and c1 need 1 promotion/],
    ["4k3/8/8/8/8/8/8/4K2R w K«Q» - 0 1", "fen-castling-rights", /Q needs White's rook on a1/],
    [`${KINGS} w - «c6» 0 1`, "fen-en-passant-square", /c7 to c5, but Black has no pawn there/],
    ["4k3/2n5/8/2p5/8/8/8/4K3 w - «c6» 0 1", "fen-en-passant-square", /the knight on c7/],
    [
      "4k3/8/8/8/8/8/4R3/4K3 «w» - - 0 1",
      "fen-opponent-in-check",
      /king on e8 is in check from the rook on e2/,
    ],
    ["4«k»3/8/3N4/7B/8/8/4R3/4K3 b - - 0 1", "fen-checker-count", /at most two/],
    ["4k3/8/3N4/8/P7/8/8/K3R3 b - a3 0 1", "fen-impossible-check", /d6.*e1/],
    ["4k3/8/8/8/4P3/8/8/4K3 b - «e3e4» 0 1", "fen-en-passant-field", /e3e4/],
    [`${KINGS} w - - «bm e4;»`, "fen-field-count", /EPD/],
    ["4k3/ 8/8/8/8/8/8/4K3 w - -", "fen-field-count", /not a FEN/],
    ["4k3/8/8/1B5B/8/8/8/K7 b - - 0 1", "fen-impossible-check", /b5.*h5/],
    ["R3k3/8/8/8/8/8/4R3/4K3 b - - 0 1", "fen-impossible-check", /a8.*e2/],
  ];
  for (const [fen, rule, message] of faults)
    it(`${rule}: ${message.source}`, () => void expectFinding(fen, rule, message, FEN));

  it("allows double checks by discovery, promotion and en passant", () => {
    for (const fen of [
      "4k3/8/5N2/8/8/8/4R3/4K3 b",
      "3Rk3/8/8/8/8/8/4R3/4K3 b",
      "8/8/2kP4/8/8/5B2/8/K1R5 b",
      "8/3k4/2P5/8/8/8/8/K2R4 b",
    ]) {
      expectClean(`${fen} - - 0 1`, FEN);
    }
  });

  it("gives the three verdicts, and skips what a failure makes meaningless", () => {
    assert.equal(checklist(START).verdict, "Legal position");
    assert.equal(checklist("8/8/8/8/8/8/8/4K3 w - - 0 1").verdict, "Drawable but not legal");
    const { verdict, rows } = checklist("4k3/8 w - - 0 1");
    assert.equal(verdict, "Not a FEN");
    assert.equal(rows.map(({ status }) => status[0]).join(""), "pfpspppppsssssssssss");
  });

  it("finds every position of random legal games legal, with either en passant convention", () => {
    for (let seed = 0; seed < runs(60); seed++) {
      for (const { position, moves } of randomGame(seed, standard, 250)) {
        const fen = writeFen(position);
        const onlyIfCapturable = moves.some((move) => kindOf(move) === EN_PASSANT)
          ? fen
          : fen.replace(/ [a-h][36] /, " - ");
        for (const text of new Set([fen, onlyIfCapturable]))
          assert.equal(checklist(text).verdict, "Legal position", text);
      }
    }
  });

  it("understands a FEN as it is pasted", () => {
    for (const text of [
      `"${START}"`,
      `  ${START.replaceAll(" ", "  ")}\n`,
      `[FEN "${START}"]`,
      `position fen ${START}`,
      `FEN: “${START}”`,
      START.replaceAll("/", " / "),
    ]) {
      assert.equal(readPastedFen(text).source, START);
    }
  });
});

describe("FEN fixes", () => {
  it("reorders castling letters", () => expectSafeFix(START.replace("KQkq", "qkQKK"), START, FEN));
  it("adds up digits", () => expectSafeFix(START.replace("/8/", "/11111111/"), START, FEN));
  it("adds the last counter", () => expectSafeFix(START.slice(0, -2), START, FEN));
  it("fills a gap only when asked", () =>
    expectChoice(`${KINGS} w - 0 1`, /Fill in/, `${KINGS} w - - 0 1`, FEN));
  for (const fields of ["w KQ kq - 0 37", "w - - - 0 37", "w - -1 37", "w K -;", "w - - 37", "w - - 37 0"]) {
    it(`leaves the misaligned ${fields} alone`, () =>
      assert.equal(fixAll(`${KINGS} ${fields}`, FEN), `${KINGS} ${fields}`));
  }
  it("drops a right", () => expectChoice(`${KINGS} w KQ - 0 1`, /Drop/, `${KINGS} w - - 0 1`, FEN));
  it("corrects the square", () =>
    expectChoice("4k3/8/8/2p5/8/8/8/4K3 w - c5 0 2", /c6/, "4k3/8/8/2p5/8/8/8/4K3 w - c6 0 2", FEN));
  it("switches sides", () =>
    expectChoice("4k3/8/8/2p5/8/8/8/4K3 b - c6 0 2", /Give White/, "4k3/8/8/2p5/8/8/8/4K3 w - c6 0 2", FEN));
});

describe("positions without kings", () => {
  const diagram = "8/8/8/3p4/4P3/8/8/8 w - - 0 1";
  it("can be silenced for one line", () =>
    assert.equal(rulesIn(`# arbiter-ignore fen-king-count\n${diagram}\n${diagram}\n`, FEN).length, 1));
  it("have their moves checked once silenced", () => {
    expectFinding(from(diagram, "1. e6 *"), "fen-king-count");
    expectFinding(from(diagram, "{arbiter-ignore fen-king-count} 1. e6 *"), "illegal-move");
  });
});

describe("EPD", () => {
  const line = (operations) => `${START.slice(0, -4)} ${operations}`;
  for (const operations of [
    "",
    'bm d4 e4!; am f3, g4; pv 1. e4 e5 2. Nf3; c0 "one; \\"two\\"";',
    "0 1 ;D1 20 ;D2 400",
    "; bm; id first one",
    "Xy 1 2;",
    "bm c4 c3;",
    "1-0",
    "bm e4+-; pv e4 e5 1-0;",
    'c0 "C:\\dir\\"; id "x";',
  ]) {
    it(`takes ${operations}`, () => expectClean(line(operations), EPD));
  }
  it("checks each alternative from the position", () =>
    void expectFinding(line("bm e4 «e5»;"), "illegal-move", /no white pawn/, EPD));
  it("checks a variation in order", () =>
    void expectFinding(line("pv e4 e5 «e5» Nf6;"), "illegal-move", /blocked/, EPD));
  it("respells coordinates", () => expectSafeFix(line("sm g1f3;"), line("sm Nf3;"), EPD));
  it("tells the square c6 from the opcode", () => expectClean("4k3/8/8/2pP4/8/8/8/4K3 w - c6 bm dxc6;", EPD));
  it("needs an operand", () => void expectFinding(line("«id»;"), "malformed-operation", /value/, EPD));
  it("closes a string", () => expectChoice(line('id "a;'), /Close/, line('id "a";'), EPD));
  it("finds a semicolon missing after any operation", () =>
    void expectFinding(line('id "a" «bm» e4;'), "malformed-operation", /semicolon/, EPD));
  it("adds a semicolon", () => expectChoice(line('bm e4 id "a";'), /semicolon/, line('bm e4; id "a";'), EPD));

  it("checks only the edited line again", () => {
    const file = new OpenFile("epd", `${line("bm e4;")}\n`.repeat(300), {});
    file.findings.work(() => false);
    const checked = [];
    onCheck(file, (text) => checked.push(text));
    file.edit({ line: 150, character: 56 }, { line: 150, character: 57 }, "d");
    file.findings.work(() => false);
    assert.deepEqual(checked, [`${line("bm d4;")}\n`]);
  });
});
