import { type BoardPlan, type Geometry, mirrored, type Square } from "../../geometry";
import { DROP, fromOf, kindOf, toOf } from "../../move";
import { type Color, opposite, PAWN, pieceOf, roleOf, ROLES } from "../../piece";
import { hexagonalPlan, hexagonalVariant } from "./hexagonal";

const HEIGHTS = [1, 2, 7, 6, 5, 6, 7, 2, 1];
const BACK_CELLS = [
  ["4", "11", "17", "22", "28"],
  ["10", "16", "21", "27", "34"],
];

function board(): BoardPlan {
  const plan = hexagonalPlan("9x13v+22-r4+12=", "abcdefghi", (x, y) => [x, (y - 7 + HEIGHTS[x]) / 2]);
  return {
    ...plan,
    cells: plan.cells.map((cell, index) => ({ ...cell, name: String(index + 1) })),
    rookSteps: mirrored([0, 2]),
    bishopSteps: mirrored([1, 1]),
    labelsEachCell: true,
  };
}

const isBackCell = (geometry: Geometry, color: Color, square: Square): boolean =>
  BACK_CELLS[color].includes(geometry.nameOf(square));

export const starchess = hexagonalVariant(
  {
    name: "Starchess",
    aliases: ["star", "polgarstar", "polgarsuperstar"],
    board,
    startFen: "2/p2p/1p1p1/2p2/5/1PPPPP1/9[KQRBNkqrbn] w - 0 1",
    pawns: { pushes: [[0, 2]], captures: [[1, 1]], risksEnPassant: () => false },
    promotes: (geometry, color, square) => isBackCell(geometry, opposite(color), square),
    longSteps: { 2: ["5 12 18 23 29", "9 15 20 26 33"] },
  },
  {
    hasPockets: true,

    /** The game opens with the players placing their pieces in turn. */
    forbids({ geometry, pockets, turn }, move) {
      if (kindOf(move) === DROP)
        return isBackCell(geometry, turn, toOf(move))
          ? undefined
          : `pieces are placed on the cells ${BACK_CELLS[turn].join(", ")}`;
      return ROLES.some((role) => pockets?.[pieceOf(turn, role)])
        ? "all pieces must be placed first, as in K@22"
        : undefined;
    },

    /** A pawn that captures onto another's start cell is marked, since it may not step twice from there. */
    afterMove({ marks, board, turn, variant }, move) {
      if (!marks) return;
      marks[fromOf(move)] = 0;
      marks[toOf(move)] = Number(
        roleOf(board[toOf(move)]) === PAWN && variant.pawns.range[turn][toOf(move)] > 1,
      );
    },
  },
);
