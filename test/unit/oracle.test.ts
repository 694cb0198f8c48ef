import { makeFen, parseFen } from "chessops/fen";
import { parseSan } from "chessops/san";
import { setupPosition } from "chessops/variant";
import assert from "node:assert/strict";
import { startPosition, writeFen } from "../../server/src/chess/fen/fen";
import { endingOf } from "../../server/src/chess/movegen";
import { writeSan } from "../../server/src/chess/notation/san";
import { variantNamed } from "../../server/src/chess/variants/registry";
import { runs } from "../support/arbitraries";
import { positionOf, randomGame } from "../support/games";
import { oracleMoves } from "../support/oracle";

/** chessops writes an en passant square only where a capture is legal. The moves cover that. */
const comparable = (fen) => makeFen({ ...parseFen(fen).unwrap(), epSquare: undefined });

const RESULTS = { white: "1-0", black: "0-1" };
const SHUFFLES = [
  "rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/BQNBRNKR w KQkq - 0 1",
  "1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/RR3KR1 w GBgb - 0 1",
];
const GAMES = [
  ["Standard", "chess", 40],
  ["Chess960", "chess", 12],
  ["Crazyhouse", "crazyhouse", 6],
  ["Atomic", "atomic", 16],
  ["Antichess", "antichess", 16],
  ["Horde", "horde", 8],
  ["Three-check", "3check", 12],
  ["King of the Hill", "kingofthehill", 10],
  ["Racing Kings", "racingkings", 10],
];

describe("random games agree with chessops on every legal move, its SAN, the FEN and the result", () => {
  for (const [name, rules, count] of GAMES) {
    it(name, () => {
      const variant = variantNamed(name);
      for (let seed = 0; seed < runs(count); seed++) {
        const start = name === "Chess960" ? positionOf(SHUFFLES[seed % 2], variant) : startPosition(variant);
        const oracle = setupPosition(rules, parseFen(writeFen(start)).unwrap()).unwrap();
        for (const { position, moves, move } of randomGame(seed, variant, 240, start)) {
          const fen = writeFen(position);
          assert.equal(comparable(fen), comparable(makeFen(oracle.toSetup())));
          assert.deepEqual(
            moves.map((legal) => writeSan(position, legal)).sort(),
            oracleMoves(oracle).sort(),
            fen,
          );
          assert.equal(writeFen(positionOf(fen, variant)), fen);
          if (moves.length === 0)
            assert.equal(endingOf(position).result, RESULTS[oracle.outcome().winner] ?? "1/2-1/2", fen);
          if (move) oracle.play(parseSan(oracle, writeSan(position, move)));
        }
      }
    });
  }
});
