import assert from "node:assert/strict";
import { Chess } from "chessops/chess";
import { makeFen } from "chessops/fen";
import { makeSan, parseSan } from "chessops/san";
import { writeFen } from "../../server/src/chess/fen";
import { endingOf } from "../../server/src/chess/moves";
import { readSan, writeSan } from "../../server/src/chess/san";
import { findMove } from "../../server/src/chess/written-move";
import { positionOf, randomGame } from "../support/games";

function oracleMoves(oracle) {
  return [...oracle.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = oracle.board.pawn.has(from) && (to < 8 || to >= 56);
      return (promotes ? ["queen", "rook", "bishop", "knight"] : [undefined]).map((promotion) =>
        makeSan(oracle, { from, to, promotion }),
      );
    }),
  );
}

/** chessops writes an en passant square only where a capture is legal. The moves cover that. */
const withoutEnPassant = (fen) => fen.split(" ").toSpliced(3, 1).join(" ");

describe("random games against chessops", () => {
  it("agree on every legal move, its SAN and the FEN", () => {
    for (let seed = 0; seed < 40; seed++) {
      const oracle = Chess.default();
      for (const { position, moves, move } of randomGame(seed, undefined, 240)) {
        const fen = writeFen(position);
        const sans = moves.map((legal) => writeSan(position, legal));
        assert.equal(withoutEnPassant(fen), withoutEnPassant(makeFen(oracle.toSetup())));
        assert.deepEqual(sans.toSorted(), oracleMoves(oracle).sort(), fen);
        assert.deepEqual(
          sans.map((san) => findMove(position, readSan(position.geometry, san, 0, san.length))),
          moves,
          fen,
        );
        assert.equal(writeFen(positionOf(fen)), fen);
        assert.equal(endingOf(position)?.cause === "checkmate", oracle.isCheckmate());
        if (move) oracle.play(parseSan(oracle, writeSan(position, move)));
      }
    }
  });
});
