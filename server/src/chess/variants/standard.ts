import { FIELD_NAMES } from "../fen/fields";
import { Geometry, mirrored } from "../geometry";
import { BISHOP, KNIGHT, QUEEN, ROOK } from "../piece";
import {
  castlingRules,
  DRAW,
  KINGSIDE,
  type PawnPlan,
  pawnRules,
  QUEENSIDE,
  relativeRank,
  type Variant,
  WINS,
} from "../variant";

const FILES = "abcdefgh";

const geometry = new Geometry({
  shape: "square",
  files: FILES,
  cells: [...FILES].flatMap((letter, file) =>
    Array.from({ length: 8 }, (_, rank) => ({ x: file, y: rank, file, rank, name: `${letter}${rank + 1}` })),
  ),
  rookSteps: mirrored([0, 1], [1, 0]),
  bishopSteps: mirrored([1, 1]),
  knightSteps: mirrored([1, 2], [2, 1]),
});

export const STANDARD_PAWNS: PawnPlan = {
  pushes: [[0, 1]],
  captures: [[1, 1]],
  range: (color, square) => (relativeRank(geometry, color, square) === 1 ? 2 : 1),
  promotes: (color, square) => relativeRank(geometry, color, square) === 7,
};

export const standard: Variant = {
  name: "Standard",
  aliases: [
    "chess",
    "normal",
    "classical",
    "orthodox",
    "fromposition",
    "setup",
    "thematic",
    "odds",
    "rapid",
    "blitz",
    "bullet",
    "lightning",
    "untimed",
  ],
  geometry,
  startFen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  fenFields: FIELD_NAMES,
  pawns: pawnRules(geometry, STANDARD_PAWNS),
  results: [...WINS, DRAW, "*"],
  castlesFromAnywhere: false,
  hasRoyalKings: true,
  hasPockets: false,
  limits: { mostCheckers: 2, sharesMaterial: false, kingsExplode: false },
  stalemate: () => DRAW,
  promotions: [QUEEN, ROOK, BISHOP, KNIGHT],
  castling: [1, 8].map((rank) =>
    castlingRules(
      geometry,
      `e${rank} h${rank} a${rank}`,
      ["O-O", KINGSIDE, `g${rank}`, `f${rank}`],
      ["O-O-O", QUEENSIDE, `c${rank}`, `d${rank}`],
    ),
  ),
};
