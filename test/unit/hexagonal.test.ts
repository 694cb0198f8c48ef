import assert from "node:assert/strict";
import { readEnPassantField } from "../../server/src/chess/fen/en-passant";
import { readFen, startPosition, writeFen } from "../../server/src/chess/fen/fen";
import { BLACK, colorOf, pieceOfLetter, WHITE } from "../../server/src/chess/piece";
import { Position, rightOf } from "../../server/src/chess/position";
import { decodeCif } from "../../server/src/chess/variants/hexagonal/cif";
import { variantNamed } from "../../server/src/chess/variants/registry";
import { expectClean, expectFinding, expectSafeFix, from, game } from "../support/fixtures";
import { perft, positionOf } from "../support/games";
import { COUNTS } from "./hexagonal-counts";

function setUp(name, side, rooks, enPassant, pieces) {
  const variant = variantNamed(name);
  const position = new Position(variant);
  const square = (cell) => variant.geometry.squareNamed(cell);
  for (const piece of pieces.split(" ")) position.board[square(piece.slice(1))] = pieceOfLetter(piece[0]);
  position.turn = side === "White" ? WHITE : BLACK;
  for (const rook of rooks.split(" ").map(square).filter(Boolean)) {
    const color = colorOf(position.board[rook]);
    position.castlingRooks[rightOf(color, variant.castling[color].rooks.indexOf(rook))] = rook;
  }
  readEnPassantField(position, (enPassant.match(/[a-l]\d+/g) ?? []).join(""));
  position.refresh();
  return position;
}

describe("hexagonal perft", () => {
  COUNTS.forEach(([name, side, rooks, enPassant, pieces, counts], row) => {
    it(`${name}, row ${row + 1}`, () => {
      const position = setUp(name, side, rooks, enPassant, pieces);
      if (COUNTS[row - 1]?.[0] !== name && name !== "Starchess")
        assert.equal(writeFen(position), position.variant.startFen);
      // By way of its FEN, which must lose nothing.
      const read = positionOf(writeFen(position), position.variant);
      counts.forEach((nodes, index) => nodes < 1_500_000 && assert.equal(perft(read, index + 1), nodes));
    });
  });

  it("Starchess opens with five pieces to place on five cells", () => {
    assert.deepEqual(
      [1, 2].map((depth) => perft(startPosition(variantNamed("Starchess")), depth)),
      [25, 625],
    );
  });
});

describe("C/CIF board identification", () => {
  const boards = {
    "11x21v+15-r5=": 91,
    "9x19v+14-r5=": 70,
    "9x13v+22-r4+12=": 37,
    "25x9h+f4+18-f13*": 81,
    "24x8h+f8+15-23-f9*": 84,
    "29x15h+f7+17=": 169,
    "9x19v": 85,
    "19x9h": 85,
    "21x11h+f5+15=": 91,
    "21x11h+15-r5=": 91,
    "8x8": 64,
  };
  for (const [cif, count] of Object.entries(boards))
    it(`${cif} has ${count} cells`, () => assert.equal(decodeCif(cif).cells.length, count));
  it("says where an outline fails to close", () =>
    assert.match(decodeCif("21x11h+15-r4=").message, /\(-r4\) ends at column 16, row 2.*middle row, 6/));
  it("says where it cannot be read", () => assert.match(decodeCif("11x21v+15-z5=").message, /character 10/));
  it("puts Gliński's f6 on surrogate f11", () => {
    const { geometry } = variantNamed("Glinski");
    const { x, y } = geometry.cellOf(geometry.squareNamed("f6"));
    assert.deepEqual([x, y], [5, 10]);
  });
});

describe("hexagonal text", () => {
  const glinski = variantNamed("Gliński's Hexagonal Chess");
  const as = (Variant) => (movetext) => game(movetext, { Variant });
  const [inGlinski, inStarchess] = ["Glinski", "Starchess"].map(as);

  it("reads the three FEN dialects", () => {
    for (const fen of [
      "6/P5p/RP4pr/N1P3p1n/Q2P2p2q/BBB1P1p1bbb/K2P2p2k/N1P3p1n/RP4pr/P5p/6 w - 0 1",
      "6/p5P/rp4PR/n1p3P1N/q2p2P2Q/bbb1p1P1BBB/k2p2P2K/n1p3P1N/rp4PR/p5P/6 w - - 0 1",
    ]) {
      assert.equal(writeFen(positionOf(fen, glinski)), glinski.startFen);
      expectClean(fen, { type: "fen" });
    }
  });
  it("says which reading it took where the pieces do not tell", () =>
    assert.match(readFen(glinski, "6/7/8/9/10/K9k/10/9/8/7/6 w - 0 1").board.note, /bottom up/));
  it("reads long forms", () =>
    expectSafeFix(
      inGlinski("1. Qe1-c3 Qe10-c6 2. b1b2 b6 3. Bb1 e6 4. Qc3xBf9# 1-0"),
      inGlinski("1. Qc3 Qc6 2. b2 b6 3. Bb1 e6 4. Qxf9# 1-0"),
    ));
  it("takes a j for the other lettering", () => {
    expectClean(inGlinski("1. j3 j5 *"));
  });
  it("scores Gliński's stalemate as three quarters", () => {
    const stalemate = (Result) =>
      from("k/3/2K2/7/9/11/11/11/11/11/11 b - 0 1", Result, { Variant: "Glinski", Result });
    expectClean(stalemate("3/4-1/4"));
    expectFinding(stalemate("1/2-1/2"), "result-contradicts-position");
  });
  it("has no such result elsewhere", () =>
    void expectFinding(game("1. e4 «3/4-1/4»", { Result: null }), "invalid-result", undefined, {
      rules: { "missing-roster-tag": "off" },
    }));
  it("tells De Vasa's pawns apart by file", () => expectClean(as("De Vasa")("1. bc4 *")));
  it("castles in Shafran's four ways", () => {
    for (const move of ["Q-0-0", "Q-0-0-0", "B-O-O", "B-0-0-0"])
      expectClean(from("k4/6/7/8/9/8R/8/7/6/R3K w KQ - 0 1", `1. ${move} *`, { Variant: "Shafran" }));
  });

  const PLACED = "1. K@4 K@34 2. Q@22 Q@16 3. R@28 R@10 4. B@17 B@21 5. N@11 N@27";
  it("plays Starchess by cell numbers, once the pieces are placed", () => {
    expectClean(inStarchess(`${PLACED} 6. 18-19 15-13 7. 5-7 *`));
    expectFinding(inStarchess("1. «18-19» *"), "illegal-move", /placed first/);
    expectFinding(inStarchess("1. «K@19» *"), "illegal-move", /4, 11, 17/);
  });
  it("denies a Starchess pawn a second long step", () => {
    const fen = "1k/4/5/5/5/1Pp4/2K6 w - 0 1";
    expectFinding(from(fen, "1. 5x12 34-33 2. «12-14» *", { Variant: "Starchess" }), "illegal-move");
    expectClean(from(fen, "1. 5-7 *", { Variant: "Starchess" }));
  });
});
