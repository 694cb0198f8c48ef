import { makeSan } from "chessops/san";

/** The SAN of each legal move in a position of chessops. */
export function oracleMoves(oracle) {
  const promotions = ["queen", "rook", "bishop", "knight", ...(oracle.rules === "antichess" ? ["king"] : [])];
  const moves = [...oracle.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) =>
      (oracle.board.pawn.has(from) && (to < 8 || to >= 56) ? promotions : [undefined]).map((promotion) => ({
        from,
        to,
        promotion,
      })),
    ),
  );
  const drops = [...oracle.dropDests()].flatMap((to) =>
    ["pawn", "knight", "bishop", "rook", "queen"].map((role) => ({ role, to })),
  );
  return [...moves, ...drops.filter((drop) => oracle.isLegal(drop))].map((move) =>
    makeSan(oracle, move).replace(/^@/, "P@"),
  );
}
