import assert from "node:assert/strict";
import { keyOf } from "../../server/src/chess/key";
import { readSan, writeSan } from "../../server/src/chess/notation/san";
import { findMove } from "../../server/src/chess/notation/written-move";
import { atomic } from "../../server/src/chess/variants/atomic";
import { chess960 } from "../../server/src/chess/variants/chess960";
import { standard } from "../../server/src/chess/variants/standard";
import { theScan } from "../../server/src/scan/module";
import { setStart } from "../../server/src/scan/start";
import { positionOf, randomGame, seeded } from "../support/games";

const STARTS = [
  positionOf(standard.startFen),
  positionOf("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
  positionOf("8/2p1p1p1/8/KP1P1P1r/R1p1p1pk/8/1P1P1P2/8 b - - 0 1"),
  positionOf("n1n1k1nn/8/q1q5/q7/7Q/5Q1Q/8/NN1K1N1N w - - 0 1"),
  positionOf("8/PPPk4/8/8/8/8/4Kppp/8 w - - 0 1"),
  positionOf("qrk3r1/8/8/8/8/8/8/QRK3R1 w GBgb - 0 1", chess960),
  positionOf("4rkr1/pppppppp/8/8/8/8/PPPPPPPP/4RKR1 w GEge - 0 1", chess960),
];

const scan = theScan();

/** Whether the scan takes a word as exact SAN in a position. */
function takes(position, word, needsExactMoves = false) {
  assert.ok(setStart(scan, position));
  scan.loadText(word);
  return scan.calls.isLine(scan.textStart, scan.textEnd, needsExactMoves) === 1;
}

/** Other ways to write a move, and other moves that are written much like it. */
function nearMisses(word, random) {
  const [file, rank] = ["abcdefgh"[random(8)], 1 + random(8)];
  const [, piece = "", , capture, target] = /^([KQRBN])?([a-h]??\d??)(x?)([a-h]\d.*)$/.exec(word) ?? [];
  if (!target) return [];
  return [
    ...["", file, rank, file + rank].map((origin) => piece + origin + capture + target),
    capture ? word.replace("x", "") : word.replace(target, `x${target}`),
    word.replace(/[a-h]\d(?=$|=)/, file + rank),
    "KQRBN"[random(5)] + capture + target,
    `${file}x${target}`,
    word.replace(/=./, ""),
  ];
}

describe("the scan's board", () => {
  for (const [index, start] of STARTS.entries()) {
    it(`takes exactly the moves that a position writes, from start ${index + 1}`, () => {
      for (let seed = 0; seed < 6; seed++) {
        const random = seeded(seed);
        let earlier = [];
        for (const step of randomGame(seed, start.variant, 80, start)) {
          const position = step.position.clone();
          const signed = step.moves.map((move) => writeSan(position, move));
          const words = signed.map((word) => word.replace(/[+#]$/, ""));
          for (const word of words)
            for (const sign of ["", "+", "#"])
              assert.equal(takes(position, word + sign, true), signed.includes(word + sign), word + sign);
          assert.equal(setStart(scan, position) && scan.calls.startKey(), keyOf(position));
          // What was legal a move ago has often just been pinned or blocked.
          const others = [
            ...words.flatMap((word) => nearMisses(word, random)),
            ...earlier.flat(),
            "O-O",
            "O-O-O",
          ];
          for (const word of others) {
            const written = readSan(position.geometry, word, 0, word.length);
            const move = written && findMove(position, written);
            const exact = signed[step.moves.indexOf(move)];
            assert.equal(
              takes(position, word + (/[+#]$/.exec(exact)?.[0] ?? ""), true),
              words.includes(word),
              word,
            );
            assert.ok(exact || !takes(position, word), word);
          }
          earlier = [words, ...earlier.slice(0, 1)];
        }
      }
    });
  }

  it("knows whether en passant answers a pawn's mate", () => {
    const isMate = (fourthRank) => takes(positionOf(`8/8/7R/kp6/${fourthRank}/K7/1P6/8 w - - 0 1`), "b4#");
    assert.deepEqual([isMate("8"), isMate("2p5")], [true, false]);
  });

  it("refuses other variants, and positions that play cannot lead to", () => {
    const starts = [
      positionOf(standard.startFen, atomic),
      positionOf("k7/8/8/8/8/8/8/K1K5 w - - 0 1"),
      positionOf("k7/8/8/8/8/8/8/K6P w - - 0 1"),
      positionOf("k6R/8/8/8/8/8/8/K7 w - - 0 1"),
    ];
    for (const start of starts) assert.equal(setStart(scan, start), false);
  });
});
