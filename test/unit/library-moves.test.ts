import { normalizeMove } from "chessops/chess";
import { makeFen, parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import { makeSquare, parseSquare, parseUci } from "chessops/util";
import { setupPosition } from "chessops/variant";
import assert from "node:assert/strict";
import { legalMoves, playMove, readGames, readPosition, writeGame } from "../../server/src";
import { VARIANTS } from "../../server/src/chess/variants/registry";
import { runs, SEED } from "../support/arbitraries";
import { seeded } from "../support/games";
import { oracleMoves } from "../support/oracle";

const after = (moves, start = readPosition()) =>
  moves.split(" ").reduce((position, move) => playMove(position, move), start);

/** Castling is rare in a random game, so it is taken when it comes. */
const pick = (random, moves) =>
  moves.find(({ castling, enPassant }) => castling || enPassant) ?? moves[random(moves.length)];

const RULES = {
  Standard: "chess",
  Chess960: "chess",
  Crazyhouse: "crazyhouse",
  Atomic: "atomic",
  Antichess: "antichess",
  Horde: "horde",
  "Three-check": "3check",
  "King of the Hill": "kingofthehill",
  "Racing Kings": "racingkings",
};
const STARTS = {
  Standard: [undefined, "r3k2r/pP1p2P1/8/2p1P3/1p3P2/8/P1PP2p1/R3K2R w KQkq - 0 1"],
  Chess960: ["1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/RR3KR1 w GBgb - 0 1"],
};

describe("the library's moves", () => {
  for (const [variant, rules] of Object.entries(RULES))
    it(`are those of chessops in ${variant}`, () => {
      const starts = STARTS[variant] ?? [undefined];
      for (let run = 0; run < runs(2) * starts.length; run++) {
        const random = seeded(SEED + run);
        let position = readPosition(starts[run % starts.length], { variant });
        const oracle = setupPosition(rules, parseFen(position.fen).unwrap()).unwrap();
        for (let ply = 0; ply < 160; ply++) {
          const { fen, turn, inCheck, pieces, ending } = position;
          const moves = legalMoves(position);
          assert.equal(makeFen(parseFen(fen).unwrap()), makeFen(oracle.toSetup()));
          assert.deepEqual([turn, inCheck], [oracle.turn, oracle.isCheck()], fen);
          assert.deepEqual(
            pieces,
            Object.fromEntries(
              [...oracle.board].map(([at, { color, role }]) => [makeSquare(at), { color, piece: role }]),
            ),
          );
          assert.deepEqual(moves.map(({ san }) => san).sort(), oracleMoves(oracle).sort(), fen);
          if (rules === "chess")
            assert.equal(
              ending?.reason === "insufficient-material",
              moves.length > 0 && oracle.isInsufficientMaterial(),
            );
          if (moves.length === 0) {
            const reason = oracle.isVariantEnd()
              ? "variant"
              : oracle.isCheckmate()
                ? "checkmate"
                : "stalemate";
            const result = { white: "1-0", black: "0-1" }[oracle.outcome().winner] ?? "1/2-1/2";
            assert.equal(ending.result, result, fen);
            if (rules !== "antichess") assert.equal(ending.reason, reason, fen);
            break;
          }
          for (const { san, uci, from, to, piece, promotion, capture, castling, enPassant } of moves) {
            const theirs = normalizeMove(oracle, parseUci(uci));
            assert.equal(makeSan(oracle, theirs).replace(/^@/, "P@"), san);
            assert.ok(uci.includes(`${from ?? "@"}${to}`));
            assert.equal(piece, theirs.role ?? oracle.board.getRole(theirs.from));
            assert.equal(promotion, theirs.promotion);
            assert.equal(castling, { "O-O": "kingside", "O-O-O": "queenside" }[san.replace(/[+#]/, "")]);
            const onTarget = oracle.board.getRole(parseSquare(to));
            assert.equal(capture, san.includes("x") ? (onTarget ?? "pawn") : undefined);
            assert.equal(enPassant, (san.includes("x") && !onTarget) || undefined);
          }
          const move = pick(random, moves);
          oracle.play(normalizeMove(oracle, parseUci(move.uci)));
          position = playMove(position, move);
        }
      }
    });

  for (const { name: variant } of VARIANTS)
    it(`are played alike from SAN, UCI and squares in ${variant}, and make a game`, () => {
      const random = seeded(SEED);
      const played = [];
      let position = readPosition(undefined, { variant });
      for (let moves; played.length < 100 && (moves = legalMoves(position)).length > 0;) {
        const move = pick(random, moves);
        const { san, uci, from, to, promotion } = move;
        const next = playMove(JSON.parse(JSON.stringify(position)), move);
        assert.deepEqual([next.lastMove, next.fen, next.variant], [move, move.fen, variant]);
        for (const form of [san, uci, from ? { from, to, promotion } : { uci }])
          assert.deepEqual(playMove(position, form), next);
        played.push(move);
        position = next;
      }
      const [game] = readGames(writeGame({ variant, moves: played }));
      const essence = ({ san, uci, fen }) => [san, uci, fen];
      assert.deepEqual(game.moves.map(essence), played.map(essence));
    });

  it("are refused with the reason", () => {
    const pinned = after("e4 e5 Nf3 d6 Bb5+ Nc6 a3");
    for (const move of ["Nd4", "c6d4", { from: "c6", to: "d4" }])
      assert.throws(
        () => playMove(pinned, move),
        /is illegal: the knight on c6 is pinned by the bishop on b5/,
      );
    assert.throws(() => after("d4 d5 Nf3 e6 Nd2"), /3\. Nd2 is ambiguous: it can mean N.d2 or N.d2/);
    assert.throws(() => after("f3 e5 g4 Qh4 a3"), /The game has ended in checkmate/);
    assert.throws(() => after("--"), /cannot pass/);
    assert.throws(() => playMove("8/P7/8/8/8/8/8/k1K5 w - - 0 1", { from: "a7", to: "a8" }), /promot/);
    assert.throws(() => playMove(readPosition(), { from: "e2", to: "e9" }), /no square "e9"/);
    for (const word of ["", "hello", "e4 e5", "e4 1-0", "e5 {[%illegal]}", "e4 (d4)", "1-0", "5254x"])
      assert.throws(() => playMove(readPosition(), word), /^Error: The move cannot be played/, word);
  });

  it("may be written as in a file", () => {
    const sanOf = (...args) => playMove(readPosition(), ...args).lastMove.san;
    for (const move of ["Ng1-f3", "♘f3", " Nf3!? ", { from: "g1", to: "f3", promotion: "queen" }])
      assert.equal(sanOf(move), "Nf3");
    assert.equal(sanOf("Sf3", { pieceLetters: "German" }), "Nf3");
    const both = "4k3/8/8/8/8/8/8/1N2B1K1 w - - 0 1";
    assert.equal(playMove(both, "b1c3").lastMove.piece, "knight");
    assert.equal(playMove("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "0-0").lastMove.to, "g1");
  });

  it("tell of draws, and go on past them", () => {
    const shuffle = (times) => after(Array(times).fill("Nf3 Nf6 Ng1 Ng8").join(" "));
    const outcome = ({ ending, claimableDraw }) => [ending?.reason, claimableDraw];
    assert.deepEqual(outcome(shuffle(1)), [undefined, undefined]);
    assert.deepEqual(outcome(shuffle(2)), [undefined, "threefold-repetition"]);
    assert.deepEqual(outcome(shuffle(4)), ["fivefold-repetition", undefined]);
    assert.deepEqual(after("e4", shuffle(4)).history, []);
    const at = (clock, move) => outcome(playMove(`7k/8/6K1/8/8/8/8/R7 w - - ${clock} 100`, move));
    assert.deepEqual(at(98, "Ra2"), [undefined, undefined]);
    assert.deepEqual(at(99, "Ra2"), [undefined, "fifty-moves"]);
    assert.deepEqual(at(149, "Ra2"), ["seventy-five-moves", undefined]);
    assert.deepEqual(at(149, "Ra8"), ["checkmate", undefined]);
    assert.deepEqual(readPosition("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1").ending, {
      reason: "stalemate",
      result: "1/2-1/2",
    });
    assert.equal(readPosition("7k/8/6K1/8/8/8/8/B7 b - - 0 1").ending.reason, "insufficient-material");
  });

  it("leave the given position alone, and name a wrong one", () => {
    const position = after("Nf3");
    const copy = structuredClone(position);
    playMove(position, "Nf6");
    assert.deepEqual(position, copy);
    assert.throws(() => legalMoves("hello"), /The position cannot be read/);
    assert.throws(() => legalMoves("R6k/8/6K1/8/8/8/8/8 w - - 0 1"), /cannot be played.*in check/);
    assert.throws(() => readPosition("4k3/8/8/8/8/8/8/8 w - - 0 1"), /White has no king/);
    assert.throws(() => readPosition("P3k3/8/8/8/8/8/8/4K3 b - - 0 1"), /cannot be played.*a8/);
    for (const wrong of [
      undefined,
      null,
      3,
      {},
      { ...position, variant: "Atomik" },
      { ...position, history: 1 },
    ])
      assert.throws(() => legalMoves(wrong), TypeError);
    for (const wrong of [undefined, 3, {}, { from: "e7" }, { from: "e7", to: "e5", promotion: "q" }])
      assert.throws(() => playMove(position, wrong), TypeError);
    assert.throws(() => legalMoves(position, { flip: true }), /"flip" is no option here/);
  });
});
